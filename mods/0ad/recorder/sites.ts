import type { SiteEvent } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import { hasClass, isReal, nameOf, now, placeOf } from "./entities.js";

/** Finished buildings, as the game's statistics count them. */
export class Sites {
  /** What was last told of each. */
  private readonly standing = new Map<Entity, SiteEvent>();
  /** The latest building in each place. An upgrade is a new entity where the old one stands. */
  private readonly places = new Map<string, Entity>();

  /** `owner` is -1 where it ceases to be. */
  changeOwner(entity: Entity, owner: number): SiteEvent | undefined {
    if (owner < 0) {
      const last = this.take(entity);
      return last && { ...last, t: now(), change: "removed" };
    }
    const at = hasClass(entity, "Structure") && isReal(entity) && placeOf(entity);
    if (!at) return undefined;
    const last = this.take(this.places.get(String(at)) ?? entity);
    const built: SiteEvent = {
      t: now(),
      type: "site",
      change: "built",
      site: last?.site ?? String(entity),
      at,
      player: idOf(owner),
      siteType: nameOf(entity),
    };
    this.standing.set(entity, built);
    this.places.set(String(at), entity);
    return built;
  }

  private take(entity: Entity): SiteEvent | undefined {
    const last = this.standing.get(entity);
    this.standing.delete(entity);
    return last;
  }
}
