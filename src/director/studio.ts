// What every part of the director works from, and none of them changes.
import type { Geometry } from "../model/geometry.js";
import type { Players } from "../model/players.js";
import type { Stage } from "../pipeline/system.js";
import { compileCatalogue, type Entry } from "../systems/director/captions/catalogue.js";
import { Screen } from "../systems/director/screen.js";
import type { DirectorRules } from "../systems/director/settings.js";

export interface Studio {
  readonly rules: DirectorRules;
  readonly players: Players;
  readonly screen: Screen;
  /** Ticks in a second. */
  readonly second: number;
  readonly entries: ReadonlyMap<string, Entry>;
  /** For an id that is known to be there: one of the default catalogue's, or a tip's. */
  readonly entry: (id: string) => Entry;
}

export function studioOf(stage: Stage, geometry: Geometry, rules: DirectorRules): Studio {
  const entries = compileCatalogue(rules.catalogue, rules.weights.multiplier);
  return {
    rules,
    players: stage.players,
    screen: new Screen(geometry, rules.camera.viewport, stage.plotSize),
    second: stage.clock.ticksPerSecond,
    entries,
    entry: (id) => entries.get(id) as Entry,
  };
}
