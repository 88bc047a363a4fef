import type { SystemKind } from "../model/system.js";
import { PRESETS } from "./presets.js";
import { DirectorRules } from "./settings.js";

export { DirectorRules };

export const directorKind: SystemKind<DirectorRules> = {
  section: "director",
  schema: DirectorRules,
  presets: PRESETS,
  create: () => undefined,
};
