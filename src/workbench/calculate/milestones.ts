// GalCiv II curves from a few turns, typed or read from a table.
import type { GalCiv2Turn } from "../../games/galciv2/score/calculator.js";
import { checkTurn } from "../../games/galciv2/score/curve-checks.js";
import { GALCIV2_CURVES } from "../../games/galciv2/score/rules.js";
import { error, InputError, refuse } from "../../model/diagnostics.js";
import { LIMITS } from "../../model/limits.js";
import { errorsOf } from "../refusals.js";
import type { Milestone } from "../work/work.js";

/** An invented game, to type over. */
export const EXAMPLE: readonly Milestone[] = [
  { turn: "1", population: "5000", income: "20", military: "0", research: "10" },
  { turn: "48", population: "90000", income: "900", military: "200", research: "400" },
  { turn: "144", population: "900000", income: "40000", military: "150000", research: "20000" },
  { turn: "240", population: "2400000", income: "300000", military: "3000000", research: "45000" },
];

/** As a table with these cells is read: an empty one gives no value, and a row without a turn is left out. */
export function rowsOf(milestones: readonly Milestone[]): GalCiv2Turn[] {
  return milestones
    .filter(({ turn }) => turn !== "")
    .map((row) => ({
      turn: Number(row.turn),
      ...Object.fromEntries(
        GALCIV2_CURVES.flatMap((curve) => (row[curve] === "" ? [] : [[curve, Number(row[curve])]])),
      ),
    }));
}

/** In the order of their turns. Throws an `InputError` that names the row by its turn, since it has no line. */
export function checkedRows(rows: readonly GalCiv2Turn[]): GalCiv2Turn[] {
  if (rows.length === 0) refuse("bad-value", "Give at least one turn.");
  const sorted = [...rows].sort((a, b) => a.turn - b.turn);
  for (const [index, row] of sorted.entries()) {
    if (row.turn === sorted[index - 1]?.turn) refuse("duplicate-turn", `Turn ${row.turn} is given twice.`);
    try {
      checkTurn(row);
      if (row.turn > LIMITS.ticks) refuse("bad-value", `turn must be at most ${LIMITS.ticks}.`);
      const huge = GALCIV2_CURVES.find((curve) => (row[curve] ?? 0) > LIMITS.amount);
      if (huge) refuse("bad-value", `${huge} must be at most ${LIMITS.amount}.`);
    } catch (thrown) {
      throw new InputError(
        errorsOf(thrown).map(({ code, message }) =>
          error(code, `In the row of turn ${row.turn}, ${message}`),
        ),
      );
    }
  }
  return sorted;
}
