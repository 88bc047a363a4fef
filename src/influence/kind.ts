import type { SystemKind } from "../model/system.js";
import { INFLUENCE_PRESETS, InfluenceRules } from "./rules.js";

export { InfluenceRules };

export const influenceKind: SystemKind<InfluenceRules> = {
  section: "influence",
  schema: InfluenceRules,
  presets: INFLUENCE_PRESETS,
  create: () => undefined,
};
