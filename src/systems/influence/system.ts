import { hasMap, type SystemKind } from "../../pipeline/system.js";
import { type InfluenceHistory, recordInfluence } from "./history.js";
import { Influence, type SavedInfluence } from "./influence.js";
import { type InfluenceQueries, influenceQueries } from "./queries.js";
import { influenceRulesShape } from "./settings.generated.js";
import type { InfluenceRules } from "./settings.js";

export const influenceSystem: SystemKind<
  "influence",
  InfluenceRules,
  Influence,
  InfluenceQueries,
  InfluenceHistory
> = {
  section: "influence",
  needs: [],
  keys: ["territory", "sieges"],
  shape: influenceRulesShape,
  create: (context, rules, saved) =>
    hasMap(context) ? new Influence(context, rules, saved as SavedInfluence | undefined) : undefined,
  queries: influenceQueries,
  recorder: (_, context) => recordInfluence(context),
};
