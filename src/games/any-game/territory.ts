// For games of troops and tiles, whose logs say who holds each plot.
import type { Preset } from "../game.js";
import { recordedBorders } from "./recorded-borders.js";
import { TERRITORY_DIRECTOR } from "./territory-director.js";

/** Distances are stated for a map of this side, and amounts as shares of what the match has seen lately. */
const MAP_PLOTS = 250;

export const territory: Preset = {
  influence: recordedBorders,
  battles: (defaults) => ({
    ...defaults,
    linkSeconds: 5,
    linkPlots: 8,
    maxSeconds: 30,
    maxRadiusPlots: 30,
    growBeyondPlots: MAP_PLOTS,
    minDeaths: 0,
    minSharePercent: 1,
    groundPercent: 100,
  }),
  victoryCells: (defaults) => ({
    ...defaults,
    cellSize: 16,
    growBeyondPlots: MAP_PLOTS,
    weigh: "ground",
    deathFactor: 1,
    threshold: 5,
  }),
  wars: { quietSeconds: 30, advanceSeconds: 5, lossesCount: false },
  // Hundreds start level, and a lead of a moment is no news.
  standings: { model: "formula", parts: { land: "land" }, lead: { holdSeconds: 2 } },
  director: TERRITORY_DIRECTOR,
};
