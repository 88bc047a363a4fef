// Follows each pair of players from its first kill or capture until it makes peace or falls quiet.
import { Armies, type SavedArmies } from "../../model/armies.js";
import { momentOf } from "../../model/clock.js";
import type { CityEvent } from "../../model/events.js";
import type { BorderOutcome, Outcome } from "../../model/outcomes.js";
import { NOBODY, pairKey } from "../../model/players.js";
import { verdictOf } from "../../model/verdict.js";
import type { Death, OtherEvent, System, SystemContext } from "../../pipeline/system.js";
import type { Influence } from "../influence/influence.js";
import { type MatchScale, scaleOf } from "../scale/scale.js";
import type { FrontSource, WarRules } from "./settings.js";

/** One pair's spell of killing or taking plots from each other. */
export interface War {
  /** In the order that they were declared. */
  readonly players: readonly [string, string];
  /** The tick of its declaration or first attack, and of its last kill or capture. */
  readonly start: number;
  readonly end: number;
  /** The tick at which a treaty or a lull showed it to be over, or `null` if none has. */
  readonly closedAt: number | null;
  /** Every plot that each took from the other. They are modelled unless the game records its borders. */
  readonly gained: Readonly<Record<string, number>>;
  /** The value that each lost to the other. */
  readonly losses: Readonly<Record<string, number>>;
  /** `null` if neither did clearly better. */
  readonly winner: string | null;
  /** Those of the two who were eliminated in its fighting. One who resigned was not. */
  readonly fallen: readonly string[];
}

/** A game may tell of a fall this long after the last attack. */
const [FALL_SECONDS, FALL_TURNS] = [5, 1];

/** How many times as long as a fight's lull a war's is. */
const QUIET_LULLS = { seconds: 6, turns: 5 };

/** To lose this share of one's land to an enemy is no drift. */
const OVERRUN = 1 / 3;

interface Party {
  readonly seat: number;
  /** Its recorded plots when the war began. */
  readonly held?: number;
  gained: number;
  lost: number;
  /** Taken from the other. */
  cities: number;
  /** Whether the other was eliminated while fighting nobody but this one and its allies. */
  conqueror: boolean;
  /** Whether the game says that it eliminated the other. */
  credited?: boolean;
  /** Whether it went out, and no later than the other. */
  fell: boolean;
}

interface OpenWar {
  /** The lower seat first. */
  readonly parties: readonly [Party, Party];
  readonly start: number;
  end: number;
  /** When it will be over, unless more happens. */
  lapsesAt: number;
  /** Whether anything has been killed or taken. A declaration alone makes no war worth telling. */
  fought: boolean;
  /** The first party's net gain in one span of time, and in the span before. */
  span: number;
  net: number;
  netBefore: number;
}

export interface SavedWars {
  readonly wars: readonly OpenWar[];
  readonly recorded: boolean;
  readonly hasLand?: boolean;
  readonly armies?: SavedArmies | undefined;
}

export class Wars implements System {
  due = Infinity;
  /** Who holds each plot. A match without a map has none. */
  readonly land: Influence | undefined;
  readonly armies: Armies | undefined;
  private readonly context: SystemContext;
  private readonly rules: WarRules;
  private readonly scale: MatchScale;
  private readonly spanTicks: number;
  private readonly fallTicks: number;
  /** Whether the game declares its wars, because its borders also move in peace. */
  private readonly declared: boolean;
  /** By pair of seats, oldest first. */
  private readonly wars = new Map<number, OpenWar>();
  private recorded: boolean;
  /** Whether the game has told of land or culture, so that its borders are more than our guess. */
  private hasLand: boolean;
  /** Kept only for an analysis. */
  private ended: War[] | undefined;

