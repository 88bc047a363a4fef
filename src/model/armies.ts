// Where the armies and the buildings stand, on the plane: who is close to an enemy, and who is closing on a base.
import { ownerAfter } from "./city-owners.js";
import type { Clock } from "./clock.js";
import type { CityEvent, ForcesEvent, SiteEvent } from "./events.js";
import type { Geometry } from "./geometry.js";

export interface Placed {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
}

export interface PlacedGroup extends Placed {
  readonly value: number;
  /** Whether it is an army and no scout: of several units, and not much smaller than its player's greatest. */
  readonly isArmy: boolean;
}

/** A group, and an enemy group or its nearest enemy building. */
export interface Contact {
  readonly group: PlacedGroup;
  readonly enemy: Placed | PlacedGroup;
  readonly distance: number;
}

export type AreEnemies = (one: number, other: number) => boolean;

interface Report {
  readonly t: number;
  readonly groups: readonly PlacedGroup[];
}

export interface SavedArmies {
  readonly reports: [seat: number, Report[]][];
  readonly cities: [string, Placed][];
  readonly sites: [string, Placed][];
}

/** A march is judged over this long. */
const LATELY = { seconds: 3, turns: 1 };
/** Shares of the map's side: an army that closes on a city gains the first in that time, and is within the second of it. */
const [LEAST_GAIN, GOAL_REACH] = [1 / 32, 1 / 4];
/** A move of less than this share of the map's side is none. */
const STILL = 1 / 256;
const ARMY = { leastShare: 1 / 3, leastUnits: 4 };
/** Each group is compared with every other and every building, so only the dearest groups and the first buildings count. */
const [MOST_GROUPS, MOST_BUILDINGS] = [64, 2048];

export class Armies {
  readonly geometry: Geometry;
  readonly latelyTicks: number;
  /** By seat: the latest report, and a few before it that reach `latelyTicks` back. */
  private readonly reports: Map<number, Report[]>;
  private readonly cities: Map<string, Placed>;
  private readonly sites: Map<string, Placed>;
  /** Both in one list, until one changes. */
  private buildings: Placed[] | undefined;

  constructor(geometry: Geometry, { turns, ticksPerSecond }: Clock, saved?: SavedArmies) {
    this.geometry = geometry;
    this.latelyTicks = turns ? LATELY.turns : LATELY.seconds * ticksPerSecond;
    this.reports = new Map(saved?.reports);
    this.cities = new Map(saved?.cities);
    this.sites = new Map(saved?.sites);
  }

  /** Whether any player has told of its army. */
  get areKnown(): boolean {
    return this.reports.size > 0;
  }

  /** `seat` is the event's player. */
  add(event: ForcesEvent | CityEvent | SiteEvent, seat: number): void {
    if (event.type === "forces") {
      this.report(event, seat);
      return;
    }
    const [buildings, id, isGone] =
      event.type === "city"
        ? [this.cities, event.city, ownerAfter(event) === null]
        : [this.sites, event.site, event.change === "removed"];
    const [x, y] = this.geometry.toPlane(event.at);
    this.buildings = undefined;
    buildings.delete(id);
    if (!isGone && buildings.size < MOST_BUILDINGS) buildings.set(id, { seat, x, y });
  }

  /** Of those that count, the dearest, in that order. */
  groups(counts: (group: PlacedGroup) => boolean): PlacedGroup[] {
    const groups: PlacedGroup[] = [];
    for (const reports of this.reports.values())
      for (const group of reports.at(-1)?.groups ?? []) if (counts(group)) groups.push(group);
    return dearest(groups);
  }

