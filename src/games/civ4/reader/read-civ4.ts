import { locate, locateError, refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import type { Layer } from "../../../model/settings.js";
import { Civ4Rules } from "../score/settings.js";
import { decodeText } from "../../../formats/text.js";
import { isReplay, saveVersionOf } from "./container.js";
import type { Civ4File } from "./inputs.js";
import { readSave } from "../../../formats/civ4/save.js";
import { inputsOfSave } from "./save-inputs.js";
import { inputsOfMap, isWorldBuilder } from "./world-builder.js";

export interface ReadCiv4Options {
  /** The file's name, for diagnostics. */
  readonly name?: string;
  /** A mod's settings, as in `standings.civ4`. They decide a map's maxima, and a save's scores may add up under them. */
  readonly rules?: Layer<Civ4Rules>;
}

export function checkedRules(rules: Layer<Civ4Rules> = {}): Civ4Rules {
  return parseOrRefuse(Civ4Rules, rules, "The rules");
}

export function refuseReplay(): never {
  return refuse(
    "civ4-replay",
    "This looks like a Civilization IV Hall of Fame replay, which cannot be read. Use a .CivBeyondSwordSave from the same game: it holds the same history, and the parts of each score too.",
  );
}

/** A save or a WorldBuilder map as the inputs of `scoreCiv4` and `planCiv4`. Throws an `InputError` if it is neither. */
export function readCiv4(bytes: Uint8Array, { name, rules }: ReadCiv4Options = {}): Civ4File {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("readCiv4 takes a file's bytes, as a Uint8Array.");
  const checked = checkedRules(rules);
  if (name === undefined) return readUnnamed(bytes, checked);
  try {
    const file = readUnnamed(bytes, checked);
    return { ...file, diagnostics: locate(file.diagnostics, { file: name }) };
  } catch (thrown) {
    throw locateError(thrown, { file: name });
  }
}

function readUnnamed(bytes: Uint8Array, rules: Civ4Rules): Civ4File {
  if (bytes.length > LIMITS.fileBytes)
    refuse("too-large", `The file is over the limit of ${LIMITS.fileBytes} bytes.`);
  if (bytes.length === 0) refuse("empty-file", "The file is empty.");
  // An unmodded save under a mod's rules is a fair question, so the stock rules may confirm it too.
  if (saveVersionOf(bytes) !== undefined) return inputsOfSave(readSave(bytes), [rules, checkedRules()]);
  if (isReplay(bytes)) refuseReplay();
  const text = decodeText(bytes);
  if (isWorldBuilder(text)) return inputsOfMap(text, rules);
  return refuse(
    "unknown-format",
    "This is not a Civilization IV save (.CivBeyondSwordSave) or map (.CivBeyondSwordWBSave).",
  );
}
