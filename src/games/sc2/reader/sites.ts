// Buildings as sites. One that takes off or uproots is gone until the tracker shows where it has settled.
import type { MatchEvent, SiteEvent } from "../../../model/events.js";
import { idOf, type Unit } from "./unit.js";

export class Sites {
  private readonly standing = new Map<Unit, SiteEvent>();
  private readonly events: MatchEvent[];

  constructor(events: MatchEvent[]) {
    this.events = events;
  }

  /** Call after anything about the unit has changed. */
  update(t: number, unit: Unit): void {
    const told = this.standing.get(unit);
    const { alive, rooted, owner, type } = unit;
    if (!alive || !rooted || !owner) {
      if (told) this.events.push({ ...told, t, change: "removed" });
      this.standing.delete(unit);
    } else if (told?.player !== owner.player.id || told.siteType !== type.name) {
      const { at } = told ?? unit;
      const event: SiteEvent = {
        t,
        type: "site",
        change: "built",
        site: idOf(unit),
        at,
        player: owner.player.id,
        siteType: type.name,
      };
      this.standing.set(unit, event);
      this.events.push(event);
    }
  }
}
