// News waits here until the delayed tick reaches it. Only fights and activity are used before that, since the caption
// of anything else would give it away.
import { ownerAfter } from "../../../model/city-owners.js";
import type { AttackEvent, UnitEvent } from "../../../model/events.js";
import type { BorderOutcome, Outcome } from "../../../model/outcomes.js";
import { pairKey } from "../../../model/players.js";
import { type NewsClaim, sidesOf } from "../../../narration/claims.js";
import type { Death, OtherEvent } from "../../../pipeline/system.js";
import type { News, NewsReader } from "../news.js";
import type { DirectorSetup } from "../setup.js";
import type { CharacterState, Roster } from "./roster.js";

/** Gains of land count towards one swing for this long, and two sides make at most one swing in this time. */
const SWING_SECONDS = 15;
/** Until the fighting starts, whoever joins this soon after the one before is part of the set-up. */
const SET_UP_SECONDS = 10;

export interface CharacterChange {
  readonly t: number;
  readonly id: string;
  readonly changes: Partial<CharacterState>;
}

export type QueuedItem = News | CharacterChange;

interface Swing {
  readonly since: number;
  /** What the lower seat has gained from the higher. */
  plots: number;
  told: boolean;
}

export interface SavedNewsQueue {
  readonly waiting: QueuedItem[];
  readonly pairSwings: [number, Swing][];
  readonly setUpAt: number | null;
}

export class NewsQueue {
  private readonly waiting: QueuedItem[];
  /** By pair of seats, oldest first. */
  private readonly swings: Map<number, Swing>;
  /** The latest tick of the set-up, or `null` once that is over. */
  private setUpAt: number | null;
  private readonly setup: DirectorSetup;
  private readonly roster: Roster;
  private readonly reader: NewsReader;

  constructor(setup: DirectorSetup, roster: Roster, reader: NewsReader, saved?: SavedNewsQueue) {
    this.setup = setup;
    this.roster = roster;
    this.reader = reader;
    this.waiting = saved?.waiting ?? [];
    this.swings = new Map(saved?.pairSwings);
    this.setUpAt = saved ? saved.setUpAt : setup.context.clock.start;
  }

  get size(): number {
    return this.waiting.length;
  }

  /** The tick of the first item. */
  get next(): number {
    return this.waiting[0]?.t ?? Infinity;
  }

  /** Removes and returns what is due by tick `t`. */
  take(t: number): QueuedItem[] {
    for (const [pair, { since }] of this.swings) {
      if (t - since <= SWING_SECONDS * this.setup.ticksPerSecond) break;
      this.swings.delete(pair);
    }
    if (this.next > t) return [];
    const later = this.waiting.findIndex((item) => item.t > t);
    return this.waiting.splice(0, later < 0 ? Infinity : later);
  }

  death({ t, placed, x, y, isKill, value, event }: Death): void {
    if (isKill) this.setUpAt = null;
    if (event.unit === undefined && !event.major && event.killer?.unit === undefined) return;
    const { roster, reader } = this;
    const [victim, slayer] = [roster.unit(event.unit), roster.unit(event.killer?.unit)];
    if (victim) this.waiting.push({ t, id: victim.id, changes: { alive: false } });
    if (victim) this.setup.timeline.note(t, "owner", [victim.id], null);
    if (slayer && placed) this.waiting.push({ t, id: slayer.id, changes: { at: { x, y } } });
    if (!event.major && !(victim && roster.standsOut(victim))) return;
    const claim: NewsClaim = {
      type: "hero-falls",
      entry: "hero_falls",
      t,
      ...sidesOf(event.owner, isKill ? event.killer?.player : undefined),
      subjects: victim && reader.named(slayer?.name ? [victim.id, slayer.id] : [victim.id]),
      unitType: event.unitType,
      isCaptured: event.cause === "capture",
    };
    this.add(reader.news(claim, placed ? { x, y } : victim?.at), { magnitude: value });
  }

