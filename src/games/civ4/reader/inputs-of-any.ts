import { InputError } from "../../../model/diagnostics.js";
import type { Rules } from "../../../rules/rules.js";
import { civ4RulesOf } from "../choices.js";
import type { Civ4File } from "./inputs.js";
import { readCiv4 } from "./read-civ4.js";

/** What a file of any kind gives the Civ4 calculator under some layers of rules, or `undefined` if nothing. */
export function civ4InputsOf(
  stored: Uint8Array,
  layers: readonly Rules[],
  name?: string,
): Civ4File | undefined {
  try {
    return readCiv4(stored, { name, rules: civ4RulesOf(layers) });
  } catch (thrown) {
    if (thrown instanceof InputError) return undefined;
    throw thrown;
  }
}
