import { ownerAfter } from "../../model/city-owners.js";
import type { CityEvent } from "../../model/events.js";

export type SavedOwners = readonly (readonly [city: string, player: string])[];

export class CityCounter {
  private readonly owners: Map<string, string>;

  constructor(saved?: SavedOwners) {
    this.owners = new Map(saved);
  }

  /** Tells `count` of the player who has a city fewer, and of the one who has one more. */
  apply(event: CityEvent, count: (player: string, more: number) => void): void {
    const { city } = event;
    const [was, is] = [this.owners.get(city), ownerAfter(event) ?? undefined];
    if (was === is) return;
    if (is === undefined) this.owners.delete(city);
    else this.owners.set(city, is);
    if (was !== undefined) count(was, -1);
    if (is !== undefined) count(is, 1);
  }

  save(): SavedOwners {
    return [...this.owners];
  }
}
