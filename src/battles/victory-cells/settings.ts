import * as z from "zod/mini";
import type { Presets } from "../../model/layering.js";
import {
  choiceSetting,
  flagSetting,
  numberIn,
  numberSetting,
  section,
  setting,
} from "../../model/settings.js";

// The game checks no ranges, so a mod may count its own losses in its favour.
const FACTOR = { min: -1e6, max: 1e6 };
const THRESHOLD = { min: -1e30, max: 1e30 };
const WORTH = { max: 1e6 };

const OwnFaction = z.partial(
  z.strictObject({
    deathFactor: numberIn(FACTOR),
    killFactor: numberIn(FACTOR),
    threshold: numberIn(THRESHOLD),
    cellRatio: numberIn(FACTOR),
    majorUnitValue: numberIn(WORTH),
  }),
);
export type Faction = Record<keyof z.output<typeof OwnFaction>, number>;

export const VictoryCellRules = section("Who has won a local fight, and which units to reward.", {
  enabled: flagSetting(true, "Whether the system runs."),
  cellSize: numberSetting(32, "A cell's side, in cellUnit. With 0 there are no cells."),
  cellUnit: choiceSetting(["plots", "map"], "plots", "Whether cells are sized in plots or map units."),
  minCellSize: numberSetting(0, "A smaller cell is raised to this, in cellUnit."),
  fitToMap: flagSetting(false, "Whether a cell is cut down to the map's shorter side."),
  framesPerSecond: numberSetting(5, "Logic frames a second.", { min: 1e-3, max: 100 }),
  framesPerTurn: numberSetting(1, "Logic frames a turn, in a match in turns.", { min: 1e-3, max: 100 }),
  scalePerFrame: numberSetting(0.99, "Each frame, every count is multiplied by this.", { max: 1 }),
  subtractPerFrame: numberSetting(0.002, "Then this is taken off it."),
  bonusRadius: numberSetting(1, "The reward circle: 1 just holds the cell.", { min: 1 }),
  weigh: choiceSetting(["count", "value"], "count", "The field of a death that is counted."),
  deathFactor: numberSetting(2, "What a loss takes off the score.", FACTOR),
  killFactor: numberSetting(1, "What a kill adds to the score.", FACTOR),
  threshold: numberSetting(4, "The score to exceed on the whole map.", THRESHOLD),
  cellRatio: numberSetting(1, "The share of threshold to exceed in one cell.", FACTOR),
  majorUnitValue: numberSetting(5, "What a hero or a monster counts for, when weighing by count.", WORTH),
  factions: setting(z.record(z.string(), OwnFaction), {}, "The five settings above by faction, in any case."),
  factionsInherit: flagSetting(true, "Whether what a faction leaves out is as above, rather than 0."),
  nonParticipants: setting(
    z.array(z.string()),
    ["neutral", "observer", "civilian"],
    "Factions that neither win nor count as kills.",
  ),
  secondGrid: flagSetting(false, "Whether another grid lies half a cell off the first."),
  displacedReward: flagSetting(false, "Whether the second grid's circles are half a cell off."),
  sharedGate: flagSetting(false, "Whether one player's map score lets everyone win cells."),
  alliedKills: flagSetting(false, "Whether killing an ally's unit is a kill."),
});
export type VictoryCellRules = z.output<typeof VictoryCellRules>;

/** The settings of a faction, whose name may be spelt in any case here and in the rules. */
export function factionOf(rules: VictoryCellRules, name: string | undefined): Faction {
  const own = Object.entries(rules.factions).filter(([key]) => key.toLowerCase() === name?.toLowerCase());
  const field = (key: keyof Faction) =>
    Math.fround(
      own.reduce(
        (under, [, faction]) => faction[key] ?? under,
        own.length === 0 || rules.factionsInherit ? rules[key] : 0,
      ),
    );
  return {
    deathFactor: field("deathFactor"),
    killFactor: field("killFactor"),
    threshold: field("threshold"),
    cellRatio: field("cellRatio"),
    majorUnitValue: field("majorUnitValue"),
  };
}

const DEFAULTS = z.parse(VictoryCellRules, {});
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
