import type { InfluenceRules } from "../../systems/influence/settings.js";

/** For a game that states its own borders, so that nothing need be modelled. */
export function recordedBorders(defaults: InfluenceRules): InfluenceRules {
  return { ...defaults, ownership: "recorded", emission: false, transfers: false, sieges: false };
}
