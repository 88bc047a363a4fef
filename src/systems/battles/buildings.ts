// The buildings that can name a battle's place where no city is near.
import type { SiteEvent } from "../../model/events.js";
import type { Geometry, Point } from "../../model/geometry.js";
import type { Building, PlaceQuery } from "../../model/places.js";

/** With this many, those that are gone are forgotten. If all still stand, no more are kept. */
const MOST_BUILDINGS = 2048;

interface Kept extends Building {
  readonly at: Point;
  readonly until: number | null;
}

export type SavedBuildings = [id: string, Kept][];

export class Buildings {
  private readonly all: Map<string, Kept>;
  private readonly geometry: Geometry;

  constructor(geometry: Geometry, saved?: SavedBuildings) {
    this.geometry = geometry;
    this.all = new Map(saved);
  }

  add({ t, change, site, at, player, siteType }: SiteEvent): void {
    const { all } = this;
    const known = all.get(site);
    if (change === "removed") {
      if (known) all.set(site, { ...known, until: t });
      return;
    }
    if (all.size >= MOST_BUILDINGS) for (const [id, { until }] of all) if (until !== null) all.delete(id);
    const type = siteType ?? known?.siteType;
    if (type && (known || all.size < MOST_BUILDINGS))
      all.set(site, { owner: player, siteType: type, at: [at[0], at[1]], until: null });
  }

  /** The nearest within `reach` that belongs to one of `owners`, and was not gone before `from`. */
  beside(at: Point, reach: number, { from, owners }: PlaceQuery): Building | undefined {
    let [nearest, least] = [undefined as Kept | undefined, reach];
    for (const building of this.all.values()) {
      if ((building.until ?? from) < from || !owners.includes(building.owner)) continue;
      const distance = this.geometry.distance(building.at, at);
      if (distance < least) [nearest, least] = [building, distance];
    }
    return nearest && { owner: nearest.owner, siteType: nearest.siteType };
  }

  save(): SavedBuildings {
    return [...this.all];
  }
}
