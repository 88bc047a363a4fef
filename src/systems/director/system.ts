import type { SystemKind } from "../../pipeline/system.js";
import { checkDirectorRules } from "./check.js";
import { Director, type SavedDirector } from "./director.js";
import { type DirectorHistory, recordDirector } from "./history.js";
import { type DirectorQueries, directorQueries } from "./queries.js";
import { directorRulesShape } from "./settings.generated.js";
import type { DirectorRules } from "./settings.js";

export const directorSystem: SystemKind<
  "director",
  DirectorRules,
  Director,
  DirectorQueries,
  DirectorHistory
> = {
  section: "director",
  needs: ["odds", "wars"],
  keys: ["shots", "highlights"],
  shape: directorRulesShape,
  check: checkDirectorRules,
  create: (context, rules, saved) =>
    rules.enabled && context.geometry
      ? new Director(context, context.geometry, rules, saved as SavedDirector | undefined)
      : undefined,
  queries: directorQueries,
  recorder: (_, context, rules) => recordDirector(context, rules),
};
