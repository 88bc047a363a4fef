import type { SystemKind } from "../../model/system.js";
import { PRESETS, VictoryCellRules } from "./settings.js";
import { type SavedVictoryCells, VictoryCells } from "./victory-cells.js";

export { VictoryCellRules };

export const victoryCellsKind: SystemKind<VictoryCellRules, VictoryCells> = {
  section: "victoryCells",
  schema: VictoryCellRules,
  presets: PRESETS,
  create: (stage, rules, saved) =>
    rules.enabled && rules.cellSize > 0 && stage.geometry
      ? new VictoryCells(stage, stage.geometry, rules, saved as SavedVictoryCells | undefined)
      : undefined,
};
