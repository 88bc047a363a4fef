import type * as z from "zod/mini";
import { flagSetting, section } from "../model/settings.js";
import type { SystemKind } from "../model/system.js";

export const DirectorRules = section("Director.", { enabled: flagSetting(true, "Whether the system runs.") });
export type DirectorRules = z.output<typeof DirectorRules>;

export const directorKind: SystemKind<DirectorRules> = {
  section: "director",
  schema: DirectorRules,
  presets: {},
  create: () => undefined,
};
