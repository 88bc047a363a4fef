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
  /** Whether it is an army and no scout: of several units, and a fair part of all that its player has. */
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
/** In that time an army that closes on a base gains at least the first share of the map's side, and at most the second. */
const [LEAST_GAIN, MOST_GAIN] = [1 / 32, 1 / 5];
/** A move of less than this share of the map's side is none. */
const STILL = 1 / 256;
const ARMY = { leastShare: 1 / 4, leastUnits: 4 };
/** Each group is compared with every other and every building, so only the dearest groups and the first buildings count. */
const [MOST_GROUPS, MOST_BUILDINGS] = [64, 2048];

export class Armies {
  /** The side of a square as large as the map. */
  readonly side: number;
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
    this.side = Math.sqrt(geometry.spanX * geometry.spanY);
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

  /** The dearest first. */
  groups(): PlacedGroup[] {
    const groups: PlacedGroup[] = [];
    for (const reports of this.reports.values()) groups.push(...(reports.at(-1)?.groups ?? []));
    return dearest(groups);
  }

  /** Each pair that is less than `reach` apart, once. */
  contacts(groups: readonly PlacedGroup[], reach: number, areEnemies: AreEnemies): Contact[] {
    const contacts: Contact[] = [];
    const buildings = (this.buildings ??= [...this.cities.values(), ...this.sites.values()]);
    groups.forEach((group, index) => {
      const isEnemy = ({ seat }: Placed) => seat !== group.seat && areEnemies(group.seat, seat);
      const building = this.nearest(buildings, group, isEnemy, reach);
      if (building) contacts.push({ group, enemy: building, distance: this.distance(group, building) });
      for (let later = index + 1; later < groups.length; later++) {
        const enemy = groups[later] as PlacedGroup;
        const distance = this.distance(group, enemy);
        if (distance < reach && isEnemy(enemy)) contacts.push({ group, enemy, distance });
      }
    });
    return contacts;
  }

  /** The city that an army is marching on at tick `t`: an enemy's, nearer than any of its own, and nearer than it was. */
  goalOf(army: PlacedGroup, t: number, areEnemies: AreEnemies): Placed | undefined {
    const { seat, value, isArmy } = army;
    const isOfNote = (city: Placed) => city.seat === seat || areEnemies(seat, city.seat);
    const goal = isArmy ? this.nearest([...this.cities.values()], army, isOfNote) : undefined;
    if (!goal || goal.seat === seat) return undefined;
    // Groups have no ids, so it was the nearest that is large enough.
    const from = this.nearest(
      this.groupsBefore(seat, t),
      army,
      (group) => group.value >= value / 2,
      MOST_GAIN * this.side,
    );
    const gain = from ? this.distance(from, goal) - this.distance(army, goal) : 0;
    return gain >= LEAST_GAIN * this.side ? goal : undefined;
  }

  /** Whether a group stands where one of its player's lately did. */
  isStill(group: Placed, t: number): boolean {
    return this.groupsBefore(group.seat, t).some((then) => this.distance(then, group) < STILL * this.side);
  }

  save(): SavedArmies {
    return { reports: [...this.reports], cities: [...this.cities], sites: [...this.sites] };
  }

  private report({ t, groups: given }: ForcesEvent, seat: number): void {
    const least = ARMY.leastShare * given.reduce((sum, { value }) => sum + value, 0);
    const { geometry } = this;
    const groups = (given.length > MOST_GROUPS ? dearest([...given]) : given).map(
      ({ at, value, units = Infinity }) => ({
        seat,
        x: geometry.planeX(at[0], at[1]),
        y: geometry.planeY(at[1]),
        value,
        isArmy: value >= least && units >= ARMY.leastUnits,
      }),
    );
    const reports = this.reports.get(seat) ?? [];
    if (t - (reports.at(-2)?.t ?? -Infinity) < this.latelyTicks / 3) reports.pop();
    reports.push({ t, groups });
    while ((reports[1]?.t ?? t) <= t - this.latelyTicks) reports.shift();
    this.reports.set(seat, reports);
  }

  private groupsBefore(seat: number, t: number): readonly PlacedGroup[] {
    let groups: readonly PlacedGroup[] = [];
    for (const report of this.reports.get(seat) ?? [])
      if (report.t <= t - this.latelyTicks) ({ groups } = report);
    return groups;
  }

  private nearest<Item extends Placed>(
    items: readonly Item[],
    to: Placed,
    counts: (item: Item) => boolean,
    within = Infinity,
  ): Item | undefined {
    let nearest: Item | undefined;
    let least = within;
    for (const item of items) {
      if (Math.abs(this.geometry.deltaX(item.x, to.x)) >= least) continue;
      const distance = this.distance(item, to);
      if (distance >= least || !counts(item)) continue;
      nearest = item;
      least = distance;
    }
    return nearest;
  }

  private distance(a: Placed, b: Placed): number {
    const dx = this.geometry.deltaX(a.x, b.x);
    const dy = this.geometry.deltaY(a.y, b.y);
    return Math.sqrt(dx * dx + dy * dy);
  }
}

/** Sorts `groups`. Equals keep their order. */
function dearest<Item extends { readonly value: number }>(groups: Item[]): Item[] {
  return groups.sort((a, b) => b.value - a.value).slice(0, MOST_GROUPS);
}
