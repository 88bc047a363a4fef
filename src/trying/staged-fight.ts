// Kills that a modder has placed on a small map, played from the start.
import { groupBy } from "../model/group-by.js";
import type { Victory } from "../model/outcomes.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import type { CellHeat } from "../systems/victory-cells/victory-cells.js";
import { CellStage, type Factions, type Kills } from "./cell-stage.js";
import type { Side } from "./sides.js";

export interface StagedKills extends Kills {
  readonly seconds: number;
}

/** A frame, once its deaths are counted and before it is judged. */
export interface Moment {
  readonly frame: number;
  readonly cells: readonly CellHeat[];
  readonly mapScores: Readonly<Record<Side, number>>;
}

export interface StagedFight {
  /** Each frame with a kill, the one after it, and others at even steps. */
  readonly moments: readonly Moment[];
  /** Their `t` is a frame. */
  readonly victories: readonly Victory[];
  readonly cellSide: number | undefined;
  readonly seconds: number;
}

/** How long the counts are watched as they fade. */
const SECONDS_AFTER = 10;
const MOST_STEPS = 1000;

export const frameAt = (seconds: number, { framesPerSecond }: VictoryCellRules) =>
  Math.floor(seconds * framesPerSecond + 1e-9);

/** The map is `span` wide, in the unit of the rules' cells. */
export function playFight(
  rules: VictoryCellRules,
  factions: Factions,
  span: number,
  staged: readonly StagedKills[],
): StagedFight {
  const stage = new CellStage(rules, factions, span);
  const byFrame = groupBy(staged, ({ seconds }) => frameAt(seconds, rules));
  const seconds = Math.max(0, ...staged.map((kills) => kills.seconds + SECONDS_AFTER));
  const last = frameAt(seconds, rules);
  const steps = Array.from({ length: MOST_STEPS + 1 }, (_, step) => Math.round((step * last) / MOST_STEPS));
  const frames = new Set([...steps, ...[...byFrame.keys()].flatMap((frame) => [frame, frame + 1])]);
  const moments = [...frames]
    .sort((a, b) => a - b)
    .map((frame) => {
      stage.advanceTo(frame);
      for (const kills of byFrame.get(frame) ?? []) stage.kill(kills);
      const mapScores = { attacker: stage.mapScoreOf("attacker"), defender: stage.mapScoreOf("defender") };
      return { frame, cells: stage.cells(), mapScores };
    });
  return { moments, victories: stage.victories, cellSide: stage.cellSide, seconds };
}
