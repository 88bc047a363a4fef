import { recordedBorders } from "../any-game/recorded-borders.js";
import type { Game, Preset } from "../game.js";
import { CIV4_CATALOGUE } from "./catalogue.js";

const preset: Preset = {
  influence: recordedBorders,
  // Its borders also move in peace, and a save tells of no kills: a war shows in its declaration, or a city stormed.
  wars: { declarations: ["war", "city_captured"], treaties: ["peace"], quietTurns: 40 },
  standings: { model: "civ4", parts: {} },
  director: { catalogue: CIV4_CATALOGUE },
};

export const civ4 = {
  id: "civ4",
  title: "Civilization IV",
  clock: "turns",
  files: { what: "Saves: the game’s history, and what a win is worth", endings: ".CivBeyondSwordSave" },
  presets: { civ4: preset },
  startsFrom: "civ4",
  // The title that a save is given has its last year.
  titleTellsLength: true,
} satisfies Game;
