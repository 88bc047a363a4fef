import { battlesSystem } from "./battles/system.js";
import { directorSystem } from "./director/system.js";
import { influenceSystem } from "./influence/system.js";
import { oddsSystem } from "./odds/system.js";
import { scaleSystem } from "./scale/system.js";
import type { ScoreModelKind } from "./standings/scorer.js";
import { standingsSystem } from "./standings/system.js";
import { victoryCellsSystem } from "./victory-cells/system.js";
import { warsSystem } from "./wars/system.js";

/** Every system, in the order that they run. Each hears the outcomes of those before it. */
export function allSystems<Models extends ScoreModelKind>(scoreModels: readonly Models[]) {
  return [
    influenceSystem,
    scaleSystem,
    battlesSystem,
    victoryCellsSystem,
    warsSystem,
    standingsSystem(scoreModels),
    oddsSystem,
    directorSystem,
  ] as const;
}
