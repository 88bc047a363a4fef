// Each preset states every key, since it may be laid over any other. The mod is played on the game's own plots.
import type { InfluenceRules } from "../../systems/influence/settings.js";
import type { Preset } from "../game.js";

export function idw(defaults: InfluenceRules): InfluenceRules {
  return { ...defaults, ownership: "city-range", cityCulturePerTurn: 0 };
}

export const INFLUENCE_DRIVEN_WAR = {
  idw: { plotSize: 1, influence: idw },
  "idw-shipped": {
    plotSize: 1,
    influence: (defaults) => ({ ...idw(defaults), arithmetic: "shipped", militia: false }),
  },
} satisfies Record<string, Preset>;
