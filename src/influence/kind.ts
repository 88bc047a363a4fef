import type * as z from "zod/mini";
import { flagSetting, section } from "../model/settings.js";
import type { SystemKind } from "../model/system.js";

export const InfluenceRules = section("Influence.", {
  enabled: flagSetting(true, "Whether the system runs."),
});
export type InfluenceRules = z.output<typeof InfluenceRules>;

export const influenceKind: SystemKind<InfluenceRules> = {
  section: "influence",
  schema: InfluenceRules,
  presets: {},
  create: () => undefined,
};
