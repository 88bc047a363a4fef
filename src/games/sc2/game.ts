import { broadcast } from "../any-game/camera-styles.js";
import type { Game, Preset } from "../game.js";
import { SC2_CATALOGUE } from "./catalogue.js";

/**
 * What a player has now, in minerals plus gas, and a premium on supply. Of the two, cost alone flatters Protoss and
 * supply alone flatters Zerg. The premium is the only fitted number: docs/starcraft2.md gives the method.
 * The statistics are optional because the oldest replays have none, and their reader says so.
 */
const STANDINGS: Preset["standings"] = {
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

const preset: Preset = {
  // With turns of 15 seconds, a town hall reaches 3 plots at once and 8 after five minutes. Fading lets the land
  // follow the halls that stand and the last minute's kills, rather than the whole match's history.
  influence: (defaults) => ({
    ...defaults,
    plotScale: 6,
    sieges: false,
    combatBase: 7,
    radius: 3,
    distanceFactor: 0.15,
    cityCulturePerTurn: 3,
    cityRangeCulture: [0, 0, 0, 6, 12, 24, 39, 60],
    fadePercent: 15,
  }),
  // Also where the armies cannot be read: the land is only a model, and says nothing true of who is advancing.
  wars: { frontsFrom: "armies" },
  battles: { minValue: 500, namedCities: false },
  // A Zergling is no Ultralisk, so this game counts what units cost. docs/victory-cells.md has the measurements.
  victoryCells: (defaults) => ({
    ...defaults,
    cellSize: 32,
    weigh: "value",
    scalePerFrame: 0.993,
    subtractPerFrame: 0.05,
    deathFactor: 1.5,
    threshold: 350,
    cellRatio: 1.5,
  }),
  standings: STANDINGS,
  director(defaults) {
    const { weights, story, camera } = broadcast(defaults);
    return {
      weights: { ...weights, scaleUnit: 25, heatHalfLife: 1.5 },
      story: { ...story, parkSeconds: 12 },
      namedCities: false,
      camera: {
        ...camera,
        // A replay pays nothing for a long look-ahead, and it tells where the armies are heading.
        lookaheadSeconds: 15,
        viewport: [28, 20],
        activityWeights: { birth: 0.6, building: 0.5, "town-hall": 0.4, city: 0.3 },
      },
      catalogue: SC2_CATALOGUE,
    };
  },
};

export const sc2 = {
  id: "sc2",
  title: "StarCraft II",
  files: { what: "Replays: battles, army value and a director’s cut", endings: ".SC2Replay" },
  presets: { sc2: preset },
  startsFrom: "sc2",
  recordedByEachPlayer: true,
} satisfies Game;
