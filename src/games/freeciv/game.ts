import { idw } from "../any-game/influence-driven-war.js";
import type { Game, Preset } from "../game.js";

/** Freeciv rounds each division down on its own. Its older releases log, and score, only the first three. */
const PARTS = {
  population: "pop",
  technology: "2 * techs",
  wonders: "5 * wonders",
  unitsBuilt: "floor(optional(unitsbuilt) / 10)",
  unitsKilled: "floor(optional(unitskilled) / 3)",
  culture: "floor(optional(culture) / 50)",
  spaceship: "optional(spaceshipPoints)",
  other: "optional(otherPoints)",
};

/** A recording plays a turn in 4 seconds. Its wars go on for a hundred turns, so no fight holds the camera long. */
const DIRECTOR: Preset["director"] = {
  weights: {
    scaleCap: 20,
    hardMargin: 5,
    softMargin: 5,
    hardMaxWatch: 16,
    softMaxWatch: 12,
    coldSeconds: 4,
    holdLiveCombat: false,
  },
  // Cities decide this game, and few units die in it.
  highlights: { storyPercent: 5 },
  catalogue: {
    // The aftermath has told who won.
    war: { battle_won: { strength: 0 } },
    // The fall of a last city comes before the elimination that it causes.
    worldLog: { city_captured: { strength: 115, dwell: 4 }, city_razed: { strength: 115, dwell: 4 } },
    freeciv: {
      wonder: { strength: 90, arc: "wonder", label: "{player} builds {detail} in {place}", dwell: 4 },
      tech: { strength: 14, arc: "tech", label: "{player} learns {detail}", ttl: 4, dwell: 3 },
      nuke: { strength: 130, label: "{player} sets off a nuclear weapon", interrupt: true, dwell: 4 },
    },
  },
};

const preset: Preset = {
  // Before 3.2, Lua cannot read a tile's owner. A reach of 2 plots comes nearest to the borders in the game's saves,
  // and fading lets a captured city's land follow it within a few turns.
  influence: (defaults) => ({
    ...idw(defaults),
    sieges: false,
    cityCulturePerTurn: 1,
    cityRangeCulture: [0, 0],
    fadePercent: 20,
  }),
  // It counts heads, since what a unit costs grows sixteenfold through a game while a threshold stands still.
  // About three unanswered kills within a turn or two win a cell.
  victoryCells: (defaults) => ({
    ...defaults,
    weigh: "count",
    scalePerFrame: 0.8,
    subtractPerFrame: 0.02,
    deathFactor: 1,
    threshold: 2,
  }),
  standings: { model: "formula", parts: PARTS },
  director: DIRECTOR,
};

export const freeciv = {
  id: "freeciv",
  title: "Freeciv",
  clock: "turns",
  files: { what: "Scorelogs: the standings, turn by turn", endings: ".log" },
  presets: { freeciv: preset },
  startsFrom: "freeciv",
} satisfies Game;
