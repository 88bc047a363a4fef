// Cities, the plots that they have in range, and the culture that they emit there, by Civilization IV's rules.
import { ownerAfter } from "../../model/city-owners.js";
import type { CityEvent } from "../../model/events.js";
import { LIMITS } from "../../model/limits.js";
import type { Players } from "../../model/players.js";
import type { Chunk, Land } from "./land.js";
import { CELLS, OFF_MAP, type Patch, type Plots, type Stencil } from "./plots.js";
import type { InfluenceRules } from "./settings.js";

/** What a plot gains each turn for every ring that the city's range reaches beyond it. */
const CULTURE_PER_RING = 20;

export interface SavedCity {
  readonly id: string;
  readonly plot: number;
  readonly seat: number;
  readonly culturePerTurn: number;
  population: number | null;
  culture: number;
}

export interface City extends SavedCity {
  range: number;
  /** The plots in range, weighted by what they gain apart from the city's own rate. */
  area: readonly Patch[];
}

interface Surroundings {
  readonly rules: InfluenceRules;
  readonly plots: Plots;
  readonly land: Land;
  readonly players: Players;
  /** Hears of each plot whose owner may have changed. */
  readonly recheck: (id: number) => void;
}

export class Cities {
  private readonly world: Surroundings;
  private readonly thresholds: readonly number[];
  /** Both are in order of last mention. */
  private readonly byId = new Map<string, City>();
  private readonly byPlot = new Map<number, City[]>();
  private readonly gains = new Map<number, Stencil>();
  /** What each chunk gains in a turn, for as long as these cities emit at their present ranges. */
  private income: { readonly emitters: readonly City[]; readonly gains: Map<Chunk, number[]> } | undefined;

  constructor(world: Surroundings, saved: readonly SavedCity[] = []) {
    const { cityRangeCulture, speedPercent } = world.rules;
    this.world = world;
    // The game halves the thresholds at quick speed, where its other costs are two thirds.
    const percent = speedPercent === 66 || speedPercent === 67 ? 50 : speedPercent;
    this.thresholds = cityRangeCulture.map((culture) => (culture * percent) / 100);
    for (const city of saved) this.add(city);
  }

  get count(): number {
    return this.byId.size;
  }

  /** The city on a plot. Coarse plots can hold several, and then the last to be mentioned counts. */
  on(plot: number): City | undefined {
    return this.byPlot.get(plot)?.at(-1);
  }

  plots(): Iterable<number> {
    return this.byPlot.keys();
  }

  apply(event: CityEvent, plot: number): void {
    const { rules, players, plots, land, recheck } = this.world;
    const known = this.byId.get(event.city);
    if (known) this.remove(known);
    if (ownerAfter(event) === null || plot === OFF_MAP) return;
    const before = event.change === "founded" ? undefined : known;
    const seat = players.seatOf(event.player);
    const sameOwner = before?.seat === seat;
    this.add({
      id: event.city,
      plot,
      seat,
      culturePerTurn: event.culturePerTurn ?? before?.culturePerTurn ?? rules.cityCulturePerTurn,
      population: event.population ?? before?.population ?? null,
      culture: event.culture ?? (sameOwner ? before.culture : 0),
    });
    recheck(plot);
    if (sameOwner || !rules.emission) return;
    // A new owner starts with 2 on the city's plot and 1 on its neighbours.
    for (const [id, distance] of plots.around(plots.placeOf(plot), 1)) {
      land.add(id, seat, Math.max(0, 2 - distance - land.cultureOf(id, seat)));
      recheck(id);
    }
  }

  /** One turn. */
  emit(): void {
    const { land, players, recheck, rules } = this.world;
    // With fading, every plot is looked at afterwards.
    const watches = rules.fadePercent === 0;
    const needsCity = rules.ownership === "city-range";
    for (const city of this.byId.values()) {
      const { seat, culturePerTurn } = city;
      if (players.at(seat).eliminatedAt !== null) continue;
      city.culture = Math.min(LIMITS.amount, city.culture + culturePerTurn);
      this.setRange(city, this.rangeOf(city));
      if (city.culture === 0) continue;
      const rate = Math.floor(culturePerTurn);
      for (const { key, cells, weights } of city.area) {
        const chunk = land.open(key);
        const slot = chunk.open(seat);
        chunk.addAll(slot, cells, weights, rate, 1);
        if (!watches) continue;
        for (const cell of cells) {
          // Gaining on its own plot cannot lose a player the plot.
          if (chunk.owners[cell] !== slot && (needsCity || !chunk.ownerLeads(cell)))
            recheck(key * CELLS + cell);
        }
      }
    }
  }

