import { editIni, removeFromIni, renameInIni } from "../games/bfme/reader/ini-edit.js";
import { editDefines } from "../games/civ4/reader/defines-edit.js";
import { type Diagnostic, error, InputError, quote, refuse } from "../model/diagnostics.js";
import { isSettings, type Settings } from "../model/shape.js";
import { mergeSettings } from "../pipeline/layering.js";
import { checkLayers, isError } from "../rules/check-layers.js";
import { canonicalPath, differingPaths, leavesOf, settingsIn } from "../formats/rules/paths.js";
import { BUILT_IN, type Rules, wholeEngine } from "../rules/rules.js";
import { isPacked } from "../formats/open-file.js";
import { EditedText, insertion } from "../formats/rules/edited-text.js";
import { editJson, removeFromJson, renameInJson } from "../formats/rules/json-edit.js";
import type { WrittenLayer } from "../formats/rules/layer-builder.js";
import { inFile } from "../formats/problems.js";
import { encodingOfRules, formatOf, type ReadRulesOptions, readLayer, readRules } from "./read-rules.js";

const EDITORS = { json: editJson, ini: editIni, xml: editDefines };

/** Mistakes within one value, which a change may well be meant to mend. */
const MENDABLE = new Set(["bad-number", "bad-arithmetic", "missing-value"]);

/**
 * A JSON, INI or XML rule file with the values of `changes`, and every other byte as it was. A missing entry is added.
 * Throws an `InputError` if the format cannot hold a change, or if `readRules` would refuse the result.
 */
export function editRules(
  bytes: Uint8Array,
  changes: Rules,
  options: ReadRulesOptions = {},
): { bytes: Uint8Array; diagnostics: Diagnostic[] } {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("editRules takes a file's bytes, as a Uint8Array.");
  return inFile(options.name, () => {
    if (!isSettings(changes))
      refuse("bad-value", `The changes are ${quote(changes)}; they must be an object.`);
    // As they would merge, with one entry for all the spellings of a faction.
    const canonical = mergeSettings(BUILT_IN, {}, changes);
    return edit(bytes, JSON.parse(JSON.stringify(canonical, onlyJson)) as Settings, options);
  });
}

/**
 * A sound rule file in which the entry at `keys` has another name, or is gone if there is no `name`. It is as it was if
 * it has no such entry or cannot hold the name. Defines XML has no entries that their user names.
 */
export function editEntry(
  bytes: Uint8Array,
  keys: readonly string[],
  name: string | undefined,
  options: ReadRulesOptions,
): Uint8Array {
  const file = opened(bytes, options);
  const { text } = file;
  const format = formatOf(text);
  if (format === "json")
    file.apply(name === undefined ? removeFromJson(text, keys) : renameInJson(text, keys, name));
  if (format === "ini")
    file.apply(
      name === undefined ? removeFromIni(text, keys, options) : renameInIni(text, keys, name, options),
    );
  // An empty file would be refused.
  if (file.text.trim() === "") file.apply([insertion(0, "; This file sets nothing.")]);
  return file.bytes;
}

function opened(bytes: Uint8Array, options: ReadRulesOptions): EditedText {
  if (isPacked(bytes)) refuse("cannot-hold", "A packed file cannot keep its other bytes. Unpack it first.");
  return new EditedText(bytes, encodingOfRules(bytes, options));
}

function onlyJson(key: string, value: unknown): unknown {
  const fits =
    typeof value === "number" ? Number.isFinite(value) : /^(string|boolean|object)$/.test(typeof value);
  return fits ? value : refuse("bad-value", `${key} is ${quote(value)}; it must be a value that JSON has.`);
}

function edit(bytes: Uint8Array, changes: Settings, options: ReadRulesOptions): ReturnType<typeof editRules> {
  const file = opened(bytes, options);
  // Each reading adds the file's own defines to the map.
  const reading = () => ({ ...options, defines: new Map(options.defines) });
  const before = readLayer(bytes, reading());
  if (before.diagnostics.some((found) => isError(found) && !MENDABLE.has(found.code)))
    throw new InputError(before.diagnostics);

  const format = formatOf(file.text);
  const differing = new Set(differingPaths(changes, before.settings));
  // A value that is right already keeps its spelling, unless it only reads so after being brought into range.
  for (const [keys, value] of settingsIn(changes))
    if (differing.has(keys.join(".")) || before.diagnostics.some((found) => isAbout(found, before, keys)))
      file.apply(EDITORS[format](file.text, keys, value, options));

  // Reading the result back is the one test of what it holds that cannot drift from the editors.
  const lost = differingPaths(changes, readLayer(file.bytes, reading()).settings);
  if (lost.length === 0)
    return { bytes: file.bytes, diagnostics: readRules(file.bytes, reading()).diagnostics };
  const values = leavesOf(changes);
  const cannotHold = (path: string) => {
    const message = `This ${format.toUpperCase()} file cannot hold ${path} = ${quote(values.get(path))}. Put it in a JSON rule file, and give that after this one.`;
    return error("cannot-hold", message, { path });
  };
  const layer = { name: "changes", settings: changes, places: new Map(), diagnostics: [] };
  const mistakes = checkLayers([layer], undefined, wholeEngine(options)).diagnostics.filter(isError);
  throw new InputError(mistakes.length > 0 ? mistakes : lost.map(cannotHold));
}

/** Whether the reader had something to say about the line of a setting. */
function isAbout({ at }: Diagnostic, { places }: WrittenLayer, keys: readonly string[]): boolean {
  return at?.line !== undefined && at.line === places.get(canonicalPath(keys.join(".")))?.key.line;
}
