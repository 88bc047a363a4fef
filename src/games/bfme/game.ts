import type { Presets } from "../../model/layering.js";
import { defaultsOf } from "../../model/shape.js";
import { FREECIV_CELLS } from "../../battles/victory-cells/freeciv-preset.js";
import { victoryCellRulesShape } from "../../systems/victory-cells/settings.generated.js";
import type { VictoryCellRules } from "../../systems/victory-cells/settings.js";

const DEFAULTS = defaultsOf(victoryCellRulesShape);
const SIDE = { deathFactor: 1, killFactor: 1.1, threshold: 100, cellRatio: 0.8, majorUnitValue: 10 };

/** The values of the game's Default/VictorySystem.ini, over its built-in `Default` faction. */
const BFME: VictoryCellRules = {
  ...DEFAULTS,
  cellSize: 450,
  cellUnit: "map",
  fitToMap: true,
  scalePerFrame: 1,
  subtractPerFrame: 0,
  deathFactor: 1,
  killFactor: 1,
  threshold: 500,
  cellRatio: 1,
  majorUnitValue: 10,
  factions: {
    gondor: SIDE,
    rohan: { ...SIDE, killFactor: 20.1 },
    mordor: SIDE,
    isengard: { ...SIDE, threshold: 10 },
  },
  factionsInherit: false,
};

export const PRESETS: Presets<VictoryCellRules> = {
  turns: { cellSize: 6, scalePerFrame: 0.75, subtractPerFrame: 0.05, threshold: 3 },
  // A Zergling is no Ultralisk, so this game counts what units cost. docs/victory-cells.md has the measurements.
  sc2: {
    ...DEFAULTS,
    weigh: "value",
    scalePerFrame: 0.993,
    subtractPerFrame: 0.05,
    deathFactor: 1.5,
    threshold: 350,
    cellRatio: 1.5,
  },
  freeciv: { ...DEFAULTS, ...FREECIV_CELLS },
  bfme: BFME,
  "bfme-shipped": {
    ...BFME,
    minCellSize: 100,
    secondGrid: true,
    displacedReward: true,
    sharedGate: true,
    alliedKills: true,
  },
};
