import * as z from "zod/mini";
import {
  choiceSetting,
  flagSetting,
  numberIn,
  numberSetting,
  section,
  setting,
} from "../../model/settings.js";

const FACTOR = { max: 1e6 };
const PERCENT = { above: 0, max: 1e6, unit: "%" };
const MOST_PLOTS = 32;

export const InfluenceRules = section("Culture on plots, moved by fights, and the borders that follow it.", {
  enabled: flagSetting(true, "Whether culture is modelled. Recorded territory counts either way."),
  plotScale: numberSetting(1, "The side of one of its plots.", {
    min: 1,
    max: 1e6,
    whole: true,
    unit: "plots",
  }),
  ownership: choiceSetting(
    ["culture", "city-range", "recorded"],
    "culture",
    "A plot goes to the most culture, to the most with a city in range, or only as territory events say.",
  ),
  arithmetic: choiceSetting(
    ["described", "shipped"],
    "described",
    "Follow the mod's description, or its code: two float32 passes.",
  ),

  transfers: flagSetting(true, "Whether kills and pillage move culture."),
  combatBase: numberSetting(4, "A kill moves this times the root of the loser's culture.", FACTOR),
  lastCityDefenderMultiplier: numberSetting(2.5, "For killing a city's last defender.", FACTOR),
  fortMultiplier: numberSetting(2, "For killing a fort's last defender; as shipped, any other.", FACTOR),
  experienceFactor: numberSetting(0.03, "Bonus per point of experience; as shipped, always 0.01.", FACTOR),
  warlordMultiplier: numberSetting(1.3, "For a killer with a warlord.", FACTOR),
  radius: numberSetting(2, "Reach around each fighter; if negative, none.", {
    min: -MOST_PLOTS,
    max: MOST_PLOTS,
    whole: true,
    unit: "plots",
  }),
  distanceFactor: numberSetting(0.2, "Weight lost per plot of distance.", FACTOR),
  winnerPlotMultiplier: numberSetting(1, "For the area around the winner.", FACTOR),
  loserPlotMultiplier: numberSetting(1, "For the area around the loser.", FACTOR),
  cityPlotMultiplier: numberSetting(1, "For a city's own plot, when militia is off.", FACTOR),
  noBarbarianInfluence: flagSetting(false, "Barbarians' fights and pillage move nothing."),
  noNavalInfluence: flagSetting(false, "Ships' kills and pillage move nothing."),
  pillage: flagSetting(true, "Whether pillage moves culture."),
  pillageBase: numberSetting(2, "Pillage moves this times the root of the owner's culture.", FACTOR),
  speedPercent: numberSetting(100, "Game speed: quick 66 (67 as shipped), epic 150, marathon 300.", PERCENT),
  eraPercent: numberSetting(100, "The starting era's building cost.", PERCENT),

  sieges: flagSetting(true, "Whether a city's last defender's death gives militia or city-falls."),
  militia: flagSetting(true, "Whether a city that resists drafts militia."),
  militiaMinPopulation: numberSetting(2, "The smallest city that drafts; never under 2.", { whole: true }),
  militiaStrength: numberSetting(0.25, "A militia's share of full health.", { max: 1 }),
  militiaAngerMultiplier: numberSetting(0.5, "Its share of a draft's anger.", FACTOR),
  draftAngerTurns: numberSetting(10, "A draft's anger at normal speed.", { unit: "turns" }),

  emission: flagSetting(true, "Whether cities emit culture."),
  cityCulturePerTurn: numberSetting(2, "For a city that states none."),
  cityRangeCulture: setting(
    z.array(numberIn({ max: 1e15 })).check(z.maxLength(MOST_PLOTS)),
    [0, 10, 100, 500, 5000, 50000],
    "A city's range is how many of these its culture has reached, at normal speed.",
  ),
  fadePercent: numberSetting(0, "Plot culture lost each turn.", { max: 100, unit: "%" }),
  quietTurns: numberSetting(300, "Emission and fading pause after this long with no event.", {
    min: 1,
    max: 10_000,
    whole: true,
    unit: "turns",
  }),
});
export type InfluenceRules = z.output<typeof InfluenceRules>;
