import type * as z from "zod/mini";
import { flagSetting, section } from "../../model/settings.js";
import type { SystemKind } from "../../model/system.js";

export const VictoryCellRules = section("VictoryCell.", {
  enabled: flagSetting(true, "Whether the system runs."),
});
export type VictoryCellRules = z.output<typeof VictoryCellRules>;

export const victoryCellsKind: SystemKind<VictoryCellRules> = {
  section: "victoryCells",
  schema: VictoryCellRules,
  presets: {},
  create: () => undefined,
};
