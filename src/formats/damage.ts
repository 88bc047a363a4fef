// Only a reader knows whether it speaks of a file that is cut short or damaged, or of an odd but whole one.
import type { Diagnostic } from "../model/diagnostics.js";

/** A symbol, so that it follows a diagnostic that is given a place, and stays out of all JSON. */
const DAMAGE = Symbol("damage");

/** For a reader that goes on though part of its file is lost. */
export function asDamage(diagnostic: Diagnostic): Diagnostic {
  return Object.assign({ [DAMAGE]: true }, diagnostic);
}

export function isDamage(diagnostic: Diagnostic): boolean {
  return DAMAGE in diagnostic;
}
