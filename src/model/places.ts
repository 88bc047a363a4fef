// Where something happened: at a city, at somebody's base, or in a ninth of the map.
import { ownerAfter } from "./city-owners.js";
import type { CityEvent } from "./events.js";
import type { Geometry } from "./geometry.js";
import type { GameMap } from "./header.js";
import type { Players } from "./players.js";

export const REGIONS = "north-west north north-east west centre east south-west south south-east".split(" ");
/** Later bases have no number. */
const MOST_BASES = 8;

/** A player's main base has the number 1. */
export type Landmark =
  | { readonly type: "city"; readonly name: string; readonly isNear?: boolean }
  | { readonly type: "base"; readonly owner: string; readonly number: number; readonly isNear?: boolean }
  | { readonly type: "region"; readonly region: string; readonly beside?: Building };

export interface Building {
  readonly owner: string;
  readonly siteType: string;
}

/** Where a city has stood, on the plane, under one owner. */
export interface CitySite {
  readonly city: string;
  name: string | null;
  readonly player: string;
  readonly x: number;
  readonly y: number;
  readonly since: number;
  until: number | null;
  /** Whether it counts among its owner's bases. One that changed hands does not, nor one that it only set out from, nor a neutral's. */
  base: boolean;
}

export interface PlaceQuery {
  /** A city counts if it stood at some time between these ticks. */
  readonly from: number;
  readonly to: number;
  /** The players whose bases may be named. */
  readonly owners: readonly string[];
}

interface Setting {
  readonly header: { readonly map?: GameMap };
  readonly clock: { readonly start: number; readonly ticksPerTurn: number };
  readonly players: Players;
}

/** Beyond this many, the sites where no city stands any more are forgotten. */
const MOST_SITES = 2048;

export class Places {
  private sites: CitySite[];
  private readonly standing = new Map<string, CitySite>();
  private readonly geometry: Geometry;
  private readonly players: Players;
  private readonly frame: readonly [number, number, number, number];
  private readonly northIsUp: boolean;
  private readonly namedCities: boolean;
  /** A player with a city by this tick has a main base, and its later ones are numbered. */
  private readonly setUpBy: number;
  private readonly atDistance: number;
  private readonly nearDistance: number;

  /** Without `namedCities`, a city's name is only its type, such as "Hatchery". */
  constructor(
    { header: { map }, clock, players }: Setting,
    geometry: Geometry,
    namedCities: boolean,
    saved: CitySite[] = [],
  ) {
    this.geometry = geometry;
    this.players = players;
    this.frame = map?.frame ?? [0, 0, geometry.width, geometry.height];
    this.northIsUp = map?.yAxis === "up";
    this.namedCities = namedCities;
    this.setUpBy = clock.start + clock.ticksPerTurn;
    const [left, top, right, bottom] = this.frame;
    const side = Math.max((right - left) * geometry.pitchX, (bottom - top) * geometry.pitchY);
    // On a grid a city is one plot. Elsewhere it is a base, which sprawls.
    this.atDistance = map?.grid ? Math.max(1.5, 0.015 * side) : 0.08 * side;
    this.nearDistance = map?.grid ? Math.max(4, 0.04 * side) : 0.14 * side;
    this.sites = saved;
    for (const site of saved) if (site.until === null) this.standing.set(site.city, site);
  }

  add(event: CityEvent): void {
    const { t, change, city, at, player, name } = event;
    const isGone = ownerAfter(event) === null;
    const [x, y] = this.geometry.toPlane(at);
    const old = this.standing.get(city);
    if (old) {
      old.name = name ?? old.name;
      const stays = this.geometry.gap(old, { x, y }) <= this.atDistance;
      if (stays && !isGone && old.player === player) return;
      old.until = t;
      old.base &&= stays || old.since <= this.setUpBy;
      this.standing.delete(city);
    }
    if (isGone) return;
    if (this.sites.length >= MOST_SITES) this.sites = [...this.standing.values()];
    if (this.sites.length >= MOST_SITES) return;
    const base =
      change !== "captured" &&
      change !== "ceded" &&
      this.players.at(this.players.seatOf(player)).role === "player";
    const site = { city, name: name ?? old?.name ?? null, player, x, y, since: t, until: null, base };
    this.sites.push(site);
    this.standing.set(city, site);
  }

  /** For a point of the plane. */
  landmarkAt(x: number, y: number, query: PlaceQuery): Landmark {
    let [nearest, least] = [undefined as Landmark | undefined, this.nearDistance];
    for (const site of this.sites) {
      if (site.since > query.to || (site.until ?? query.from) < query.from) continue;
      const distance = this.geometry.gap(site, { x, y });
      const named = distance < least ? this.nameOf(site, query) : undefined;
      if (!named) continue;
      nearest = Object.assign(named, { isNear: distance > this.atDistance });
      least = distance;
    }
    return nearest ?? this.regionAt(x, y);
  }

  /** What one city was called, if it has a name of its own or is a numbered base, or else its region. */
  landmarkOf(city: string, query: PlaceQuery): Landmark | undefined {
    const sites = this.sites.filter((site) => site.city === city && site.since <= query.to).slice(-2);
    // A base that has just been captured goes by what it was.
    const site = sites.find(({ until }) => (until ?? query.from) >= query.from) ?? sites.at(-1);
    return site && (this.nameOf(site, query) ?? this.regionAt(site.x, site.y));
  }

  ownerOf(city: string): string | undefined {
    return this.standing.get(city)?.player;
  }

  clear(): void {
    this.sites = [];
    this.standing.clear();
  }

  save(): CitySite[] {
    return this.sites;
  }

  private regionAt(x: number, y: number): Landmark {
    const [left, top, right, bottom] = this.frame;
    const [mapX, mapY] = this.geometry.toMap(x, y);
    const row = third(mapY, top, bottom);
    const region = REGIONS[3 * (this.northIsUp ? 2 - row : row) + third(mapX, left, right)] as string;
    return { type: "region", region };
  }

  private nameOf(
    site: CitySite,
    { to, owners }: PlaceQuery,
  ): Exclude<Landmark, { type: "region" }> | undefined {
    const { sites } = this;
    // A name that two cities share is a type. If the first two do, as with "Civic Center", all names are.
    const isTwin = (a?: CitySite, b?: CitySite) => a?.name && a.name === b?.name && a.city !== b.city;
    const isType = () =>
      isTwin(sites[0], sites[1]) ||
      sites.some((other) => isTwin(site, other) && other.since <= to && (other.until ?? Infinity) > to);
    if (this.namedCities && site.name && !isType()) return { type: "city", name: site.name };
    if (!site.base || !owners.includes(site.player)) return undefined;
    // Halls side by side are one base, and a base keeps its number when an earlier one is razed.
    const bases: CitySite[] = [];
    const numberOf = ({ x, y }: CitySite) =>
      1 + bases.findIndex((base) => this.geometry.gap(base, { x, y }) <= 1.5 * this.atDistance);
    for (const other of sites)
      if (bases.length < MOST_BASES && other.base && other.player === site.player && !numberOf(other))
        bases.push(other);
    const number = numberOf(site);
    if ((bases[0] as CitySite).since > this.setUpBy || number === 0) return undefined;
    return { type: "base", owner: site.player, number };
  }
}

function third(value: number, least: number, greatest: number): number {
  return Math.min(2, Math.max(0, Math.floor((3 * (value - least)) / (greatest - least || 1))));
}
