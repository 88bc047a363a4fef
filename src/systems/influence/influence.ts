// The running system: it reads events, lets culture move, and says what came of it.
import { warning } from "../../model/diagnostics.js";
import type { CultureEvent, PillageEvent } from "../../model/events.js";
import type { Geometry, Point } from "../../model/geometry.js";
import { NOBODY } from "../../model/players.js";
import type { Death, OtherEvent, Stage, System } from "../../pipeline/system.js";
import { Borders } from "./borders.js";
import { Cities, type SavedCity } from "./cities.js";
import { Land, type SavedChunk } from "./land.js";
import { OFF_MAP, Plots } from "./plots.js";
import type { InfluenceRules } from "./settings.js";
import { Transfers } from "./transfers.js";

export interface SavedInfluence {
  readonly due: number | null;
  readonly quietTurns: number;
  readonly recorded: boolean;
  readonly cities: readonly SavedCity[];
  readonly land: readonly SavedChunk[];
}

export class Influence implements System {
  /** The next turn's tick. */
  due: number;
  readonly plots: Plots;
  readonly land: Land;
  private readonly stage: Stage;
  private readonly rules: InfluenceRules;
  private readonly cities: Cities;
  private readonly borders: Borders;
  private readonly transfers: Transfers;
  /** Turns since the last event. */
  private quietTurns: number;
  private eliminated: readonly number[];

  constructor(stage: Stage, geometry: Geometry, rules: InfluenceRules, saved?: SavedInfluence) {
    const { players } = stage;
    const plots = new Plots(geometry, stage.plotSize * rules.plotScale);
    const land = new Land(saved?.land);
    // Looking each seat up refuses a damaged snapshot now, and not at some later event.
    for (const { seats } of land.chunks.values()) for (const seat of seats.slice(1)) players.at(seat);
    for (const { seat } of saved?.cities ?? []) players.at(seat);
    // Restored cities raise no doubts: their plots' owners were saved too.
    let borders: Borders | undefined = undefined;
    const cities = new Cities(
      { rules, plots, land, players, doubt: (id) => borders?.doubt(id) },
      saved?.cities,
    );
    const claims = { plots, land, cities, players, needsCity: rules.ownership === "city-range" };
    borders = new Borders(stage, claims, saved?.recorded ?? rules.ownership === "recorded");
    this.stage = stage;
    this.rules = rules;
    this.plots = plots;
    this.land = land;
    this.cities = cities;
    this.borders = borders;
    this.transfers = new Transfers({ rules, plots, land, cities, borders });
    this.due = saved?.due ?? Infinity;
    this.quietTurns = saved?.quietTurns ?? 0;
    this.eliminated = this.findEliminated();
  }

  close(tick: number): void {
    const { fadePercent, emission, quietTurns } = this.rules;
    if (fadePercent > 0) this.land.fade(fadePercent);
    if (emission) this.cities.emit();
    if (fadePercent > 0) this.borders.doubtOvertaken();
    this.borders.settle(tick, "culture");

    const { start, ticksPerTurn } = this.stage.clock;
    const next = start + (Math.round((tick - start) / ticksPerTurn) + 1) * ticksPerTurn;
    // A turn too short to move so large a tick also waits for the next event.
    this.due = ++this.quietTurns < quietTurns && next > tick && this.hasTurns() ? next : Infinity;
  }

  death(death: Death): void {
    const { t, event } = death;
    const { at, killer, lastDefender, cause = "combat" } = event;
    this.wake(t);
    if (!death.isKill || !at || !killer || cause !== "combat") return;
    const { plots, land, transfers } = this;
    const column = plots.column(at[0]);
    const row = plots.row(at[1]);
    const id = plots.idOf(column, row);
    const city = lastDefender ? this.cities.on(id) : undefined;
    const site =
      event.site ?? (city && !this.stage.players.allied(city.seat, death.killer) ? "city" : "field");
    const counts = this.counts(death.killer, killer.naval) && this.counts(death.owner, false);

    if (counts && land.chunks.size > 0) {
      const hosted = this.stage.isHosted();
      const before = hosted ? land.cultureOf(id, death.killer) : 0;
      const amount = transfers.combat(death, killer, column, row, site);
      if (amount > 0 && hosted) {
        this.stage.emit({
          t,
          type: "culture-moved",
          cause,
          at: [at[0], at[1]],
          from: event.owner,
          to: killer.player,
          amount,
          percent: this.percentOf(land.cultureOf(id, death.killer) - before, id, death.killer),
        });
      }
      this.borders.settle(t, cause);
    }
    if (site === "city" && lastDefender && this.rules.sieges) this.besiege(death, at, counts);
  }

  event(event: OtherEvent): void {
    const { borders } = this;
    const { t } = event;
    if (event.type === "culture") this.addCulture(event);
    else if (event.type === "pillage") this.pillage(event);
    else if (event.type === "city") {
      this.cities.apply(event, this.plotOf(event.at, event.type));
      borders.settle(t, "city");
    } else if (event.type === "territory") {
      const ids = event.plots.map((at) => this.plotOf(at, event.type)).filter((id) => id !== OFF_MAP);
      borders.record(t, event.player === null ? NOBODY : this.stage.players.seatOf(event.player), ids);
    } else if (event.type === "player") this.changePlayers(t);
    this.wake(t);
  }

  resistancePercent(id: number, defender: number, attacker: number): number {
    const lead = this.land.cultureOf(id, defender) - this.land.cultureOf(id, attacker);
    return this.percentOf(lead, id, defender, attacker) / 2;
  }

