// The influence system: events move culture, and culture moves borders.
import { warning } from "../../model/diagnostics.js";
import type { CultureEvent, PillageEvent, TerritoryEvent } from "../../model/events.js";
import type { Point } from "../../model/geometry.js";
import type { CultureMovedOutcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import type { Death, MapContext, OtherEvent, System, SystemContext } from "../../pipeline/system.js";
import { Borders } from "./borders.js";
import { Cities, type SavedCity } from "./cities.js";
import { Handovers } from "./handovers.js";
import { Land, type SavedChunk } from "./land.js";
import { OFF_MAP, Plots } from "./plots.js";
import { offMapWarning, RecordedLand, type SavedRecords } from "./recorded-land.js";
import type { InfluenceRules } from "./settings.js";
import { Transfers } from "./transfers.js";
import { Turns } from "./turns.js";

export interface SavedInfluence {
  readonly due: number | null;
  readonly quietTurns: number;
  readonly recorded: boolean;
  readonly cities: readonly SavedCity[];
  readonly land: readonly SavedChunk[];
  readonly records: SavedRecords;
}

export class Influence implements System {
  readonly plots: Plots;
  private readonly land: Land;
  private readonly context: SystemContext;
  private readonly rules: InfluenceRules;
  private readonly cities: Cities;
  private readonly borders: Borders;
  private readonly transfers: Transfers;
  private readonly handovers: Handovers;
  private readonly records: RecordedLand;
  private readonly turns: Turns;
  private eliminated: readonly number[];

  constructor(context: MapContext, rules: InfluenceRules, saved?: SavedInfluence) {
    const { players, geometry } = context;
    const plots = new Plots(geometry, context.plotSize * rules.plotScale);
    const land = new Land(saved?.land);
    // Looking each seat up refuses a damaged snapshot now, and not at some later event.
    for (const { seats } of land.chunks.values()) for (const seat of seats.slice(1)) players.at(seat);
    for (const { seat } of saved?.cities ?? []) players.at(seat);
    // The plots of restored cities need no recheck, since their owners were saved too.
    let borders: Borders | undefined = undefined;
    const cities = new Cities(
      { rules, plots, land, players, recheck: (id) => borders?.recheck(id) },
      saved?.cities,
    );
    const claims = { plots, land, cities, players, needsCity: rules.ownership === "city-range" };
    this.handovers = new Handovers(context, plots);
    this.records = new RecordedLand(context, plots, this.handovers, saved?.records);
    borders = new Borders(this.handovers, claims, saved?.recorded ?? rules.ownership === "recorded");
    this.context = context;
    this.rules = rules;
    this.plots = plots;
    this.land = land;
    this.cities = cities;
    this.borders = borders;
    this.transfers = new Transfers({ rules, plots, land, cities, borders });
    this.turns = new Turns(context.clock, rules.quietTurns, saved?.due ?? Infinity, saved?.quietTurns);
    this.eliminated = this.findEliminated();
  }

  get due(): number {
    return this.turns.due;
  }

  close(tick: number): void {
    const { turns } = this;
    const { fadePercent, emission } = this.rules;
    if (fadePercent > 0) this.land.fade(fadePercent);
    if (emission) this.cities.emit();
    if (fadePercent > 0) this.borders.recheckOvertaken();
    this.borders.settle(tick, "culture");
    turns.pass(this.hasTurns());
  }

  death(death: Death): void {
    const { t, event } = death;
    const { at, killer, lastDefender, cause = "combat" } = event;
    this.turns.wake(t, this.hasTurns());
    if (!this.rules.enabled || !death.isKill || !at || !killer || cause !== "combat") return;
    const { plots, land, transfers } = this;
    if (!land.present[death.owner] && !lastDefender) return;
    const column = plots.column(at[0]);
    const row = plots.row(at[1]);
    const id = plots.idOf(column, row);
    const city = lastDefender ? this.cities.on(id) : undefined;
    const site =
      event.site ?? (city && !this.context.players.allied(city.seat, death.killer) ? "city" : "field");
    const counts = this.counts(death.killer, killer.naval) && this.counts(death.owner, false);

    if (counts) {
      const hosted = this.context.isHosted();
      const before = hosted ? land.cultureOf(id, death.killer) : 0;
      const amount = transfers.combat(death, killer, column, row, site);
      if (amount > 0 && hosted) {
        const percent = this.percentOf(land.cultureOf(id, death.killer) - before, id, death.killer);
        this.tellMoved({ t, cause, at, from: event.owner, to: killer.player, amount, percent });
      }
      this.borders.settle(t, cause);
    }
    if (site === "city" && lastDefender && this.rules.sieges) this.besiege(death, at, counts);
  }

  event(event: OtherEvent): void {
    const { borders } = this;
    const { t } = event;
    if (event.type === "territory") this.record(event);
    else if (!this.rules.enabled) return;
    else if (event.type === "culture") this.addCulture(event);
    else if (event.type === "pillage") this.pillage(event);
    else if (event.type === "city") {
      this.cities.apply(event, this.plotOf(event.at, event.type));
      borders.settle(t, "city");
    } else if (event.type === "player") this.changePlayers(t);
    this.turns.wake(t, this.hasTurns());
  }

  /** The seat that holds a plot. Off the map there is none. */
  ownerAt(anyColumn: number, anyRow: number): number {
    const { grid } = this.plots;
    if (!this.borders.recorded) return this.land.ownerOf(this.plots.idOf(anyColumn, anyRow));
    const column = grid.column(anyColumn);
    const row = grid.row(anyRow);
    return column < 0 || row < 0 ? NOBODY : this.records.owners.get(column, row);
  }

  /** Visits every plot that has an owner, in no order to rely on. */
  forEachOwned(visit: (column: number, row: number, seat: number) => void): void {
    const { land, plots } = this;
    if (this.borders.recorded) this.records.owners.forEach(visit);
    else land.forEachOwned((id, seat) => visit(...plots.placeOf(id), seat));
  }

  /** How many plots the game has recorded as this seat's. */
  recordedLandOf(seat: number): number {
    return this.records.owners.heldBy(seat);
  }

  cultureOf(id: number, seat: number): number {
    return this.land.cultureOf(id, seat);
  }

  resistancePercent(id: number, defender: number, attacker: number): number {
    const lead = this.cultureOf(id, defender) - this.cultureOf(id, attacker);
    return this.percentOf(lead, id, defender, attacker) / 2;
  }

  save(): SavedInfluence {
    const { turns } = this;
    return {
      due: turns.due === Infinity ? null : turns.due,
      quietTurns: turns.quiet,
      recorded: this.borders.recorded,
      cities: this.cities.save(),
      land: this.land.save(),
      records: this.records.save(),
    };
  }

  private hasTurns(): boolean {
    const { enabled, fadePercent, emission } = this.rules;
    return enabled && (fadePercent > 0 || (emission && this.cities.count > 0));
  }

  /** The first `territory` event also drops all modelled owners, so that guesses and records are never mixed. */
  private record(event: TerritoryEvent): void {
    const { borders, records, handovers, land, plots } = this;
    records.apply(event);
    const wasModelled = !borders.recorded && land.chunks.size > 0;
    borders.recorded = true;
    if (wasModelled) {
      handovers.discard();
      records.owners.forEach((column, row, seat) => {
        if (land.ownerOf(plots.idOf(column, row)) === NOBODY) handovers.add(NOBODY, seat, column, row);
      });
      land.forEachOwned((id, from) => {
        const [column, row] = plots.placeOf(id);
        const to = records.owners.get(column, row);
        // The record corrects the model, and nobody has taken anything.
        if (to !== from) handovers.add(from, to, column, row, NOBODY);
      });
      for (const { owners } of land.chunks.values()) owners.fill(0);
    }
    handovers.emit(event.t, "recorded");
  }

  /** Whether the settings let this player move culture by a fight or a pillage. */
  private counts(seat: number, naval: boolean | undefined): boolean {
    const { transfers, noNavalInfluence, noBarbarianInfluence } = this.rules;
    if (!transfers || (naval && noNavalInfluence)) return false;
    return !noBarbarianInfluence || this.context.players.at(seat).role !== "barbarian";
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
    this.borders.recheckAll();
    for (const plot of this.cities.plots()) this.borders.recheck(plot);
    this.borders.settle(t, "culture");
  }

  private findEliminated(): number[] {
    const { seats } = this.context.players;
    return seats.map((_, seat) => seat).filter((seat) => seats[seat]?.eliminatedAt !== null);
  }

  private plotOf(at: Point, type: string): number {
    const id = this.plots.idAt(at);
    if (id === OFF_MAP) this.context.report(offMapWarning(type));
    return id;
  }

  private addCulture({ t, type, at, player, amount }: CultureEvent): void {
    const id = this.plotOf(at, type);
    if (id === OFF_MAP) return;
    if (this.land.add(id, this.context.players.seatOf(player), Math.floor(amount)) < amount) {
      const message = "A culture amount was cut: a plot holds whole points, and fewer than 2^53 in all.";
      this.context.report(warning("culture-cut", message));
    }
    this.borders.recheck(id);
    this.borders.settle(t, type);
  }

  private pillage({ t, type, at, player, owner, road, naval }: PillageEvent): void {
    const { players } = this.context;
    const [column, row] = [this.plots.column(at[0]), this.plots.row(at[1])];
    const id = this.plots.idOf(column, row);
    const pillager = players.seatOf(player);
    const victim = owner === undefined ? this.ownerAt(column, row) : players.seatOf(owner);
    if (road || !this.rules.pillage || !this.counts(pillager, naval)) return;
    if (!players.fights(victim) || !players.fights(pillager) || players.relation(victim, pillager) !== "war")
      return;
    const amount = this.transfers.pillage(id, victim, pillager);
    if (amount === 0) return;
    const percent = this.percentOf(amount, id, pillager);
    this.tellMoved({ t, cause: type, at, from: players.idOf(victim), to: player, amount, percent });
    this.borders.settle(t, type);
  }

  private tellMoved({ t, cause, at, from, to, amount, percent }: Omit<CultureMovedOutcome, "type">): void {
    this.context.emit({ t, type: "culture-moved", cause, at: [at[0], at[1]], from, to, amount, percent });
  }

  /** A city's last defender has died, and its culture has moved. A fight that the settings exempt raises no militia. */
  private besiege({ t, owner, killer }: Death, at: Point, mayResist: boolean): void {
    const { rules, context } = this;
    const id = this.plots.idAt(at);
    const city = this.cities.on(id);
    const resistancePercent = this.resistancePercent(id, owner, killer);
    const siege = {
      at: [at[0], at[1]] as const,
      city: city?.id ?? null,
      player: context.players.idOf(owner),
      attacker: context.players.idOf(killer),
      resistancePercent,
    };
    const tooSmall = (city?.population ?? Infinity) < Math.max(2, rules.militiaMinPopulation);
    if (!mayResist || !rules.militia || resistancePercent < 0 || tooSmall) {
      context.emit({ t, type: "city-falls", ...siege });
      return;
    }
    if (city?.population) city.population--;
    const draftTurns = Math.floor((rules.draftAngerTurns * rules.speedPercent) / 100);
    context.emit({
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
