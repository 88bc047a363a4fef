// What is wrong with a player's curves. The command line and the workbench both ask here.
import { type Diagnostic, type Place, quote, refuse, warning } from "../../../model/diagnostics.js";
import type { GalCiv2Turn } from "./calculator.js";
import { GALCIV2_CURVES } from "./rules.js";

/** A warning for each curve that is not among a table's `statistics`. Throws an `InputError` if none is. */
export function checkColumns(statistics: readonly string[]): Diagnostic[] {
  const lacking = GALCIV2_CURVES.filter((curve) => !statistics.includes(curve));
  if (lacking.length === GALCIV2_CURVES.length)
    refuse("missing-statistic", `The table has numbers in none of the columns ${GALCIV2_CURVES.join(", ")}.`);
  return lacking.map((curve) =>
    warning(
      "missing-statistic",
      `The table has no numbers for ${quote(curve)}, so it counts as 0. It has ${statistics.join(", ")}.`,
    ),
  );
}

export function checkTurn(row: GalCiv2Turn, at?: Place): GalCiv2Turn {
  const { turn } = row;
  if (!Number.isInteger(turn) || turn < 1)
    refuse("bad-value", `turn is ${turn}; the model counts whole turns from 1.`, at);
  for (const curve of GALCIV2_CURVES) {
    const value = row[curve] ?? 0;
    if (value < 0) refuse("bad-value", `${curve} is ${value}; it must be at least 0.`, at);
  }
  return row;
}
