import { refuse } from "../../../model/diagnostics.js";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import type { Layer } from "../../../model/settings.js";
import { Civ4Rules } from "../score/settings.js";
import { type OpenedFile, openingOf, type ReadOptions } from "../../../formats/open-file.js";
import { decodeText } from "../../../formats/text.js";
import { isZip } from "../../../formats/zip.js";
import { openFileOrZip, type Wish } from "../../../formats/zipped-file.js";
import { isReplay, saveVersionOf } from "./container.js";
import { historyOf } from "./history.js";
import type { Civ4File } from "./inputs.js";
import { readSave } from "./save.js";
import { inputsOfSave } from "./save-inputs.js";
import { inputsOfMap, isWorldBuilder } from "./world-builder.js";

export interface ReadCiv4Options extends ReadOptions {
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

/** A save or a WorldBuilder map, gzipped or not, as the inputs of `scoreCiv4` and `planCiv4`. Throws an `InputError` if it is neither. The ending of a map's `name` chooses its edition. */
export function readCiv4(bytes: Uint8Array, options: ReadCiv4Options = {}): Civ4File {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("readCiv4 takes a file's bytes, as a Uint8Array.");
  const rules = checkedRules(options.rules);
  // A map's extension tells its edition.
  return openFileOrZip(bytes, isSaveOrMap, options, (unpacked, file, name) =>
    inputsOf(unpacked, file, rules, name),
  );
}

function isSaveOrMap(opening: Uint8Array): Wish {
  if (isZip(opening)) return false;
  return saveVersionOf(opening) !== undefined || (isWorldBuilder(openingOf(opening)) && "if-alone");
}

function inputsOf(bytes: Uint8Array, file: OpenedFile, rules: Civ4Rules, name?: string): Civ4File {
  if (bytes.length === 0) refuse("empty-file", "The file is empty.");
  if (saveVersionOf(bytes) !== undefined) {
    const save = readSave(bytes);
    // An unmodded save under a mod's rules is a fair question, so the stock rules may confirm it too.
    const inputs = inputsOfSave(save, [rules, checkedRules()]);
    return { ...inputs, history: historyOf(save, inputs.players) };
  }
  if (isReplay(bytes)) refuseReplay();
  // The game writes a map in Latin-1 (CvWBDesc.py), though some mods change that.
  const text = decodeText(bytes, file.encoding ?? "windows-1252");
  if (isWorldBuilder(text)) return inputsOfMap(text, rules, name);
  return refuse(
    "unknown-format",
    "This is not a Civilization IV save (.CivBeyondSwordSave) or map (.CivBeyondSwordWBSave).",
  );
}
