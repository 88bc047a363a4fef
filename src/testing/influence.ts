// Small matches for the tests of influence. `w` wins and `l` loses, at [4, 4] of a 9 by 9 map unless told otherwise.
import { createInfluence } from "../entries/influence.js";

export const PLAYERS = [{ id: "w" }, { id: "l" }, { id: "third" }, { id: "horde", role: "barbarian" }];

export function start(preset = "default", influence = {}, header = {}) {
  return createInfluence(
    { warscore: 1, map: { width: 9, height: 9 }, players: PLAYERS, ...header },
    { extends: [preset], influence },
  );
}

export function culture(amount, rest = {}) {
  return { t: 0, type: "culture", at: [4, 4], player: "l", amount, ...rest };
}

export function kill(killer = {}, rest = {}) {
  return {
    t: 0,
    type: "death",
    at: [4, 4],
    owner: "l",
    killer: { player: "w", at: [3, 4], ...killer },
    ...rest,
  };
}

export function pillage(rest = {}) {
  return { t: 0, type: "pillage", at: [4, 4], player: "w", owner: "l", ...rest };
}

export function city(rest = {}) {
  return { t: 0, type: "city", change: "founded", city: "Ur", at: [4, 4], player: "l", ...rest };
}

/** Row by row. */
export function plotsOf(width, height) {
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
}
