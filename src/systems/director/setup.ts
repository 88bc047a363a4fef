// What every part of the director works from.
import type { Geometry } from "../../model/geometry.js";
import { type CitySite, Places } from "../../model/places.js";
import type { Players } from "../../model/players.js";
import { growthBeyond } from "../../model/scale.js";
import type { SystemContext } from "../../pipeline/system.js";
import { compileCatalogue, type CatalogueEntry } from "./captions/catalogue.js";
import { Wording } from "./captions/wording.js";
import { Screen } from "./screen.js";
import type { DirectorRules } from "./settings.js";

export interface DirectorSetup {
  readonly context: SystemContext;
  readonly rules: DirectorRules;
  readonly players: Players;
  readonly screen: Screen;
  readonly ticksPerSecond: number;
  /** `borderSwingPlots`, grown with the map. */
  readonly swingPlots: number;
  /** The cities that the viewer has seen. */
  readonly places: Places;
  readonly wording: Wording;
  readonly entries: ReadonlyMap<string, CatalogueEntry>;
  /** For an id that is known to be there: one of the default catalogue's, or a tip's. */
  readonly entry: (id: string) => CatalogueEntry;
}

export function setupOf(
  context: SystemContext,
  geometry: Geometry,
  rules: DirectorRules,
  sites?: CitySite[],
): DirectorSetup {
  const { players, plotSize } = context;
  const entries = compileCatalogue(rules.catalogue, rules.weights.multiplier);
  const growth = growthBeyond(rules.growBeyondPlots, geometry, plotSize);
  const places = new Places(context, geometry, rules.namedCities, sites);
  return {
    context,
    rules,
    players,
    screen: new Screen(geometry, rules.camera.viewport, plotSize * growth),
    ticksPerSecond: context.clock.ticksPerSecond,
    swingPlots: rules.weights.borderSwingPlots * growth * growth,
    places,
    wording: new Wording(entries, players, places),
    entries,
    entry: (id) => entries.get(id) as CatalogueEntry,
  };
}
