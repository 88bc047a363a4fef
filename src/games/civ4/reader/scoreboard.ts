// The scoreboard that the game stored. It is the one part of a body that proves its own place, since its ranks and
// scores must agree, so the rest of a save is found from it and checked against it.
import { attempt, Cursor, expectLayout } from "./cursor.js";

export interface Scoreboard {
  /** By slot. The last slot is the barbarians'. */
  readonly scores: readonly number[];
  readonly teamScores: readonly number[];
  /** Where in the body the script data before it begins. */
  readonly scriptAt: number;
  readonly end: number;
}

export const MOST_POINTS = 1e8;
export const LEAST_SLOTS = 19;
export const MOST_SLOTS = 128;
const STOCK_SCRIPT_AT = 121;
/** What a mod may add before the script data. */
const MOST_ADDED_BYTES = 256;

/** AdvCiv puts this byte before each array, and gives a rank one byte. */
const FILLED = 1;

export function findScoreboard(body: Uint8Array): Scoreboard | undefined {
  for (let scriptAt = STOCK_SCRIPT_AT; scriptAt <= STOCK_SCRIPT_AT + MOST_ADDED_BYTES; scriptAt++) {
    const cursor = new Cursor(body, scriptAt);
    if (attempt(() => cursor.take(cursor.int32())) === undefined) continue;
    const start = cursor.offset;
    for (const packed of [false, true]) {
      cursor.offset = start;
      const slots = attempt(() => countSlots(cursor, packed));
      if (slots === undefined) continue;
      cursor.offset = start;
      const read = () => readRanked(cursor, slots, packed);
      const found = attempt(() => ({ scores: read(), teamScores: read() }));
      if (found) return { ...found, scriptAt, end: cursor.offset };
    }
  }
  return undefined;
}

/** The first array names every slot once, and then has an unused entry for the barbarians'. */
function countSlots(cursor: Cursor, packed: boolean): number {
  if (packed) cursor.skip(1);
  const seen = new Set<number>();
  for (;;) {
    const slot = packed ? cursor.int8() : cursor.int32();
    if (slot < 0 || slot >= MOST_SLOTS || seen.has(slot)) break;
    seen.add(slot);
  }
  expectLayout(seen.size + 1 >= LEAST_SLOTS);
  return seen.size + 1;
}

/** Who has each rank, each slot's rank, and each slot's score. */
function readRanked(cursor: Cursor, slots: number, packed: boolean): number[] {
  function array(read: () => number): number[] {
    if (packed) expectLayout(cursor.int8() === FILLED);
    return cursor.repeat(slots, read);
  }
  const ranks = () => array(() => (packed ? cursor.int8() : cursor.int32())).slice(0, -1);
  const [order, rankOf] = [ranks(), ranks()];
  const scores = array(() => cursor.between(-MOST_POINTS, MOST_POINTS));
  const ranked = order.map((slot) => scores[slot] ?? 0);
  expectLayout(order.every((slot, rank) => rankOf[slot] === rank));
  expectLayout(ranked.every((score, rank) => score <= (ranked[rank - 1] ?? score)));
  return scores;
}
