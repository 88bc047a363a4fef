// What the map draws and an analysis does not keep. However long the match, each list has a bounded length,
// but for the armies', which grows as the logarithm.
import type { CellHeat } from "../../systems/victory-cells/victory-cells.js";
import type { Clock } from "../../model/clock.js";
import type { CityEvent, DeathEvent, MatchEvent, SiteEvent, UnitEvent } from "../../model/events.js";
import type { Point } from "../../model/geometry.js";
import { ArmyRecorder, type ArmyReport } from "./army-history.js";

/** Something that happened at one time and place. */
export interface MapPoint {
  readonly t: number;
  readonly at: Point;
  readonly player: string | null;
  /** A death's value, or an activity's weight. */
  readonly size: number;
  readonly killer?: string | undefined;
}

/** A unit's way over the map, while one player owned it. */
export interface Track {
  readonly unit: string;
  readonly player: string;
  name: string | null;
  notability: number;
  path: { readonly t: number; readonly at: Point }[];
  /** When it died or left. */
  end: number;
}

/** A building, while it had one place, owner and type. */
export interface Building {
  readonly t: number;
  readonly at: Point;
  readonly player: string;
  readonly siteType: string | undefined;
  /** When it was first built, as anything and anywhere. */
  readonly built: number;
  /** Whether it was lost at its `end`, and not merely restated. */
  removed: boolean;
  end: number;
}

export interface HeatFrame {
  readonly t: number;
  readonly cells: readonly CellHeat[];
}

export interface MapHistory {
  readonly deaths: readonly MapPoint[];
  readonly activity: readonly MapPoint[];
  readonly tracks: readonly Track[];
  /** By player. */
  readonly armies: ReadonlyMap<string, readonly ArmyReport[]>;
  readonly buildings: readonly Building[];
  /** By city, each name that it has had. An analysis keeps only the last. */
  readonly cityNames: ReadonlyMap<string, readonly { readonly t: number; readonly name: string }[]>;
  readonly heat: readonly HeatFrame[];
  /** The ticks between frames of heat while anything happens. */
  readonly heatStepTicks: number;
  /** Whether any of it is a sample, because the match held more than the map can draw. */
  readonly sampled: boolean;
}

export const MOST = {
  points: 30_000,
  tracks: 8000,
  buildings: 20_000,
  steps: 120_000,
  heatFrames: 1200,
  cells: 48,
  names: 16,
} as const;

/** An even sample of a stream: when it is full it drops every second item, and takes half as many from then on. */
class Sample<T> {
  items: T[] = [];
  stride = 1;
  private offered = 0;

  offer(item: T): void {
    if (this.offered++ % this.stride !== 0) return;
    if (this.items.push(item) <= MOST.points) return;
    this.items = everySecond(this.items);
    this.stride *= 2;
  }
}

export class MapHistoryRecorder {
  private readonly cells: () => CellHeat[];
  private readonly deaths = new Sample<MapPoint>();
  private readonly activity = new Sample<MapPoint>();
  private readonly forces = new ArmyRecorder();
  private readonly buildings: Building[] = [];
  private readonly standing = new Map<string, Building>();
  private tracks: Track[] = [];
  private readonly living = new Map<string, Track>();
  private readonly cityNames = new Map<string, { t: number; name: string }[]>();
  private steps = 0;
  private leastStepTicks = 0;
  private leftOut = false;
  private heat: HeatFrame[] = [];
  private heatStepTicks: number;
  private heatDue = -Infinity;

  constructor(clock: Clock, cells: () => CellHeat[]) {
    this.cells = cells;
    this.heatStepTicks = clock.turns ? 1 : clock.ticksPerSecond;
  }

  /** Call it after the engine has accepted the event. */
  record(event: MatchEvent): void {
    if (event.type === "death") this.noteDeath(event);
    else if (event.type === "unit") this.noteUnit(event);
    else if (event.type === "city") this.noteCity(event);
    else if (event.type === "forces") this.forces.record(event);
    else if (event.type === "site") this.noteSite(event);
    else if (event.type === "activity" || event.type === "pillage") {
      const size = event.type === "activity" ? (event.weight ?? 1) : 1;
      this.activity.offer({ t: event.t, at: event.at, player: event.player ?? null, size });
    }
    if (event.t >= this.heatDue) this.noteHeat(event.t);
  }

