import type * as z from "zod/mini";
import { flagSetting, section } from "../model/settings.js";
import type { SystemKind } from "../model/system.js";

export const BattleRules = section("Battle.", { enabled: flagSetting(true, "Whether the system runs.") });
export type BattleRules = z.output<typeof BattleRules>;

export const battlesKind: SystemKind<BattleRules> = {
  section: "battles",
  schema: BattleRules,
  presets: {},
  create: () => undefined,
};
