import type { SystemKind } from "../../pipeline/system.js";
import { checkOddsRules } from "./check.js";
import { type OddsKeys, recordOdds } from "./history.js";
import { Odds, type SavedOdds } from "./odds.js";
import { type OddsQueries, oddsQueries } from "./queries.js";
import { oddsRulesShape } from "./settings.generated.js";
import type { OddsRules } from "./settings.js";

export const oddsSystem: SystemKind<"odds", OddsRules, Odds, OddsQueries, OddsKeys> = {
  section: "odds",
  needs: ["standings"],
  keys: ["odds"],
  shape: oddsRulesShape,
  merging: { model: "replace-whole" },
  check: checkOddsRules,
  create: (context, rules, saved) =>
    rules.enabled && rules.model
      ? new Odds(context, rules, rules.model, saved as SavedOdds | undefined)
      : undefined,
  queries: oddsQueries,
  recorder: recordOdds,
};