  event(event: OtherEvent): void {
    const { setup, roster, reader } = this;
    const { t } = event;
    if (event.type === "unit") this.unit(event);
    else if (event.type === "attack") this.attack(event);
    else if (event.type === "activity") {
      const { kind, at, player, detail } = event;
      if (kind !== undefined && setup.entries.has(kind))
        this.add(reader.news({ type: "moment", entry: kind, t, ...sidesOf(player), detail }, at));
    } else {
      if (event.type === "city") {
        const { city: id, at, player, name } = event;
        const seat = setup.players.seatOf(player);
        roster.describe(roster.meet(id, seat, true, t), { name });
        this.waiting.push({
          t,
          id,
          changes: { at: setup.screen.spotOf(at), seat, alive: ownerAfter(event) !== null },
        });
      }
      const news = reader.read(event);
      if (!(event.type === "player" && event.change === "joined" && this.joinsAtStart(t))) this.add(news);
    }
  }

  /** The viewer did not see where a unit went, or how it died. Returns whether it was a character. */
  loseSight(t: number, id: string | undefined): boolean {
    const character = this.roster.get(id);
    if (character) this.waiting.push({ t, id: character.id, changes: { at: null } });
    return character !== undefined;
  }

  hear(outcome: Outcome): void {
    this.add(this.reader.read(outcome));
  }

  /** `from` and `to` are the outcome's seats. */
  border({ t, plots }: BorderOutcome, from: number, to: number): void {
    const { players, timeline, swingPlots, ticksPerSecond } = this.setup;
    const pair = pairKey(from, to);
    let swing = this.swings.get(pair);
    if (!swing || t - swing.since > SWING_SECONDS * ticksPerSecond) {
      this.swings.delete(pair);
      this.swings.set(pair, (swing = { since: t, plots: 0, told: false }));
    }
    const sign = to < from ? 1 : -1;
    const gained = sign * (swing.plots += sign * plots.length);
    const isNews = !swing.told && gained >= swingPlots();
    const hasWonBack = swing.told && gained >= 0 && gained < plots.length;
    if (!isNews && !hasWonBack) return;
    const [taker, loser] = [players.idOf(to), players.idOf(from)];
    timeline.note(t, "gainer", [taker, loser], taker);
    if (!isNews) return;
    swing.told = true;
    const claim: NewsClaim = {
      type: "ground",
      entry: "border_swing",
      t,
      ...sidesOf(taker, loser),
      plots: gained,
    };
    this.add(this.reader.news(claim, plots[plots.length >> 1]), { isOutcome: true });
  }

  save(): SavedNewsQueue {
    return { waiting: this.waiting, pairSwings: [...this.swings], setUpAt: this.setUpAt };
  }

  private add(news: News | undefined, more?: Partial<News>): void {
    if (news) this.waiting.push({ ...news, ...more });
  }

  private joinsAtStart(t: number): boolean {
    const { players, context, ticksPerSecond } = this.setup;
    const span = context.clock.turns ? 1 : SET_UP_SECONDS * ticksPerSecond;
    const joins = this.setUpAt !== null && (t - this.setUpAt <= span || players.count === 1);
    this.setUpAt = joins ? t : null;
    return joins || t <= context.clock.start;
  }

  private attack({ t, at, unit, target }: AttackEvent): void {
    for (const id of [unit, target]) {
      if (id !== undefined && this.roster.unit(id))
        this.waiting.push({ t, id, changes: { at: this.setup.screen.spotOf(at) } });
    }
  }

  private unit(event: UnitEvent): void {
    const { t, change, unit: id, player, name, notability, related } = event;
    const { roster, setup, reader } = this;
    // The nameless rank and file are only activity.
    if (name === undefined && !notability && !related && !roster.get(id) && !roster.isMain(id)) return;
    const seat = setup.players.seatOf(player);
    const at = setup.screen.spotOf(event.at);
    const character = roster.meet(id, seat, false, t);
    roster.describe(character, event);
    reader.read(event);
    this.waiting.push({ t, id, changes: { at, seat, alive: change !== "removed" } });
    if (change !== "appeared" || !roster.isNotable(character)) return;
    const subjects = reader.named([id]);
    this.add(reader.news({ type: "moment", entry: "hero_arrives", t, ...sidesOf(player), subjects }, at));
  }
}
