import type { Layer } from "../model/settings.js";
import type { StandingsRules } from "./kind.js";

export const SC2_STANDINGS: Layer<StandingsRules> = {
  model: "formula",
  parts: { supply: "optional(supply)" },
};
