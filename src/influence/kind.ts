import type { SystemKind } from "../model/system.js";
import { Influence, type SavedInfluence } from "./influence.js";
import { INFLUENCE_PRESETS, InfluenceRules } from "./rules.js";

export { InfluenceRules };

export const influenceKind: SystemKind<InfluenceRules, Influence> = {
  section: "influence",
  schema: InfluenceRules,
  presets: INFLUENCE_PRESETS,
  create: (stage, rules, saved) =>
    rules.enabled && stage.geometry
      ? new Influence(stage, stage.geometry, rules, saved as SavedInfluence | undefined)
      : undefined,
};
