import { InputError } from "../../../model/diagnostics.js";
import { type Rules, resolveRules } from "../../../rules/rules.js";
import { gunzip, isGzip } from "../../../formats/gzip.js";
import type { Civ4File } from "./inputs.js";
import { readCiv4 } from "./read-civ4.js";

/** What a file of any kind gives the Civ4 calculator under some layers of rules, or `undefined` if nothing. */
export function civ4InputsOf(stored: Uint8Array, layers: readonly Rules[]): Civ4File | undefined {
  try {
    const { civ4 } = resolveRules(layers, { game: "civ4", clock: "turns" }).rules.standings;
    return readCiv4(isGzip(stored) ? gunzip(stored).bytes : stored, { rules: civ4 });
  } catch (thrown) {
    if (thrown instanceof InputError) return undefined;
    throw thrown;
  }
}
