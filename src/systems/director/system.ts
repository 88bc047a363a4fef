import type { SystemKind } from "../../pipeline/system.js";
import { checkDirectorRules } from "./check.js";
import { Director, type SavedDirector } from "../../director/director.js";
import { PRESETS } from "../../director/presets.js";
import { directorRulesShape } from "./settings.generated.js";
import type { DirectorRules } from "./settings.js";

export type { DirectorRules };

export const directorKind: SystemKind<DirectorRules, Director> = {
  section: "director",
  shape: directorRulesShape,
  presets: PRESETS,
  check: checkDirectorRules,
  create: (stage, rules, saved) =>
    rules.enabled && stage.geometry
      ? new Director(stage, stage.geometry, rules, saved as SavedDirector | undefined)
      : undefined,
};
