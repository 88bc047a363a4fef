import type { Cause, CityEvent, Point } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import { hasClass, isReal, nameOf, now, ofPlayer, placeOf } from "./entities.js";

interface City {
  readonly id: string;
  readonly at: Point;
  entity: Entity;
  /** Its latest loss was at nobody's hand, as when its owner deletes it. */
  isGivenUp?: boolean;
}

/** Civic centres and colonies. */
export class Cities {
  private cities: City[] = [];

  hearLoss(entity: Entity, cause: Cause): void {
    const city = this.cities.find((known) => known.entity === entity);
    if (city) city.isGivenUp = cause === "other";
  }

  /** `from` and `to` are -1 where it comes into being, or ceases to. */
  changeOwner(entity: Entity, from: number, to: number): CityEvent | undefined {
    if (!hasClass(entity, "CivCentre") || !isReal(entity)) return undefined;
    const city = this.cities.find((known) => known.entity === entity);
    const eventOf = (change: CityEvent["change"], { id, at }: City, player: number): CityEvent => ({
      t: now(),
      type: "city",
      change,
      city: id,
      at,
      player: idOf(player),
    });
    if (city && to === -1) {
      this.cities = this.cities.filter((other) => other !== city);
      return eventOf(city.isGivenUp ? "abandoned" : "razed", city, from);
    }
    // A defeat hands everything to Gaia, and that is no capture.
    if (city)
      return to === 0 && ofPlayer(from, IID_Player).GetState() === "defeated"
        ? undefined
        : eventOf("captured", city, to);
    const at = to === -1 ? undefined : placeOf(entity);
    if (!at) return undefined;
    // An upgrade is a new entity where the old one stands.
    const upgraded = this.cities.find((known) => known.at[0] === at[0] && known.at[1] === at[1]);
    if (upgraded) {
      upgraded.entity = entity;
      return undefined;
    }
    const founded = { id: String(entity), at, entity };
    this.cities.push(founded);
    // Gaia's own are first heard of when a player takes one.
    return { ...eventOf(from === -1 ? "founded" : "captured", founded, to), name: nameOf(entity) };
  }
}