  constructor(context: SystemContext, rules: WarRules, saved?: SavedWars) {
    const { turns, ticksPerSecond } = context.clock;
    this.land = context.earlier("influence") as Influence | undefined;
    this.context = context;
    this.rules = rules;
    this.scale = scaleOf(context);
    this.spanTicks = turns ? rules.advanceTurns : rules.advanceSeconds * ticksPerSecond;
    this.fallTicks = turns ? FALL_TURNS : FALL_SECONDS * ticksPerSecond;
    this.declared = rules.declarations.length > 0;
    this.recorded = saved?.recorded ?? false;
    this.hasLand = saved?.hasLand ?? this.recorded;
    this.armies = context.geometry && new Armies(context.geometry, context.clock, saved?.armies);
    for (const war of saved?.wars ?? []) {
      for (const { seat } of war.parties) context.players.at(seat);
      this.wars.set(pairKey(war.parties[0].seat, war.parties[1].seat), war);
      this.due = Math.min(this.due, war.lapsesAt);
    }
  }

  death({ t, owner, killer, isKill, value, event }: Death): void {
    if (!isKill || event.cause === "other" || this.isGone(owner, killer, t) || this.isGone(killer, owner, t))
      return;
    partyOf(foughtAt(this.keepOpen(owner, killer, t), t), owner).lost += value;
  }

  event(event: OtherEvent): void {
    const { players } = this.context;
    const { t, type } = event;
    this.hasLand ||=
      type === "territory" ||
      type === "culture" ||
      (type === "city" && (event.culture ?? event.culturePerTurn) !== undefined);
    if (!this.hasLand || this.rules.frontsFrom === "armies")
      if (type === "forces" || type === "site" || type === "city")
        this.armies?.add(event, players.seatOf(event.player));
    if (event.type === "city" && event.change === "captured") this.captureCity(event);
    else if (event.type === "player" && event.change === "eliminated")
      this.eliminate(players.seatOf(event.player), t);
    else if (event.type === "player" && event.change === "joined") this.revive(players.seatOf(event.player));
    else if (event.type === "relation" && event.relation !== "war")
      this.conclude(pairKey(players.seatOf(event.players[0]), players.seatOf(event.players[1])));
    else if (event.type === "moment" && event.player !== undefined && event.against !== undefined) {
      const [one, other] = [players.seatOf(event.player), players.seatOf(event.against)];
      if (this.rules.treaties.includes(event.moment)) this.conclude(pairKey(one, other));
      else if (this.rules.declarations.includes(event.moment) && players.mayFight(one, other))
        this.keepOpen(one, other, t);
    }
  }

  hear(outcome: Outcome): void {
    if (outcome.type === "border") this.moveBorder(outcome);
  }

  close(tick: number): void {
    this.due = Infinity;
    for (const [key, { lapsesAt }] of this.wars) {
      if (lapsesAt <= tick) this.conclude(key);
      else this.due = Math.min(this.due, lapsesAt);
    }
  }

  /** Keeps the wars that end from now on. The function gives them, and then the open ones, judged as they stand. */
  record(): () => War[] {
    const ended = (this.ended ??= []);
    return () => [
      ...ended,
      ...[...this.wars.values()].flatMap((war) => (war.fought ? this.describe(war, null) : [])),
    ];
  }

  get frontsFrom(): FrontSource {
    return this.rules.frontsFrom ?? (this.armies?.areKnown && !this.hasLand ? "armies" : "land");
  }

  areEnemies(one: number, other: number): boolean {
    return (
      this.wars.has(pairKey(one, other)) || (!this.declared && this.context.players.mayFight(one, other))
    );
  }

  /** Whichever of two seats has lately taken more from the other and is not out, or `NOBODY`. */
  advancing(one: number, other: number): number {
    const war = this.wars.get(pairKey(one, other));
    if (!war) return NOBODY;
    const age = this.spanAt(this.context.now()) - war.span;
    const net = age > 1 ? 0 : war.net + (age === 0 ? war.netBefore : 0);
    const { seat } = war.parties[net > 0 ? 0 : 1];
    return net === 0 || this.context.players.at(seat).eliminatedAt !== null ? NOBODY : seat;
  }

