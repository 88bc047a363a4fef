// Who is in the match and who is on whose side. Inside the engine a player is a seat: its index here.
import { CityOwners, type SavedCityOwners } from "./city-owners.js";
import { quote, refuse } from "./diagnostics.js";
import type { CityEvent, EndEvent, MatchEvent, PlayerEvent, Relation, RelationEvent } from "./events.js";
import type { Header, Player, PlayerDetails, Role } from "./header.js";
import { LIMITS } from "./limits.js";
import { numberNamesakes, readingOf } from "./namesakes.js";
import { type Result, resultsOf } from "./results.js";
import { didYouMean } from "./spelling.js";

/** The seat of no player: an unowned plot, a death without a killer. */
export const NOBODY = -1;

type SidesEvent = PlayerEvent | RelationEvent | CityEvent | EndEvent;

/** Whether `Players.apply` must hear of it, or the results may be wrong. */
export function changesSides(event: MatchEvent): event is SidesEvent {
  const { type } = event;
  return type === "player" || type === "relation" || type === "city" || type === "end";
}

export interface Seat extends Player {
  /** No other player's: the given name, with a number if another has it too. */
  readonly name: string;
  /** The id unless one was given. */
  readonly givenName: string;
  readonly role: Role;
  /** The tick at which it was eliminated or resigned, or `null` while it is in the game. */
  readonly eliminatedAt: number | null;
  /** Whether it is out by its own choice. */
  readonly resigned?: boolean;
  /** The id of the player who eliminated it, if the game said. */
  readonly eliminatedBy?: string;
  /** The seat whose vassal it is, or was when it fell, or `NOBODY`. */
  readonly master: number;
  readonly result: Result;
}

export interface SavedPlayers {
  readonly seats: readonly Seat[];
  readonly relations: readonly (readonly [number, number, Relation])[];
  readonly cities?: SavedCityOwners;
}

const STRIDE = LIMITS.players;

export class Players {
  readonly cities: CityOwners;
  /** Seats are only ever added, so a system's arrays by seat stay valid but may need to grow. */
  readonly seats: Seat[] = [];
  private readonly seatsById = new Map<string, number>();
  /** Per seat, the first seat of its team. */
  private teams: number[] = [];
  /** Per seat, its master's team or else its own, and whether it fights. Every death asks, so they are kept ready. */
  private camps: number[] = [];
  private campSizes: number[] = [];
  private fighting: boolean[] = [];
  /** The seats that are in some stated relation. */
  private readonly related = new Uint8Array(LIMITS.players);
  private readonly relations = new Map<number, Relation>();
  /** Every name that is given or shown, as it reads. */
  private readings = new Set<string>();
  private readonly start: number;

  constructor({ players, start = 0 }: Pick<Header, "players" | "start">, saved?: SavedPlayers) {
    this.start = start;
    this.cities = new CityOwners(saved?.cities);
    for (const seat of saved?.seats ?? players.map(newSeat)) this.add(seat);
    for (const [a, b, relation] of saved?.relations ?? []) this.relate(a, b, relation);
    this.regroup();
    this.numberSameNames();
  }

  get count(): number {
    return this.seats.length;
  }

  has(id: string): boolean {
    return this.seatsById.has(id);
  }

  /** Throws an `InputError` for an undeclared player. */
  seatOf(id: string): number {
    return (
      this.seatsById.get(id) ??
      refuse(
        "unknown-player",
        `Player ${quote(id)} is not declared.${didYouMean(id, this.seatsById.keys()) || " Add it to the header's players."}`,
      )
    );
  }

  at(seat: number): Seat {
    const found = this.seats[seat];
    if (!found) throw new RangeError(`There is no seat ${seat}; the match has ${this.count}.`);
    return found;
  }

  idOf(seat: number): string {
    return this.at(seat).id;
  }

  /** The first seat of this seat's team. A player without a team is a team of one. */
  teamOf(seat: number): number {
    return this.teams[seat] ?? seat;
  }

  /** Whether the seat can win or lose a fight. Scenery and spectators cannot. */
  fights(seat: number): boolean {
    return this.fighting[seat] === true;
  }

  /** A stated relation wins. Without one, team-mates, vassals and their masters are allied, and the rest at war. */
  relation(a: number, b: number): Relation {
    if (a === b) return "allied";
    const stated = this.related[a] && this.related[b] ? this.relations.get(pairKey(a, b)) : undefined;
    return stated ?? (this.campOf(a) === this.campOf(b) ? "allied" : "war");
  }

  allied(a: number, b: number): boolean {
    return this.relation(a, b) === "allied";
  }

  mayFight(a: number, b: number): boolean {
    return this.fights(a) && this.fights(b) && this.relation(a, b) === "war";
  }

  /** Whether they may fight, and both are still in. */
  readonly areAtWar = (a: number, b: number): boolean =>
    this.mayFight(a, b) && this.at(a).eliminatedAt === null && this.at(b).eliminatedAt === null;

  /** Whether the seat surely has no ally, so that none need be looked for. */
  standsAlone(seat: number): boolean {
    return !this.related[seat] && this.campSizes[this.campOf(seat)] === 1;
  }

  /** Returns the event as it was taken, which is what the systems hear. To them a resignation is `eliminated`. */
  apply(given: SidesEvent): SidesEvent {
    if (given.type === "city")
      return this.cities.apply(given, (a, b) => this.relation(this.seatOf(a), this.seatOf(b)) === "war");
    const event = given.type === "player" ? this.keepingPlayer(given) : given;
    if (event.type === "player") this.change(event);
    else if (event.type === "end")
      resultsOf(event, this).forEach((result, seat) => this.update(seat, { result }));
    else this.relate(this.seatOf(event.players[0]), this.seatOf(event.players[1]), event.relation);
    return event.type === "player" && event.change === "resigned"
      ? { ...event, change: "eliminated" }
      : event;
  }

