import { broadcast } from "../any-game/camera-styles.js";
import { recordedBorders } from "../any-game/recorded-borders.js";
import type { Game, Preset } from "../game.js";
import { CATALOGUE } from "./catalogue.js";

const preset: Preset = {
  // Places are in metres, and the game's borders follow squares of 8.
  plotSize: 8,
  influence: recordedBorders,
  standings: {
    model: "formula",
    parts: {
      economy: "economy",
      military: "military",
      // As in the game's `calculateScoreTeam`. Where a file lacks the team's, the best of its players' is the least it can be.
      exploration: "team(exploration, optional(teamExploration, exploration))",
    },
    // Statistics come every 10 s, and scouting alone moves an early score by several percent.
    lead: { marginPercent: 5, holdSeconds: 20 },
  },
  battles: { minValue: 500, namedCities: false },
  // Soldiers fall slowly, so the counts have worn away before a rout reaches the default margin.
  victoryCells: { cellSize: 10, threshold: 3, deathFactor: 1.5 },
  director(defaults) {
    const { weights, story, camera } = broadcast(defaults);
    return {
      namedCities: false,
      // A view in three dimensions takes longer to read than a map, so its shots are longer. One attack is worth about 10.
      weights: {
        ...weights,
        scaleUnit: 10,
        minShotSeconds: 4,
        hardMargin: 4,
        softMargin: 4,
        coldSeconds: 6,
        // Borders follow buildings, not armies: the land around a razed house goes back to whoever is being routed.
        borderSwingPlots: 1000,
      },
      story: { ...story, parkSeconds: 12, aftermathSeconds: 4 },
      camera: {
        ...camera,
        // Every other turn of the game.
        tickSeconds: 0.4,
        lookaheadSeconds: 12,
        // It fits within the game's default view at 16:9.
        viewport: [16, 11],
        activityHalfLife: 8,
        // The recorder weighs marching, gathering and construction by heads.
        activityWeights: {
          unit: 0,
          gather: 0.02,
          construction: 0.02,
          march: 0.1,
          building: 1,
          training: 0.5,
        },
      },
      catalogue: CATALOGUE,
    };
  },
};

export const zeroAd = {
  id: "0ad",
  title: "0 A.D.",
  files: { what: "Replays: the scores, and the result", endings: "metadata.json" },
  presets: { "0ad": preset },
  startsFrom: "0ad",
  recordedByEachPlayer: true,
} satisfies Game;
