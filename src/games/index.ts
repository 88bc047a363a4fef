import { zeroAd } from "./0ad/game.js";
import { CAMERA_STYLES } from "./any-game/camera-styles.js";
import { INFLUENCE_DRIVEN_WAR } from "./any-game/influence-driven-war.js";
import { territory } from "./any-game/territory.js";
import { bfme } from "./bfme/game.js";
import { civ4 } from "./civ4/game.js";
import { freeciv } from "./freeciv/game.js";
import { galciv2 } from "./galciv2/game.js";
import type { Game, Preset } from "./game.js";
import { sc2 } from "./sc2/game.js";

const LISTED = [sc2, civ4, freeciv, galciv2, bfme, zeroAd] as const;

const FOR_ANY_GAME = { territory, ...INFLUENCE_DRIVEN_WAR, ...CAMERA_STYLES };

type KeysOfEach<Union> = Union extends unknown ? keyof Union : never;

export type PresetName =
  "default" | KeysOfEach<(typeof LISTED)[number]["presets"]> | keyof typeof FOR_ANY_GAME;

export const GAMES: readonly Game[] = LISTED;

/** All but `default`. */
export const PRESETS: readonly (readonly [string, Preset])[] = [
  ...GAMES.flatMap(({ presets }) => Object.entries(presets)),
  ...Object.entries(FOR_ANY_GAME),
];

export function gameOf(id: string | null | undefined): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function titleWithoutSpoilers({
  game,
  title,
}: Record<"game" | "title", string | null>): string | null {
  return gameOf(game)?.titleTellsLength ? null : title;
}