  save(): SavedWars {
    const { recorded, hasLand } = this;
    return { wars: [...this.wars.values()], recorded, hasLand, armies: this.armies?.save() };
  }

  /** What a player who is out has left behind opens no war, and counts only briefly in one that is on. */
  private isGone(seat: number, enemy: number, t: number): boolean {
    const { players, clock } = this.context;
    const { eliminatedAt } = players.at(seat);
    if (eliminatedAt === null || momentOf(t, clock) <= eliminatedAt) return false;
    return t > eliminatedAt + this.fallTicks || !this.wars.has(pairKey(seat, enemy));
  }

  /** Opens the pair's war, or keeps it open. */
  private keepOpen(one: number, other: number, t: number): OpenWar {
    const key = pairKey(one, other);
    let war = this.wars.get(key);
    if (!war) {
      const parties = [this.newParty(Math.min(one, other)), this.newParty(Math.max(one, other))] as const;
      war = {
        parties,
        start: t,
        end: t,
        lapsesAt: t,
        fought: false,
        span: this.spanAt(t),
        net: 0,
        netBefore: 0,
      };
      this.wars.set(key, war);
    }
    const { scale, rules } = this;
    const lulls = this.context.clock.turns ? QUIET_LULLS.turns : QUIET_LULLS.seconds;
    war.lapsesAt = t + scale.ticks(rules.quietSeconds, rules.quietTurns, lulls * scale.soon);
    if (war.lapsesAt < this.due) this.due = war.lapsesAt;
    return war;
  }

  /**
   * The war in which something has changed hands, if any. What drifts, or moves in a game that declares its wars,
   * counts in a war but neither opens nor prolongs it.
   */
  private take(loser: number, taker: number, t: number, byForce: boolean): OpenWar | undefined {
    if (this.isGone(loser, taker, t)) return undefined;
    const opens = byForce && !this.declared && this.context.players.mayFight(loser, taker);
    const war = opens ? this.keepOpen(loser, taker, t) : this.wars.get(pairKey(loser, taker));
    return war && foughtAt(war, t);
  }

  private moveBorder({ t, cause, takenFrom: from, to, plots }: BorderOutcome): void {
    this.recorded ||= cause === "recorded";
    if (from === null || to === null) return;
    const { players } = this.context;
    const [loser, taker] = [players.seatOf(from), players.seatOf(to)];
    const byForce = cause === "recorded" ? !this.scale.bordersDrift : cause !== "culture" && cause !== "city";
    const war = this.take(loser, taker, t, byForce);
    if (!war) return;
    partyOf(war, taker).gained += plots.length;
    const span = this.spanAt(t);
    if (span > war.span) {
      war.netBefore = span === war.span + 1 ? war.net : 0;
      war.net = 0;
      war.span = span;
    }
    war.net += taker < loser ? plots.length : -plots.length;
  }

  private captureCity({ t, player }: CityEvent): void {
    const { players } = this.context;
    const seat = players.seatOf(player);
    const war = this.take(players.seatOf(players.cities.formerOwner ?? player), seat, t, true);
    if (war) partyOf(war, seat).cities++;
  }

  /** The wars stay open, since a game may tell of the last plots after the fall. */
  private eliminate(seat: number, t: number): void {
    const { players, clock } = this.context;
    const { eliminatedAt, eliminatedBy, resigned } = players.at(seat);
    if (this.armies?.areKnown)
      this.armies.add({ t, type: "forces", player: players.idOf(seat), groups: [] }, seat);
    const by = eliminatedBy !== undefined && eliminatedAt === t ? players.seatOf(eliminatedBy) : NOBODY;
    if (players.mayFight(seat, by)) partyOf(foughtAt(this.keepOpen(seat, by, t), t), by).credited = true;
    const fellAt = (one: number) => momentOf(players.at(one).eliminatedAt ?? Number.NaN, clock);
    const enemies: Party[] = [];
    for (const { parties } of this.wars.values()) {
      const [own, enemy] = parties[0].seat === seat ? parties : [parties[1], parties[0]];
      if (own.seat !== seat) continue;
      if (!enemy.fell) enemies.push(enemy);
      else if (fellAt(enemy.seat) !== fellAt(seat)) continue;
      [own.fell, own.conqueror] = [true, false];
    }
    if (!resigned && enemies.every((one) => enemies.every((other) => players.allied(one.seat, other.seat))))
      for (const enemy of enemies) enemy.conqueror = true;
  }

