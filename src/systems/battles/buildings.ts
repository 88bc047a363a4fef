// The buildings that can name a battle's place where no city is near.
import type { SiteEvent } from "../../model/events.js";
import type { Geometry, Point } from "../../model/geometry.js";
import type { Building, PlaceQuery } from "../../model/places.js";

/** No more that stand are kept. With twice as many in all, those that are gone are forgotten. */
const MOST_STANDING = 2048;

/** A building, while it had one place, owner and type. */
export interface KeptBuilding extends Building {
  readonly site: string;
  readonly at: Point;
  readonly since: number;
  until: number | null;
}

export class Buildings {
  private all: KeptBuilding[];
  private readonly standing = new Map<string, KeptBuilding>();
  private readonly geometry: Geometry;

  constructor(geometry: Geometry, saved: KeptBuilding[] = []) {
    this.geometry = geometry;
    this.all = saved;
    for (const building of saved) if (building.until === null) this.standing.set(building.site, building);
  }

  add({ t, change, site, at, player, siteType: given }: SiteEvent): void {
    const { standing } = this;
    const old = standing.get(site);
    if (old) old.until = t;
    standing.delete(site);
    const siteType = given ?? old?.siteType;
    if (change === "removed" || !siteType || standing.size >= MOST_STANDING) return;
    if (this.all.length >= 2 * MOST_STANDING) this.all = [...standing.values()];
    const building: KeptBuilding = {
      site,
      owner: player,
      siteType,
      at: [at[0], at[1]],
      since: t,
      until: null,
    };
    this.all.push(building);
    standing.set(site, building);
  }

  /** The nearest within `reach` that one of `owners` had at some time of the query. */
  beside(at: Point, reach: number, { from, to, owners }: PlaceQuery): Building | undefined {
    let [nearest, least] = [undefined as KeptBuilding | undefined, reach];
    for (const building of this.all) {
      if (building.since > to || (building.until ?? from) < from || !owners.includes(building.owner))
        continue;
      const distance = this.geometry.distance(building.at, at);
      if (distance < least) [nearest, least] = [building, distance];
    }
    return nearest && { owner: nearest.owner, siteType: nearest.siteType };
  }

  save(): KeptBuilding[] {
    return this.all;
  }
}
