// A player's score on every past turn lies somewhere late in its record, as a list of (turn, score) in no order.

/**
 * The scores of the turns up to `turn`, oldest first: the longest list that holds each of its turns once and gives
 * `score` for this one. A colony's starts late. Empty if there is none.
 */
export function findScoreHistory(
  record: Uint8Array,
  startTurn: number,
  turn: number,
  score: number,
): number[] {
  const view = new DataView(record.buffer, record.byteOffset, record.length);
  // A real record needs a small part of this. It bounds the work on one that is all near misses.
  let pairsLeft = record.length;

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
  for (let at = 0; at + 12 <= record.length && longest.length < turns; at++) {
    const count = view.getInt32(at, true);
    if (count <= longest.length || count > turns || at + 4 + 8 * count > record.length) continue;
    if (view.getInt32(at + 4, true) > turn - count) longest = listAt(at + 4, count) ?? longest;
  }
  return longest;
}
