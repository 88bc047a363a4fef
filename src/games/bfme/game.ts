import type { VictoryCellRules } from "../../systems/victory-cells/settings.js";
import type { Game } from "../game.js";

const SIDE = { deathFactor: 1, killFactor: 1.1, threshold: 100, cellRatio: 0.8, majorUnitValue: 10 };

/** The values of the game's Default/VictorySystem.ini, over its built-in `Default` faction. */
const stockIni = (defaults: VictoryCellRules): VictoryCellRules => ({
  ...defaults,
  cellSize: 450,
  cellUnit: "map",
  weigh: "count",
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
});

export const bfme = {
  id: "bfme",
  title: "The Battle for Middle-earth",
  presets: {
    bfme: { victoryCells: stockIni },
    "bfme-shipped": {
      victoryCells: (defaults) => ({
        ...stockIni(defaults),
        minCellSize: 100,
        secondGrid: true,
        displacedReward: true,
        sharedGate: true,
        alliedKills: true,
      }),
    },
  },
} satisfies Game;
