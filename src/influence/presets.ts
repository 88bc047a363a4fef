import type { Presets } from "../model/layering.js";
import { defaultsOf } from "../model/shape.js";
import { influenceRulesShape } from "../systems/influence/settings.generated.js";
import type { InfluenceRules } from "../systems/influence/settings.js";

// Each preset states every key, since it may be laid over any other.
const DEFAULTS = defaultsOf(influenceRulesShape);
const IDW = { ...DEFAULTS, ownership: "city-range", cityCulturePerTurn: 0 } as const;
const RECORDED = {
  ...DEFAULTS,
  ownership: "recorded",
  emission: false,
  transfers: false,
  sieges: false,
} as const;

export const INFLUENCE_PRESETS: Presets<InfluenceRules> = {
  idw: IDW,
  "idw-shipped": { ...IDW, arithmetic: "shipped", militia: false },
  civ4: RECORDED,
  // Lua cannot read a tile's owner. A reach of 2 plots comes nearest to the borders in the game's saves, and fading
  // lets a captured city's land follow it within a few turns.
  freeciv: { ...IDW, sieges: false, cityCulturePerTurn: 1, cityRangeCulture: [0, 0], fadePercent: 20 },
  // With turns of 15 seconds, a town hall reaches 3 plots at once and 8 after five minutes. Fading lets the front
  // follow the halls that stand and the last minute's kills, rather than the whole match's history.
  sc2: {
    ...DEFAULTS,
    plotScale: 6,
    sieges: false,
    combatBase: 7,
    radius: 3,
    distanceFactor: 0.15,
    cityCulturePerTurn: 3,
    cityRangeCulture: [0, 0, 0, 6, 12, 24, 39, 60],
    fadePercent: 15,
  },
};
