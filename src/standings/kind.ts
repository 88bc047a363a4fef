import type * as z from "zod/mini";
import { flagSetting, section } from "../model/settings.js";
import type { SystemKind } from "../model/system.js";

export const StandingsRules = section("Standings.", {
  enabled: flagSetting(true, "Whether the system runs."),
});
export type StandingsRules = z.output<typeof StandingsRules>;

export const standingsKind: SystemKind<StandingsRules> = {
  section: "standings",
  schema: StandingsRules,
  presets: {},
  create: () => undefined,
};
