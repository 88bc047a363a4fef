import type { VictoryCellRules } from "../../systems/victory-cells/settings.js";

/**
 * Laid over the defaults. It counts heads, since what a unit costs grows sixteenfold through a game while a threshold
 * stands still. About three unanswered kills within a turn or two win a cell.
 */
export const FREECIV_CELLS: Partial<VictoryCellRules> = {
  cellSize: 5,
  scalePerFrame: 0.8,
  subtractPerFrame: 0.02,
  deathFactor: 1,
  threshold: 2,
};
