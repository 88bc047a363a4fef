// Who holds each city, and which is whose capital. It settles what a `city` event means before any system hears it.
import type { CityEvent } from "./events.js";

/** `null` if the city is gone. */
export function ownerAfter({ change, player }: CityEvent): string | null {
  return change === "razed" || change === "abandoned" ? null : player;
}

/** An owner's loss of a city. `from` is `null` if that owner is not known, and `to` if the city is gone. */
export interface CityLoss {
  readonly t: number;
  readonly change: Exclude<CityEvent["change"], "founded" | "grown">;
  readonly from: string | null;
  readonly to: string | null;
  /** Whether it was that owner's capital. */
  readonly capital: boolean;
}

/** For an event as the systems hear it. `before` owned the city until then. */
export function lossIn(event: CityEvent, before: string | null | undefined): CityLoss | undefined {
  const { t, change, player, capital = false } = event;
  if (change === "founded" || change === "grown") return undefined;
  const to = ownerAfter(event);
  return { t, change, from: to === null ? player : before === to ? null : (before ?? null), to, capital };
}

export interface SavedCityOwners {
  readonly owners: readonly (readonly [city: string, player: string])[];
  readonly capitals: readonly (readonly [player: string, city: string])[];
}

export class CityOwners {
  /** Who held the city of the latest event until then, if anyone did. */
  formerOwner: string | undefined;
  private readonly owners: Map<string, string>;
  private readonly capitals: Map<string, string>;

  constructor(saved?: SavedCityOwners) {
    this.owners = new Map(saved?.owners);
    this.capitals = new Map(saved?.capitals);
  }

  /** Returns the event with a capture in peace as a cession, and with `capital` saying whether a capital was lost. */
  apply(event: CityEvent, atWar: (one: string, other: string) => boolean): CityEvent {
    const { owners, capitals } = this;
    const { city, player, change } = event;
    this.formerOwner = owners.get(city);
    const before = this.formerOwner ?? player;
    const owner = ownerAfter(event);
    if (owner === null) owners.delete(city);
    else owners.set(city, owner);
    const wasCapital = capitals.get(before) === city;
    if (wasCapital && (owner !== before || event.capital === false)) capitals.delete(before);
    if (change === "founded" || change === "grown") {
      if (event.capital === true) capitals.set(player, city);
      return event;
    }
    const isCeded = change === "captured" && before !== player && !atWar(before, player);
    return { ...event, change: isCeded ? "ceded" : change, capital: wasCapital || event.capital === true };
  }

  save(): SavedCityOwners {
    return { owners: [...this.owners], capitals: [...this.capitals] };
  }
}
