import type { SystemKind } from "../../pipeline/system.js";
import { PRESETS } from "../../games/bfme/game.js";
import { victoryCellRulesShape } from "../../systems/victory-cells/settings.generated.js";
import type { VictoryCellRules } from "../../systems/victory-cells/settings.js";
import { type SavedVictoryCells, VictoryCells } from "../../systems/victory-cells/victory-cells.js";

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
