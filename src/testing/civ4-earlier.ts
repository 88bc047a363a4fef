import { civ4Save, MID_GAME } from "./civ4-save.js";

/**
 * `MID_GAME` as it stood on turn 60, before the Zulus fell and Mansa Musa submitted. The save was made between the
 * capture of Nobamba and its razing. By hand:
 * Gandhi: 1400 + 500 + 239 + 16 = 2155. Mansa Musa: 1000 + 250 + 179 + 16 = 1445. Shaka: 400 + 100 + 119 + 0 = 619.
 */
export const TURN_60 = {
  turn: 60,
  players: [
    { own: [14, 10, 40, 5], score: 2155 },
    { own: [10, 5, 30, 5], score: 1445, master: undefined, since: undefined },
    { own: [4, 2, 20, 0], score: 619, alive: true },
  ].map((then, id) => ({
    ...MID_GAME.players[id],
    ...then,
    history: [...MID_GAME.players[id].history.slice(0, 60), then.score],
  })),
  messages: MID_GAME.messages.slice(
    0,
    MID_GAME.messages.findIndex(({ text }) => text?.includes("razed")),
  ),
};

export const earlierSave = (changes = {}) => civ4Save({ ...TURN_60, ...changes });
