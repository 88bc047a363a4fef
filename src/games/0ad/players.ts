// 0 A.D.'s players as people name them. The reader of metadata.json and the recorder in the game share this.
import type { Player } from "../../model/header.js";

/** A player as the game has it. Its place in the list is its number, and Gaia is 0. */
export interface GamePlayer {
  readonly name: string;
  readonly civ: string;
  /** From 0, or -1 without a team. */
  readonly team: number;
  /** Each from 0 to 1. */
  readonly color?: { readonly r: number; readonly g: number; readonly b: number };
  readonly isAi: boolean;
  readonly isRemoved?: boolean;
}

/** A place in the match's setup. */
export interface Slot {
  readonly AI?: unknown;
  /** From 0.28: nobody plays in it. The game keeps its number, and has it defeated before the first turn. */
  readonly Removed?: unknown;
}

/** `count` has Gaia in it. The game puts Gaia at the head of `slots` only once the match has begun. */
export function slotOf(player: number, count: number, slots: readonly (Slot | null)[] = []) {
  const slot = slots[player - count + slots.length];
  return { isAi: Boolean(slot?.AI), isRemoved: Boolean(slot?.Removed) };
}

/** The people, and their land, which stands in for a player who has no name. */
const CIVILIZATIONS = new Map<string, readonly [people: string, land: string]>([
  ["athen", ["Athenians", "Athens"]],
  ["brit", ["Britons", "Britain"]],
  ["cart", ["Carthaginians", "Carthage"]],
  ["gaul", ["Gauls", "Gaul"]],
  ["germ", ["Germans", "Germania"]],
  ["han", ["Han", "China"]],
  ["iber", ["Iberians", "Iberia"]],
  ["kush", ["Kushites", "Kush"]],
  ["mace", ["Macedonians", "Macedon"]],
  ["maur", ["Mauryas", "Magadha"]],
  ["pers", ["Persians", "Persia"]],
  ["ptol", ["Ptolemies", "Egypt"]],
  ["rome", ["Romans", "Rome"]],
  ["sele", ["Seleucids", "Syria"]],
  ["spart", ["Spartans", "Sparta"]],
]);

/** The lobby adds a player's rating to their name. */
const RATING = / \(\d+\)$/;
const NO_NAME = /^(anonymous|Player \d+|)$/;

/** Under Last Man Standing a team is only a first alliance: one player wins, and its team-mates are defeated. */
export function hasTeams(settings: {
  readonly LockTeams?: unknown;
  readonly LastManStanding?: unknown;
}): boolean {
  return Boolean(settings.LockTeams) || !settings.LastManStanding;
}

export const idOf = (player: number): string => `p${player}`;

/** Gaia and then those who play. */
export function playersOf(players: readonly GamePlayer[]): Player[] {
  const handles = players.map(({ name }) => name.replace(RATING, "").trim().replace(NO_NAME, ""));
  const names = players.map(({ civ, isRemoved }, player) =>
    isRemoved ? "" : handles[player] || (CIVILIZATIONS.get(civ)?.[1] ?? `Player ${player}`),
  );
  return players.flatMap(({ civ, team, color, isAi, isRemoved }, player): Player | [] => {
    if (player === 0) return { id: idOf(0), name: "Gaia", role: "barbarian" };
    if (isRemoved) return [];
    const [name = "", handle] = [names[player], handles[player]];
    return {
      id: idOf(player),
      name: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${player}`,
      faction: CIVILIZATIONS.get(civ)?.[0] ?? civ,
      ...(team >= 0 && { team: `Team ${team + 1}` }),
      ...(color && { color: `#${[color.r, color.g, color.b].map(hexOf).join("")}` }),
      // An AI draws a new name for each match.
      ...(handle && !isAi ? { account: handle } : {}),
    };
  });
}

function hexOf(share: number): string {
  const byte = Math.max(0, Math.min(255, Math.round(share * 255)));
  return byte.toString(16).padStart(2, "0");
}
