import type { Presets } from "../model/layering.js";
import { GALCIV2_READINGS } from "../games/galciv2/score/rules.js";
import type { StandingsRules } from "../systems/standings/check.js";
import { SC2_STANDINGS } from "../games/sc2/standings.js";

/** Only what the engine keeps itself, so that any log ranks. A loss counts half, so that an even trade beats hiding. */
export const DEFAULT_PARTS = {
  destroyed: "killedValue",
  lost: "-lostValue / 2",
  land: "land",
  battles: "5 * battlesWon",
};

/** Freeciv rounds each division down on its own. Its older releases log, and score, only the first three. */
const FREECIV_PARTS = {
  population: "pop",
  technology: "2 * techs",
  wonders: "5 * wonders",
  unitsBuilt: "floor(optional(unitsbuilt) / 10)",
  unitsKilled: "floor(optional(unitskilled) / 3)",
  culture: "floor(optional(culture) / 50)",
  spaceship: "optional(spaceshipPoints)",
};

const galciv2 = (name: keyof typeof GALCIV2_READINGS) =>
  ({ model: "galciv2", parts: {}, galciv2: GALCIV2_READINGS[name] }) as const;

export const STANDINGS_PRESETS: Presets<StandingsRules> = {
  sc2: SC2_STANDINGS,
  civ4: { model: "civ4", parts: {} },
  freeciv: { model: "formula", parts: FREECIV_PARTS },
  galciv2: galciv2("galciv2"),
  "galciv2-stardock": galciv2("galciv2-stardock"),
  "galciv2-legacy": galciv2("galciv2-legacy"),
};