  save(): SavedInfluence {
    return {
      due: this.due === Infinity ? null : this.due,
      quietTurns: this.quietTurns,
      recorded: this.borders.recorded,
      cities: this.cities.save(),
      land: this.land.save(),
    };
  }

  private hasTurns(): boolean {
    return this.rules.fadePercent > 0 || (this.rules.emission && this.cities.count > 0);
  }

  private wake(t: number): void {
    this.quietTurns = 0;
    if (this.due !== Infinity || !this.hasTurns()) return;
    const { start, ticksPerTurn } = this.stage.clock;
    this.due = Math.max(t, start + Math.ceil((t - start) / ticksPerTurn) * ticksPerTurn);
  }

  /** Whether the switches let this player's part in a fight or a pillage move culture. */
  private counts(seat: number, naval: boolean | undefined): boolean {
    const { transfers, noNavalInfluence, noBarbarianInfluence } = this.rules;
    if (!transfers || (naval && noNavalInfluence)) return false;
    return !noBarbarianInfluence || this.stage.players.at(seat).role !== "barbarian";
  }

  /** As a share of the plot's culture, leaving out that of eliminated players other than the two named. */
  private percentOf(amount: number, id: number, one: number, other = one): number {
    const chunk = this.land.chunkOf(id);
    if (!chunk || amount === 0) return 0;
    let total = chunk.totals[id & 63] ?? 0;
    for (const seat of this.eliminated) {
      if (seat !== one && seat !== other) total -= chunk.cultureOf(chunk.slotOf(seat), id & 63);
    }
    return (100 * amount) / total;
  }

  /** Owners depend on who is in the game, and with city ranges on teams and vassals too. */
  private changePlayers(t: number): void {
    const before = this.eliminated.length;
    this.eliminated = this.findEliminated();
    if (this.eliminated.length === before && this.rules.ownership !== "city-range") return;
    this.borders.doubtAll();
    for (const plot of this.cities.plots()) this.borders.doubt(plot);
    this.borders.settle(t, "culture");
  }

  private findEliminated(): number[] {
    return this.stage.players.seats.flatMap(({ eliminatedAt }, seat) =>
      eliminatedAt === null ? [] : [seat],
    );
  }

  private plotOf(at: Point, type: string): number {
    const id = this.plots.idAt(at);
    if (id === OFF_MAP)
      this.stage.report(
        warning("off-map", `A ${type} event names a place off the map, which claims no land.`),
      );
    return id;
  }

  private addCulture({ t, type, at, player, amount }: CultureEvent): void {
    const id = this.plotOf(at, type);
    if (id === OFF_MAP) return;
    if (this.land.add(id, this.stage.players.seatOf(player), Math.floor(amount)) < amount) {
      const message = "A culture amount was cut: a plot holds whole points, and fewer than 2^53 in all.";
      this.stage.report(warning("culture-cut", message));
    }
    this.borders.doubt(id);
    this.borders.settle(t, type);
  }

  private pillage({ t, type, at, player, owner, road, naval }: PillageEvent): void {
    const { players } = this.stage;
    const id = this.plots.idAt(at);
    const pillager = players.seatOf(player);
    const victim = owner === undefined ? this.land.ownerOf(id) : players.seatOf(owner);
    if (road || !this.rules.pillage || !this.counts(pillager, naval)) return;
    if (!players.fights(victim) || !players.fights(pillager) || players.relation(victim, pillager) !== "war")
      return;
    const amount = this.transfers.pillage(id, victim, pillager);
    if (amount === 0) return;
    this.stage.emit({
      t,
      type: "culture-moved",
      cause: type,
      at: [at[0], at[1]],
      from: players.idOf(victim),
      to: player,
      amount,
      percent: this.percentOf(amount, id, pillager),
    });
    this.borders.settle(t, type);
  }

  /** A city's last defender has died, and its culture has moved. A fight that the switches exempt raises no militia. */
  private besiege({ t, owner, killer }: Death, at: Point, mayResist: boolean): void {
    const { rules, stage } = this;
    const id = this.plots.idAt(at);
    const city = this.cities.on(id);
    const resistancePercent = this.resistancePercent(id, owner, killer);
    const siege = {
      at: [at[0], at[1]] as const,
      city: city?.id ?? null,
      player: stage.players.idOf(owner),
      attacker: stage.players.idOf(killer),
      resistancePercent,
    };
    const tooSmall = (city?.population ?? Infinity) < Math.max(2, rules.militiaMinPopulation);
    if (!mayResist || !rules.militia || resistancePercent < 0 || tooSmall) {
      stage.emit({ t, type: "city-falls", ...siege });
      return;
    }
    if (city?.population) city.population--;
    const draftTurns = Math.floor((rules.draftAngerTurns * rules.speedPercent) / 100);
    stage.emit({
      t,
      type: "militia",
      ...siege,
      healthPercent: Math.max(1, militiaHealth(rules)),
      angerTurns: Math.floor(draftTurns * rules.militiaAngerMultiplier),
      population: city?.population ?? null,
    });
  }
}

/** The mod's code sets the unit's damage, and rounds that down. */
function militiaHealth({ arithmetic, militiaStrength }: InfluenceRules): number {
  const f = Math.fround;
  return arithmetic === "shipped"
    ? 100 - Math.trunc(f(f(1 - f(militiaStrength)) * 100))
    : Math.round(100 * militiaStrength);
}
