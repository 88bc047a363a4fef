// A player's score on every past turn lies somewhere late in its record.
import type { PlayerRecord } from "./player-section.js";
import { viewOf } from "../../../formats/bytes.js";

/** The score is the first of several histories: the economy's, industry's, agriculture's and more follow it. */
const LEAST_HISTORIES = 4;
/** Any few numbers might pass for a shorter array. */
const LEAST_ARRAY_TURNS = 3;

/** The scores of the turns up to `turn`, oldest first, ending on `score`. A colony's start late. Empty if none does. */
export function findScoreHistory(
  { bytes }: PlayerRecord,
  startTurn: number,
  turn: number,
  score: number,
  fellOn: number | undefined,
): number[] {
  const view = viewOf(bytes);
  const pairs = findPairs(view, startTurn, turn, score);
  if (pairs.length > turn - startTurn) return pairs;
  const array = fellOn === undefined ? findArray(view, turn, score) : findArray(view, fellOn);
  if (array.length <= pairs.length) return pairs;
  return Array.from({ length: turn - startTurn + 1 }, (_, index) => array[startTurn + index] ?? score);
}

/** AdvCiv keeps an array from turn 0, which may lack the present turn, and which stops when its player falls. */
function findArray(view: DataView, turn: number, score?: number): number[] {
  const int = (at: number) => (at + 4 <= view.byteLength ? view.getInt32(at, true) : -1);
  const least = Math.max(LEAST_ARRAY_TURNS, turn);
  for (let at = 0; at + 4 <= view.byteLength; at++) {
    const count = int(at);
    if (count < least || count > turn + 1) continue;
    const last = int(at + 4 * count);
    if (score === undefined ? last < 0 : last !== score) continue;
    let [next, found] = [at, 0];
    for (; found < LEAST_HISTORIES && int(next) >= least && Math.abs(int(next) - count) <= 1; found++)
      next += 4 + 4 * int(next);
    if (found < LEAST_HISTORIES) continue;
    return Array.from({ length: count }, (_, index) => int(at + 4 + 4 * index));
  }
  return [];
}

/** The game's own is a list of (turn, score) in no order: the longest that holds each of its turns once. */
function findPairs(view: DataView, startTurn: number, turn: number, score: number): number[] {
  // A real record needs a small part of this. It bounds the work on one that is all near misses.
  let pairsLeft = view.byteLength;

  function listAt(start: number, count: number): number[] | undefined {
    const first = turn - count + 1;
    const scores = new Map<number, number>();
    for (let at = start; scores.size < count; at += 8) {
      const when = view.getInt32(at, true);
      if (pairsLeft-- <= 0 || when < first || when > turn || scores.has(when)) return undefined;
      scores.set(when, view.getInt32(at + 4, true));
    }
    if (scores.get(turn) !== score) return undefined;
    return Array.from({ length: count }, (_, index) => scores.get(first + index) ?? 0);
  }

  const turns = turn - startTurn + 1;
  let longest: number[] = [];
  for (let at = 0; at + 12 <= view.byteLength && longest.length < turns; at++) {
    const count = view.getInt32(at, true);
    if (count <= longest.length || count > turns || at + 4 + 8 * count > view.byteLength) continue;
    if (view.getInt32(at + 4, true) > turn - count) longest = listAt(at + 4, count) ?? longest;
  }
  return longest;
}
