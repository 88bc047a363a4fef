// The turns that a table of curves leaves out.
import { refuse } from "../../../model/diagnostics.js";
import type { GalCiv2Turn } from "./calculator.js";
import { GALCIV2_CURVES, type GalCiv2Curve } from "./rules.js";

/** What the curves do between two given turns. */
export type Between = "level" | "straight";

/** Over 400 years of the game. */
export const MOST_TURNS = 20_000;

/** Every turn from the first row to the last. A curve is 0 before its first value, and level after its last. */
export function everyTurn(rows: readonly GalCiv2Turn[], between: Between): GalCiv2Turn[] {
  const [first, last] = [rows[0]?.turn ?? 1, rows.at(-1)?.turn ?? 1];
  if (last > MOST_TURNS) refuse("bad-value", `The curves run straight only up to turn ${MOST_TURNS}.`);
  const valuesOf = (curve: GalCiv2Curve) => {
    const given = rows.flatMap(({ turn, [curve]: value }) => (value === undefined ? [] : { turn, value }));
    const values = new Array<number>(last + 1).fill(0);
    for (const [index, from] of given.entries()) {
      const to = given[index + 1] ?? { turn: last + 1, value: from.value };
      const rise = between === "straight" ? to.value - from.value : 0;
      for (let turn = from.turn; turn < to.turn; turn++)
        values[turn] = from.value + (rise * (turn - from.turn)) / (to.turn - from.turn);
    }
    return [curve, values] as const;
  };
  const curves = GALCIV2_CURVES.map(valuesOf);
  return Array.from({ length: last - first + 1 }, (_, step) => ({
    turn: first + step,
    ...Object.fromEntries(curves.map(([curve, values]) => [curve, values[first + step]])),
  }));
}
