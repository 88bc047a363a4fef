// Town halls as cities. The hard part is Terran: the stream says that a hall has landed, but not where.
import type { CityEvent, MatchEvent } from "../../../model/events.js";
import type { Point } from "../../../model/geometry.js";
import { idOf, isWithin, type Unit } from "./unit.js";

/** A hall mines the fields within this distance, and its workers appear within it. */
const MINING_RANGE = 9;
/** Halls closer than this share one base. */
const BASE_RADIUS = 12;
/** Far above any real game. Each look-up scans them all. */
const MAX_TRACKED = 512;

interface Hall {
  /** Where the match log last put it. Undefined until it is finished. */
  city?: { readonly at: Point; readonly name: string; readonly player: string };
}

export class TownHalls {
  private readonly halls = new Map<Unit, Hall>();
  private readonly minerals: Point[] = [];
  private readonly events: MatchEvent[];

  constructor(events: MatchEvent[]) {
    this.events = events;
  }

  addMinerals(at: Point): void {
    if (this.minerals.length < MAX_TRACKED) this.minerals.push(at);
  }

  add(loop: number, unit: Unit): void {
    if (this.halls.size >= MAX_TRACKED) return;
    if (!unit.finished) this.announceExpansion(loop, unit);
    this.halls.set(unit, {});
    this.update(loop, unit);
  }

  /** Call after anything about the unit has changed. Tells the log whatever is new. */
  update(loop: number, unit: Unit): void {
    const hall = this.halls.get(unit);
    if (!hall) return;
    const { city } = hall;
    if (!unit.alive || !unit.owner) {
      this.halls.delete(unit);
      if (city) this.tell(loop, "razed", unit, { ...city, at: unit.at });
      return;
    }
    if (!unit.finished) return;
    const now = {
      at: city && !unit.rooted ? city.at : unit.at,
      name: unit.type.name,
      player: unit.owner.player.id,
    };
    if (city?.player === now.player && city.name === now.name && isWithin(city.at, now.at, 0)) return;
    // Terrans build most of their halls at home and fly them out.
    if (city && !isWithin(city.at, now.at, BASE_RADIUS)) this.announceExpansion(loop, unit);
    hall.city = now;
    this.tell(loop, city ? (city.player === now.player ? "grown" : "captured") : "founded", unit, now);
  }

  /** A worker that appears where its owner has no hall shows where the one that landed last now stands. */
  shownBy({ owner, at }: Unit): [hall: Unit, at: Point] | undefined {
    let landed: Unit | undefined;
    for (const hall of this.halls.keys()) {
      if (hall.owner !== owner || !hall.finished) continue;
      if (hall.landed) landed = hall;
      else if (hall.rooted && isWithin(hall.at, at, MINING_RANGE)) return undefined;
    }
    return landed && [landed, isWithin(landed.at, at, MINING_RANGE / 2) ? landed.at : at];
  }

  /** Only if the hall takes a new base, unlike one built at home for larvae or to be flown out. */
  private announceExpansion(t: number, unit: Unit): void {
    const { owner, at, type } = unit;
    for (const other of this.halls.keys()) {
      if (other !== unit && other.owner === owner && other.rooted && isWithin(other.at, at, BASE_RADIUS))
        return;
    }
    if (this.minerals.length > 0 && !this.minerals.some((field) => isWithin(field, at, MINING_RANGE))) return;
    this.events.push({
      t,
      type: "moment",
      moment: "expansion",
      at,
      player: owner?.player.id,
      detail: type.name,
    });
  }

  private tell(t: number, change: CityEvent["change"], unit: Unit, city: NonNullable<Hall["city"]>): void {
    this.events.push({ t, type: "city", change, city: idOf(unit), ...city });
  }
}