  mapHistory(): MapHistory {
    const { deaths, activity, forces, buildings, tracks, cityNames, heat, heatStepTicks } = this;
    const sampled = deaths.stride > 1 || activity.stride > 1 || forces.sampled || this.leftOut;
    return {
      deaths: deaths.items,
      activity: activity.items,
      armies: forces.armies,
      buildings,
      tracks,
      cityNames,
      heat,
      heatStepTicks,
      sampled,
    };
  }

  private noteDeath({ t, at, owner, value = 1, unit, killer }: DeathEvent): void {
    if (at) this.deaths.offer({ t, at, player: owner, size: value, killer: killer?.player });
    if (unit === undefined) return;
    if (at) this.living.get(unit)?.path.push({ t, at });
    this.retire(unit, t);
  }

  private noteCity({ t, city, name }: CityEvent): void {
    const names = this.cityNames.get(city) ?? [];
    if (name === undefined || name === names.at(-1)?.name) return;
    this.cityNames.set(city, [...names.slice(0, MOST.names - 1), { t, name }]);
  }

  private noteSite({ t, change, site, at, player, siteType }: SiteEvent): void {
    const known = this.standing.get(site);
    if (known) [known.end, known.removed] = [t, change === "removed"];
    this.standing.delete(site);
    if (change === "removed") return;
    if (this.buildings.length >= MOST.buildings) {
      this.leftOut = true;
      return;
    }
    const { built = t, siteType: type } = known ?? {};
    const building = { t, at, player, siteType: siteType ?? type, built, removed: false, end: Infinity };
    this.buildings.push(building);
    this.standing.set(site, building);
  }

  private noteUnit({ t, change, unit, at, player, name, notability }: UnitEvent): void {
    const known = this.living.get(unit);
    if (change === "removed" || known?.player !== player) this.retire(unit, t);
    if (change === "removed") return;
    const track = this.living.get(unit) ?? this.enlist(unit, player, name ?? known?.name ?? null);
    if (!track) return;
    track.name = name ?? track.name;
    track.notability = notability ?? known?.notability ?? 0;
    if (t - (track.path.at(-1)?.t ?? -Infinity) < this.leastStepTicks) return;
    track.path.push({ t, at });
    if (++this.steps > MOST.steps) this.thinPaths();
  }

  /** The last tenth of the room is kept for units with names. */
  private enlist(unit: string, player: string, name: string | null): Track | undefined {
    if (this.tracks.length >= MOST.tracks * (name === null ? 0.9 : 1)) {
      this.leftOut = true;
      return undefined;
    }
    const track: Track = { unit, player, name, notability: 0, path: [], end: Infinity };
    this.tracks.push(track);
    this.living.set(unit, track);
    return track;
  }

  private retire(unit: string, t: number): void {
    const track = this.living.get(unit);
    if (track) track.end = t;
    this.living.delete(unit);
  }

  private thinPaths(): void {
    this.steps = 0;
    let ticks = 0;
    for (const track of this.tracks) {
      const path = (track.path = everySecond(track.path));
      this.steps += path.length;
      ticks += (path.at(-1)?.t ?? 0) - (path[0]?.t ?? 0);
    }
    // New steps come no closer together than those that are kept.
    this.leastStepTicks = ticks / this.steps;
  }

  private noteHeat(t: number): void {
    this.heatDue = t + this.heatStepTicks;
    const cells = this.cells()
      .sort((a, b) => b.progress - a.progress)
      .slice(0, MOST.cells);
    if (cells.length === 0 && !this.heat.at(-1)?.cells.length) return;
    if (this.heat.push({ t, cells }) <= MOST.heatFrames) return;
    this.heat = everySecond(this.heat);
    this.heatStepTicks *= 2;
  }
}

function everySecond<T>(items: readonly T[]): T[] {
  return items.filter((_, index) => index % 2 === 0);
}
