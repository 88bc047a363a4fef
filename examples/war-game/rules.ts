import type { Rules } from "warscore";
import fitted from "./odds.json" with { type: "json" };

export const TURNS = 240;

/** How this game is scored. The rules travel in the match's header, so its log needs nothing else. */
export const RULES: Rules = {
  extends: ["idw"],

  // Land follows culture wherever it is, so a won fight can claim it.
  influence: { ownership: "culture", combatBase: 6, cityRangeCulture: [0, 10, 60, 250, 900] },

  battles: { linkSeconds: 6, linkPlots: 5, maxRadiusPlots: 8, minDeaths: 4 },

  victoryCells: { cellSize: 8, secondGrid: true, deathFactor: 1, threshold: 3, majorUnitValue: 3 },

  // Land counts once it has been held for ten turns.
  standings: {
    model: "civ4",
    civ4: { endTurn: TURNS, landHeldTurns: 10, max: { population: 400, tech: 120, wonders: 60 } },
  },

  // What `warscore fit` learnt from this game's own matches.
  odds: fitted.odds as Rules["odds"],

  director: {
    camera: { viewport: [16, 11] },
    // The game's own moments. Fights, foundings, sieges and heroes are in the default catalogue.
    catalogue: {
      realm: {
        wonder: { strength: 58, arc: "wonder", visual: 0.8, label: "{player} raises {detail}" },
        fort: { strength: 36, arc: "works", dwell: 4, label: "{player} builds a fort" },
        march: { strength: 44, arc: "march", dwell: 4, label: "{subject} marches on {detail}" },
        wounded: { strength: 55, arc: "hero", dwell: 4, label: "{subject} is wounded and turns for home" },
      },
    },
  },
};