  save(): SavedPlayers {
    const relations = [...this.relations].map(
      ([key, relation]) => [Math.floor(key / STRIDE), key % STRIDE, relation] as const,
    );
    return { seats: [...this.seats], relations, cities: this.cities.save() };
  }

  private campOf(seat: number): number {
    return this.camps[seat] ?? seat;
  }

  private relate(a: number, b: number, relation: Relation): void {
    this.relations.set(pairKey(a, b), relation);
    this.related[a] = this.related[b] = 1;
  }

  private add(seat: Seat): void {
    this.seatsById.set(seat.id, this.seats.push(seat) - 1);
  }

  private update(seat: number, changes: Partial<Seat>): void {
    this.seats[seat] = { ...this.at(seat), ...changes };
  }

  /** A player who takes another role once the match is on, as by turning to watch, stays a player, on its team, and is out. */
  private keepingPlayer(event: PlayerEvent): PlayerEvent {
    const { t, type, player, role } = event;
    if ((role ?? "player") === "player" || !this.has(player)) return event;
    const before = this.at(this.seatOf(player));
    if (before.role !== "player") return event;
    if (before.eliminatedAt !== null) return { t, type, player, change: "renamed" };
    return t > this.start ? { t, type, player, change: "eliminated" } : event;
  }

  private change(event: PlayerEvent): void {
    const { change, player, master, t } = event;
    const isNew = !this.has(player);
    if (isNew) this.add(newSeat({ id: player }));
    const seat = this.seatOf(player);
    if (change === "eliminated" || change === "resigned") {
      if (this.at(seat).eliminatedAt === null)
        this.update(seat, { eliminatedAt: t, ...this.mannerOf(event) });
      for (let other = 0; other < this.count; other++) if (this.at(other).master === seat) this.free(other);
    } else if (change === "vassal" && master !== undefined) {
      this.update(seat, { master: this.seatOf(master) });
    } else if (change === "independent") {
      this.update(seat, { master: NOBODY });
    } else {
      if (change === "joined" && this.at(seat).eliminatedAt !== null) {
        const { resigned, eliminatedBy, ...rest } = this.at(seat);
        this.seats[seat] = { ...rest, eliminatedAt: null, master: NOBODY };
      }
      this.update(seat, detailsOf(event));
    }
    this.regroup();
    // Hundreds may join in one tick, and one with a name of its own renames nobody.
    const reading = readingOf(this.at(seat).givenName);
    if (isNew && !this.readings.has(reading)) this.readings.add(reading);
    else if (isNew || event.name !== undefined || event.role !== undefined) this.numberSameNames();
    if (change !== "vassal") return;
    // A new vassal drops its stated relations with its master's side, and so is their ally.
    for (let other = 0; other < this.count; other++) {
      if (this.campOf(other) === this.campOf(seat)) this.relations.delete(pairKey(seat, other));
    }
  }

  /** `by` is unchecked, and counts only if it names another player who can fight. */
  private mannerOf({ change, player, by = player }: PlayerEvent): Partial<Seat> {
    if (change === "resigned") return { resigned: true };
    return by !== player && this.fights(this.seatsById.get(by) ?? NOBODY) ? { eliminatedBy: by } : {};
  }

  /** Frees a vassal whose master is out. It stays at war with any team-mate that it was at war with. */
  private free(vassal: number): void {
    for (let mate = 0; mate < this.count; mate++)
      if (this.teamOf(mate) === this.teamOf(vassal) && this.relation(mate, vassal) === "war")
        this.relate(mate, vassal, "war");
    this.update(vassal, { master: NOBODY });
  }

  private regroup(): void {
    const firsts = new Map<string, number>();
    this.teams = this.seats.map(({ team }, seat) => {
      if (team === undefined) return seat;
      if (!firsts.has(team)) firsts.set(team, seat);
      return firsts.get(team) ?? seat;
    });
    this.camps = this.seats.map(({ master }, seat) => this.teamOf(master === NOBODY ? seat : master));
    this.campSizes = this.seats.map(() => 0);
    for (const camp of this.camps) this.campSizes[camp] = (this.campSizes[camp] ?? 0) + 1;
    this.fighting = this.seats.map(({ role }) => role === "player" || role === "barbarian");
  }

  /** Numbers the players who share a name. Observers are left out, since no output names them. */
  private numberSameNames(): void {
    const named = this.seats.flatMap(({ role }, seat) => (role === "observer" ? [] : seat));
    numberNamesakes(named.map((seat) => this.at(seat).givenName)).forEach((name, index) => {
      const seat = named[index] ?? NOBODY;
      if (name !== this.at(seat).name) this.update(seat, { name });
    });
    this.readings = new Set(this.seats.flatMap(({ name, givenName }) => [name, givenName].map(readingOf)));
  }
}

function newSeat(player: Player): Seat {
  const { id } = player;
  return {
    id,
    name: id,
    givenName: id,
    role: "player",
    ...detailsOf(player),
    eliminatedAt: null,
    master: NOBODY,
    result: "unknown",
  };
}

/** The details that were given, and nothing else that `source` may carry. An empty name is none. */
function detailsOf(source: PlayerDetails): Partial<Seat> {
  const keys = ["team", "faction", "color", "account", "role"] as const;
  const given = keys.filter((key) => source[key] !== undefined).map((key) => [key, source[key]] as const);
  return { ...Object.fromEntries(given), ...(source.name && { name: source.name, givenName: source.name }) };
}

/** One number for two seats, in either order. Either may be `NOBODY`. */
export function pairKey(a: number, b: number): number {
  return Math.min(a, b) * STRIDE + Math.max(a, b);
}