  /** Several turns at once. They must be no more than `skippableTurns` gave. */
  emitSkipped(turns: number): void {
    const { land } = this.world;
    for (const city of this.emitters()) {
      const { culture, culturePerTurn } = city;
      // Fractions are added one by one, as turns would round them.
      if (Number.isInteger(culture) && Number.isInteger(culturePerTurn))
        city.culture += turns * culturePerTurn;
      else for (let turn = 0; turn < turns; turn++) city.culture += culturePerTurn;
      city.culture = Math.min(LIMITS.amount, city.culture);
      for (const { key, cells, weights } of city.area) {
        const chunk = land.open(key);
        chunk.addAll(chunk.open(city.seat), cells, weights, Math.floor(culturePerTurn), turns);
      }
    }
  }

  /** Just after a turn: in how many more, up to `most`, no range will grow and nobody will catch up on any plot. */
  skippableTurns(most: number): number {
    const emitters = this.emitters();
    let turns = most;
    for (const { culture, culturePerTurn } of emitters) {
      // One to spare, for rounding.
      for (const threshold of this.thresholds)
        if (threshold > culture)
          turns = Math.min(turns, Math.floor((threshold - culture) / culturePerTurn) - 2);
    }
    if (turns <= 0) return 0;
    if (
      this.income?.emitters.length !== emitters.length ||
      this.income.emitters.some((city, i) => city !== emitters[i])
    )
      this.income = { emitters, gains: this.gainsFrom(emitters) };
    for (const [chunk, gains] of this.income.gains) turns = Math.min(turns, chunk.turnsInOrder(gains));
    return Math.max(0, turns);
  }

  save(): SavedCity[] {
    return [...this.byId.values()].map(({ range, area, ...saved }) => saved);
  }

  private gainsFrom(emitters: readonly City[]): Map<Chunk, number[]> {
    const byChunk = new Map<Chunk, number[]>();
    for (const { seat, culturePerTurn, area } of emitters) {
      for (const { key, cells, weights } of area) {
        const chunk = this.world.land.open(key);
        const first = chunk.open(seat) * CELLS;
        const gains = byChunk.get(chunk) ?? new Array<number>(chunk.culture.length).fill(0);
        byChunk.set(chunk, gains);
        for (const [i, cell] of cells.entries()) {
          const amount = (weights[i] ?? 0) + Math.floor(culturePerTurn);
          gains[first + cell] = (gains[first + cell] ?? 0) + amount;
          gains[cell] = (gains[cell] ?? 0) + amount;
        }
      }
    }
    return byChunk;
  }

  private emitters(): City[] {
    const { players } = this.world;
    return [...this.byId.values()].filter(
      ({ seat, culture }) => culture > 0 && players.at(seat).eliminatedAt === null,
    );
  }

  private add(saved: SavedCity): void {
    const city = { ...saved, range: 0, area: [] };
    this.byId.set(city.id, city);
    this.byPlot.set(city.plot, [...(this.byPlot.get(city.plot) ?? []), city]);
    this.setRange(city, this.rangeOf(city));
  }

  private remove(city: City): void {
    const others = this.byPlot.get(city.plot)?.filter((other) => other !== city) ?? [];
    this.byId.delete(city.id);
    if (others.length > 0) this.byPlot.set(city.plot, others);
    else this.byPlot.delete(city.plot);
    this.setRange(city, 0);
    this.world.recheck(city.plot);
  }

  private rangeOf({ culture }: City): number {
    return this.thresholds.reduce((range, threshold) => range + Number(culture >= threshold), 0);
  }

  private setRange(city: City, range: number): void {
    if (range === city.range) return;
    const { plots } = this.world;
    const [column, row] = plots.placeOf(city.plot);
    this.cover(city, -1);
    city.range = range;
    this.income = undefined;
    city.area = range > 0 ? plots.patchesOf(this.gainsOf(range, row), column, row) : [];
    this.cover(city, 1);
  }

  private gainsOf(range: number, row: number): Stencil {
    const kind = 2 * range + (row & 1);
    const gains =
      this.gains.get(kind) ??
      this.world.plots.stepsWithin(range, row).map(({ dx, dy, distance }) => ({
        dx,
        dy,
        weight: CULTURE_PER_RING * (range - Math.max(1, distance)) + 1,
      }));
    this.gains.set(kind, gains);
    return gains;
  }

  private cover({ seat, area }: City, change: number): void {
    const { rules, land, recheck } = this.world;
    if (rules.ownership !== "city-range") return;
    for (const { key, cells } of area) {
      const chunk = land.open(key);
      const cover = (chunk.covers[chunk.open(seat)] ??= new Uint32Array(CELLS));
      for (const cell of cells) {
        cover[cell] = (cover[cell] ?? 0) + change;
        recheck(key * CELLS + cell);
      }
    }
  }
}
