import type { SystemKind } from "../../model/system.js";
import { PRESETS } from "./presets.js";
import { victoryCellRulesShape } from "./settings.generated.js";
import type { VictoryCellRules } from "./settings.js";
import { type SavedVictoryCells, VictoryCells } from "./victory-cells.js";

export type { VictoryCellRules };

export const victoryCellsKind: SystemKind<VictoryCellRules, VictoryCells> = {
  section: "victoryCells",
  shape: victoryCellRulesShape,
  presets: PRESETS,
  create: (stage, rules, saved) =>
    rules.enabled && rules.cellSize > 0 && stage.geometry
      ? new VictoryCells(stage, stage.geometry, rules, saved as SavedVictoryCells | undefined)
      : undefined,
};
