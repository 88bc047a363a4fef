import type { Layer } from "../../model/settings.js";
import type { StandingsRules } from "../score-models.js";

/**
 * What a player has now, in minerals plus gas, and a premium on supply. Of the two, cost alone flatters Protoss and
 * supply alone flatters Zerg. The premium is the only fitted number: docs/starcraft2.md gives the method.
 * The statistics are optional because the oldest replays have none, and their reader says so.
 */
export const SC2_STANDINGS: Layer<StandingsRules> = {
  model: "formula",
  parts: {
    army: "max(0, optional(armyValue))",
    economy: "max(0, optional(economyValue))",
    technology: "max(0, optional(technologyValue))",
    production: "max(0, optional(productionValue))",
    supply: "80 * optional(supply)",
  },
  // Each round of production nudges an even game by a few percent.
  lead: { marginPercent: 5, holdSeconds: 10 },
};
