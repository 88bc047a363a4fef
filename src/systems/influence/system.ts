import type { SystemKind } from "../../pipeline/system.js";
import { Influence, type SavedInfluence } from "./influence.js";
import { INFLUENCE_PRESETS } from "../../influence/presets.js";
import { influenceRulesShape } from "./settings.generated.js";
import type { InfluenceRules } from "./settings.js";

export type { InfluenceRules };

export const influenceKind: SystemKind<InfluenceRules, Influence> = {
  section: "influence",
  shape: influenceRulesShape,
  presets: INFLUENCE_PRESETS,
  create: (stage, rules, saved) =>
    rules.enabled && stage.geometry
      ? new Influence(stage, stage.geometry, rules, saved as SavedInfluence | undefined)
      : undefined,
};
