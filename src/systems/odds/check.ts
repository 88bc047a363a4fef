// Problems of a model that no one setting shows.
import { type Diagnostic, error } from "../../model/diagnostics.js";
import { checkFormula } from "../standings/formula/check.js";
import type { OddsRules } from "./settings.js";

/** An analysis holds a series for each term of each player. */
export const MOST_TERMS = 100;

export function checkOddsRules({ model }: OddsRules): Diagnostic[] {
  if (!model) return [];
  const { times } = model;
  const terms = Object.entries(model.terms);
  const found: Diagnostic[] = [];
  const must = (holds: boolean, key: string, wanted: string) =>
    holds ||
    found.push(error("bad-value", `odds.model.${key} must ${wanted}.`, { path: `odds.model.${key}` }));
  must(
    times.every((time, index) => time > (times[index - 1] ?? -Infinity)),
    "times",
    "rise",
  );
  must(terms.length <= MOST_TERMS, "terms", `be at most ${MOST_TERMS}`);
  for (const [name, { formula, weights }] of terms.slice(0, MOST_TERMS)) {
    must(
      weights.length === times.length,
      `terms.${name}.weights`,
      "have a number for each of odds.model.times",
    );
    const path = `odds.model.terms.${name}.formula`;
    for (const { code, message, at: { column = 1 } = {} } of checkFormula(formula).diagnostics)
      found.push(error(code, `${path}, column ${column}: ${message}`, { path, column }));
  }
  return found;
}
