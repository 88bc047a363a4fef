import type { Game, Preset } from "../game.js";
import { GALCIV2_READINGS } from "./score/rules.js";

const presetOf = (reading: keyof typeof GALCIV2_READINGS): Preset => ({
  standings: { model: "galciv2", parts: {}, galciv2: GALCIV2_READINGS[reading] },
});

export const galciv2 = {
  id: "galciv2",
  title: "Galactic Civilizations II",
  clock: "turns",
  presets: {
    galciv2: presetOf("galciv2"),
    "galciv2-stardock": presetOf("galciv2-stardock"),
    "galciv2-legacy": presetOf("galciv2-legacy"),
  },
} satisfies Game;
