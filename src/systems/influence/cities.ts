// Cities, the plots that they have in range, and the culture that they emit there, by Civilization IV's rules.
import { ownerAfter } from "../../model/city-owners.js";
import type { CityEvent } from "../../model/events.js";
import { LIMITS } from "../../model/limits.js";
import type { Players } from "../../model/players.js";
import type { Chunk, Emitter } from "./chunk.js";
import type { Land } from "./land.js";
import { CELLS, OFF_MAP, type Patch, type Plots, type Stencil } from "./plots.js";
import type { InfluenceRules } from "./settings.js";

export const CITY_AREA_RADIUS = 2;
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

export interface City extends SavedCity, Emitter {
  range: number;
  /** The culture at which its range next grows. */
  growsAt: number;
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
  private mentions = 0;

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
    const { land, players, rules } = this.world;
    const areIn = players.seats.map(({ eliminatedAt }) => eliminatedAt === null);
    for (const city of this.byId.values()) {
      const isIn = areIn[city.seat] === true;
      if (isIn) city.culture = Math.min(LIMITS.amount, city.culture + city.culturePerTurn);
      if (city.culture >= city.growsAt) this.setRange(city, this.rangeOf(city));
      if (city.emits === (isIn && city.culture > 0)) continue;
      for (const { key } of city.area) land.wake(land.open(key));
      city.emits = !city.emits;
    }
    // With fading, every plot is looked at afterwards.
    land.emit(rules.fadePercent === 0 ? this.watch : undefined);
  }

  save(): SavedCity[] {
    return [...this.byId.values()].map(({ order, rate, emits, range, growsAt, area, ...saved }) => saved);
  }

  private readonly watch = (chunk: Chunk): void => {
    const { recheck, rules } = this.world;
    const first = chunk.key * CELLS;
    const needsCity = rules.ownership === "city-range";
    for (const { emitter, cells } of chunk.sources) {
      if (!emitter.emits) continue;
      const slot = chunk.slotOf(emitter.seat);
      // Gaining on its own plot cannot lose a player the plot.
      for (const cell of cells)
        if (chunk.owners[cell] !== slot && (needsCity || !chunk.ownerLeads(cell))) recheck(first + cell);
    }
  };

  private add({ id, plot, seat, culturePerTurn, population, culture }: SavedCity): void {
    // Written out, because objects that are made by spreading are many times slower to read in every turn.
    const city: City = {
      id,
      plot,
      seat,
      culturePerTurn,
      population,
      culture,
      order: this.mentions++,
      rate: Math.floor(culturePerTurn),
      emits: false,
      range: 0,
      growsAt: 0,
      area: [],
    };
    this.byId.set(city.id, city);
    this.byPlot.set(city.plot, [...(this.byPlot.get(city.plot) ?? []), city]);
    this.setRange(city, this.rangeOf(city));
    this.wakeAround(city);
  }

  private remove(city: City): void {
    const others = this.byPlot.get(city.plot)?.filter((other) => other !== city) ?? [];
    this.byId.delete(city.id);
    if (others.length > 0) this.byPlot.set(city.plot, others);
    else this.byPlot.delete(city.plot);
    this.setRange(city, 0);
    this.world.recheck(city.plot);
    this.wakeAround(city);
  }

  /** Between friends, a plot goes to the nearer city, even if that does not have it in range. */
  private wakeAround({ plot }: City): void {
    const { plots, land, rules } = this.world;
    if (rules.ownership !== "city-range") return;
    for (const id of plots.around(plots.placeOf(plot), CITY_AREA_RADIUS).keys()) {
      const chunk = land.chunkOf(id);
      if (chunk) land.wake(chunk);
    }
  }

  private rangeOf({ culture }: City): number {
    return this.thresholds.reduce((range, threshold) => range + Number(culture >= threshold), 0);
  }

  private setRange(city: City, range: number): void {
    city.growsAt = Math.min(...this.thresholds.filter((threshold) => threshold > city.culture));
    if (range === city.range) return;
    const { plots, land } = this.world;
    const [column, row] = plots.placeOf(city.plot);
    this.cover(city, -1);
    for (const { key } of city.area) land.removeSource(city, key);
    city.range = range;
    city.area = range > 0 ? plots.patchesOf(this.gainsOf(range, row), column, row) : [];
    for (const patch of city.area) land.addSource(city, patch);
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