  /** Each pair that is less than `reach` apart, once. */
  contacts(groups: readonly PlacedGroup[], reach: number, areEnemies: AreEnemies): Contact[] {
    const contacts: Contact[] = [];
    const buildings = (this.buildings ??= [...this.cities.values(), ...this.sites.values()]);
    groups.forEach((group, index) => {
      const isEnemy = ({ seat }: Placed) => seat !== group.seat && areEnemies(group.seat, seat);
      const building = this.nearest(buildings, group, reach, isEnemy);
      if (building) contacts.push({ group, enemy: building, distance: this.geometry.gap(group, building) });
      for (let later = index + 1; later < groups.length; later++) {
        const enemy = groups[later] as PlacedGroup;
        const distance = this.geometry.gap(group, enemy);
        if (distance < reach && isEnemy(enemy)) contacts.push({ group, enemy, distance });
      }
    });
    return contacts;
  }

  /**
   * The city that an army is closing on at tick `t`. It is an enemy's, nearer than any other, and the army has gained
   * on it at each of its latest reports, and fast enough.
   */
  goalOf(army: PlacedGroup, t: number, areEnemies: AreEnemies): Placed | undefined {
    const { geometry, latelyTicks } = this;
    const { side } = geometry;
    const goal = army.isArmy ? this.nearest([...this.cities.values()], army, GOAL_REACH * side) : undefined;
    const reports = this.reports.get(army.seat) ?? [];
    if (!goal || !areEnemies(army.seat, goal.seat) || t - (reports.at(-1)?.t ?? t) >= latelyTicks)
      return undefined;
    let here = army;
    for (const then of reports.slice(0, -1).reverse()) {
      // Groups have no ids, so it was the nearest. If that was much smaller or larger, there is no telling.
      const from = this.nearest(then.groups, here, GOAL_REACH * side);
      if (!from || Math.max(from.value, here.value) > 2 * Math.min(from.value, here.value)) return undefined;
      if (geometry.gap(from, goal) <= geometry.gap(here, goal)) return undefined;
      here = from;
      const spans = (t - then.t) / latelyTicks;
      if (spans >= 1)
        return geometry.gap(from, goal) - geometry.gap(army, goal) >= LEAST_GAIN * side * spans
          ? goal
          : undefined;
    }
    return undefined;
  }

  /** Whether a group stands where one of its player's lately did. */
  isStill(group: Placed, t: number): boolean {
    let before: readonly PlacedGroup[] = [];
    for (const report of this.reports.get(group.seat) ?? [])
      if (report.t <= t - this.latelyTicks) before = report.groups;
    return this.nearest(before, group, STILL * this.geometry.side) !== undefined;
  }

  save(): SavedArmies {
    return { reports: [...this.reports], cities: [...this.cities], sites: [...this.sites] };
  }

  private report({ t, groups: given }: ForcesEvent, seat: number): void {
    const least = ARMY.leastShare * given.reduce((most, { value }) => Math.max(most, value), 0);
    const { geometry } = this;
    const groups = (given.length > MOST_GROUPS ? dearest([...given]) : given).map(
      ({ at, value, units = Infinity }) => ({
        seat,
        x: geometry.planeX(at[0], at[1]),
        y: geometry.planeY(at[1]),
        value,
        isArmy: value > 0 && value >= least && units >= ARMY.leastUnits,
      }),
    );
    const reports = this.reports.get(seat) ?? [];
    if (t - (reports.at(-2)?.t ?? -Infinity) < this.latelyTicks / 3) reports.pop();
    reports.push({ t, groups });
    while ((reports[1]?.t ?? t) <= t - this.latelyTicks) reports.shift();
    this.reports.set(seat, reports);
  }

  private nearest<Item extends Placed>(
    items: readonly Item[],
    to: Placed,
    within: number,
    counts?: (item: Item) => boolean,
  ): Item | undefined {
    let nearest: Item | undefined;
    let least = within;
    for (const item of items) {
      if (Math.abs(this.geometry.deltaX(item.x, to.x)) >= least) continue;
      const distance = this.geometry.gap(item, to);
      if (distance >= least || counts?.(item) === false) continue;
      nearest = item;
      least = distance;
    }
    return nearest;
  }
}

/** Sorts `groups`. Equals keep their order. */
function dearest<Item extends { readonly value: number }>(groups: Item[]): Item[] {
  return groups.sort((a, b) => b.value - a.value).slice(0, MOST_GROUPS);
}
