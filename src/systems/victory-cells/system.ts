import type { Victory } from "../../model/outcomes.js";
import { hasMap, type HistoryRecorder, type SystemKind } from "../../pipeline/system.js";
import { victoryCellRulesShape } from "./settings.generated.js";
import type { VictoryCellRules } from "./settings.js";
import { type CellHeat, type SavedVictoryCells, VictoryCells } from "./victory-cells.js";

export interface VictoryCellQueries {
  /** The victory cells in which someone is ahead, row by row. */
  cells(): CellHeat[];
}

export interface VictoryHistory {
  readonly victories: readonly Victory[];
}

export const victoryCellsSystem: SystemKind<
  "victoryCells",
  VictoryCellRules,
  VictoryCells,
  VictoryCellQueries,
  VictoryHistory
> = {
  section: "victoryCells",
  needs: ["scale"],
  keys: ["victories"],
  shape: victoryCellRulesShape,
  inTurns: { scalePerFrame: 0.75, subtractPerFrame: 0.05, threshold: 3 },
  merging: { factions: "any-case" },
  create: (context, rules, saved) =>
    rules.enabled && rules.cellSize !== 0 && hasMap(context)
      ? new VictoryCells(context, rules, saved as SavedVictoryCells | undefined)
      : undefined,
  queries: (victoryCells, context) => ({ cells: () => victoryCells?.cells(context.now()) ?? [] }),
  recorder: recordVictories,
};

function recordVictories(): HistoryRecorder<VictoryHistory> {
  const victories: Victory[] = [];
  return {
    hear(outcome) {
      if (outcome.type !== "victory") return;
      const { type, ...victory } = outcome;
      victories.push(victory);
    },
    history: () => ({ victories: [...victories] }),
  };
}