  /** Whoever comes back starts afresh. */
  private revive(seat: number): void {
    for (const [key, { parties }] of this.wars)
      if (parties.some((party) => party.seat === seat && party.fell)) this.conclude(key);
  }

  private spanAt(t: number): number {
    return Math.floor((t - this.context.clock.start) / this.spanTicks);
  }

  private conclude(key: number): void {
    const war = this.wars.get(key);
    this.wars.delete(key);
    if (war?.fought) this.ended?.push(this.describe(war, Math.min(war.lapsesAt, this.context.now())));
  }

  private describe(war: OpenWar, closedAt: number | null): War {
    const { players } = this.context;
    const { parties, start, end } = war;
    const fallen = parties
      .map(({ seat }) => players.at(seat))
      .filter(
        ({ eliminatedAt: t, resigned }) => t !== null && !resigned && start <= t && t <= end + this.fallTicks,
      );
    const byId = (key: "gained" | "lost") =>
      Object.fromEntries(parties.map((party) => [players.idOf(party.seat), party[key]]));
    const winner = this.winnerOf(war);
    return {
      players: [players.idOf(parties[0].seat), players.idOf(parties[1].seat)],
      start,
      end,
      closedAt,
      gained: byId("gained"),
      losses: byId("lost"),
      winner: winner ? players.idOf(winner.seat) : null,
      fallen: fallen.map(({ id }) => id),
    };
  }

  /** Unless one eliminated the other, the first measure with a clear lead decides. Modelled ground is a guess, and decides nothing. */
  private winnerOf({ parties }: OpenWar): Party | undefined {
    const credited = parties.find((party) => party.credited && !party.fell);
    if (credited) return credited;
    const [first, second] = parties;
    const { drawPercent, lossesCount } = this.rules;
    const winnerBy = (ground: "cities" | "gained", groundPercent: number) =>
      verdictOf(
        [[first], [second]],
        (party) => ({
          destroyed: (party === first ? second : first).lost,
          lost: party.lost,
          gained: party[ground],
        }),
        { drawPercent, groundPercent },
      ).winner;
    // Where borders also move in peace, the plots of a war in which no city fell may only have drifted.
    const drifts = this.declared || this.scale.bordersDrift;
    const overrun = !this.declared && (this.overran(first, second) || this.overran(second, first));
    const conquered = this.recorded && (!drifts || overrun || first.cities + second.cities > 0);
    const ahead =
      (drifts || !this.recorded ? winnerBy("cities", 100) : undefined) ??
      (conquered ? winnerBy("gained", 100) : undefined) ??
      (lossesCount ? winnerBy("gained", 0) : undefined);
    // Whoever was ahead, and then fell or left, has not won, but may not have been beaten here either.
    return ahead?.fell ? undefined : (ahead ?? parties.find((party) => party.conqueror));
  }

  private overran(taker: Party, { seat, held = 0, gained }: Party): boolean {
    const taken = taker.gained - gained;
    return taken > 0 && taken >= OVERRUN * Math.max(held, taken + (this.land?.recordedLandOf(seat) ?? 0));
  }

  private newParty(seat: number): Party {
    const held = this.land?.recordedLandOf(seat) ?? 0;
    return { seat, held, gained: 0, lost: 0, cities: 0, conqueror: false, fell: false };
  }
}

function foughtAt(war: OpenWar, t: number): OpenWar {
  war.end = t;
  war.fought = true;
  return war;
}

function partyOf({ parties }: OpenWar, seat: number): Party {
  return parties[0].seat === seat ? parties[0] : parties[1];
}
