import * as z from "zod/mini";
import {
  choiceSetting,
  flagSetting,
  growBeyondSetting,
  measuredSetting,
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
  cellSize: measuredSetting(
    "A cell's side, in cellUnit. With 0 there are no cells.",
    "1.6 times the match's near",
  ),
  cellUnit: choiceSetting(["plots", "map"], "plots", "Whether cells are sized in plots or map units."),
  minCellSize: numberSetting(0, "A smaller cell is raised to this, in cellUnit."),
  growBeyondPlots: growBeyondSetting(),
  fitToMap: flagSetting(false, "Whether a cell is cut down to the map's shorter side."),
  framesPerSecond: numberSetting(5, "Logic frames a second.", { min: 1e-3, max: 100 }),
  framesPerTurn: numberSetting(1, "Logic frames a turn, in a match in turns.", { min: 1e-3, max: 100 }),
  scalePerFrame: numberSetting(0.99, "Each frame, every count is multiplied by this.", { max: 1 }),
  subtractPerFrame: numberSetting(0.002, "Then this is taken off it."),
  bonusRadius: numberSetting(1, "The reward circle: 1 just holds the cell.", { min: 1 }),
  weigh: setting(
    z.nullable(z.enum(["count", "value", "ground"])),
    null,
    "What is counted: that field of a death, or each plot taken, as a percentage of all that were taken lately. With null, ground where it decides the match, and else count.",
  ),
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
