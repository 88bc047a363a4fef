import { InputError } from "../model/diagnostics.js";
import { resolveRules, type Rules } from "../rules/rules.js";
import type { Civ4File } from "../games/civ4/reader/inputs.js";
import { readCiv4 } from "../games/civ4/reader/read-civ4.js";
import { civ4Layer } from "../games/civ4/choices.js";
import type { Civ4Rules } from "../games/civ4/score/index.js";

/** The game's stock rules, then the file's own, then `layers`. */
export function civ4RulesOf(layers: readonly Rules[], file?: Civ4File): Civ4Rules {
  const all = file ? [civ4Layer(file.rules), ...layers] : layers;
  return resolveRules(all, { game: "civ4", clock: "turns" }).rules.standings.civ4;
}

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
