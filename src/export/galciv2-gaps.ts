import type { GalCiv2Turn } from "../games/galciv2/score/calculator.js";
import { everyTurn, MOST_TURNS } from "../games/galciv2/score/every-turn.js";
import { type Diagnostic, warning } from "../model/diagnostics.js";
import { formatNumber } from "./text.js";

/** A table cannot tell what happened on the turns that it leaves out. This says what hangs on them, from 1% of the score. */
export function checkGaps(
  given: readonly GalCiv2Turn[],
  totalOf: (turns: GalCiv2Turn[]) => number,
): Diagnostic[] {
  const rows = [...given].sort((a, b) => a.turn - b.turn);
  const [first] = rows;
  if (!first || rows.some(({ turn }) => turn > MOST_TURNS)) return [];
  const total = totalOf(rows);
  const unless = (turns: GalCiv2Turn[], supposing: string) => {
    const other = totalOf(turns);
    return Math.abs(other - total) > total / 100
      ? warning("missing-turns", `${supposing}, the score would be ${formatNumber(other)}.`)
      : [];
  };
  return [
    unless(
      first.turn > 1 ? [{ ...first, turn: 1 }, ...rows] : rows,
      `The turns before turn ${first.turn} are not given, and count as 0. Had they been like it`,
    ),
    unless(
      everyTurn(rows, "straight"),
      "Some turns are not given, so each value holds until the next. Had the curves run straight between them",
    ),
  ].flat();
}
