// The rules as files to download. Each is read back, and whatever would then differ from the page is named.
import { editEntry, editRules } from "../../reading/edit-rules.js";
import { formatRules, type RuleFormat } from "../../reading/format-rules.js";
import { readLayer } from "../../reading/read-rules.js";
import { isSettings, type Settings } from "../../model/shape.js";
import { differingPaths } from "../../formats/rules/paths.js";
import { type ResolvedRules, type RuleContext, type Rules, resolveRules } from "../../rules/rules.js";
import { withoutStandIn } from "../../rules/stand-in-score.js";
import { refusalOf } from "../refusals.js";
import { readingOf } from "../rule-reading.js";
import { titleOfSetting } from "../words.js";
import { type DroppedFile, droppedFilesOf } from "../work/dropped-files.js";
import {
  isOneValue,
  isSamePath,
  isWithin,
  keysAt,
  layerBetween,
  type Path,
  same,
  valueAt,
  withValue,
} from "../work/paths.js";
import { layersUnder, merged, type RuleStack, rulesIn, stackOf } from "../work/rule-stack.js";
import type { Tuning } from "../work/work.js";

/** What the page runs with. */
export interface InForce {
  readonly rules: ResolvedRules;
  readonly tuning: Tuning;
  readonly given: RuleStack;
  readonly header: RuleContext;
}

export interface RuleFile {
  readonly content: string | Uint8Array;
  /** The settings that would not come back from it, in the page's words. */
  readonly lacking: readonly string[];
}

/** JSON, which holds anything: every setting, or those that were typed or differ from the match's own. */
export function jsonFile({ rules, tuning, header }: InForce, holding: "changes" | "everything"): RuleFile {
  const own = resolveRules([], header).rules;
  const all = withoutStandIn(rules, own);
  const layer = holding === "everything" ? all : layerBetween(own, all, tuning.edits);
  return { content: formatRules(layer, "json").text, lacking: [] };
}

/** A game's file written from nothing, to be loaded alone. */
export function newFile({ rules, header }: InForce, format: RuleFormat): RuleFile {
  const { text } = formatRules(rules, format);
  const again = merged([readLayer(text).settings], header);
  return { content: text, lacking: differingPaths(rules, again).map(titleOfSetting) };
}

/**
 * A dropped file with the changes that it can hold, to be loaded in the place of the original. Throws an `InputError`
 * as `rules edit` would.
 */
export function editedFile({ tuning, given, header }: InForce, file: DroppedFile): RuleFile {
  const options = readingOf(file, droppedFilesOf(tuning.layers));
  const read = (bytes: Uint8Array) =>
    readLayer(bytes, { ...options, defines: new Map(options.defines) }).settings;
  let { bytes } = file;
  let edits: Settings = { ...tuning.edits };
  let cleared = [...tuning.removed];

  for (const { from, to } of tuning.renamed) {
    const isFree = isSamePath(from, to) || valueAt(read(bytes), to) === undefined;
    if (!isFree || !tuning.removed.some((path) => isSamePath(path, from))) continue;
    bytes = editEntry(bytes, from, to.at(-1), options);
    if (valueAt(read(bytes), to) === undefined) {
      // An entry whose new name the file cannot hold stays under its old one.
      cleared = cleared.filter((path) => !isSamePath(path, from));
      continue;
    }
    cleared.push(to);
    // What came along from the files is in those files already.
    for (const key of keysAt(edits, to)) {
      const values = tuning.layers.map(({ rules }) => valueAt(rules, [...from, key]));
      if (same(valueAt(edits, [...to, key]), values.filter((value) => value !== undefined).at(-1)))
        edits = withValue(edits, [...to, key], undefined);
    }
  }
  for (const { from, name } of staleEntries(read(bytes), tuning.edits, cleared))
    bytes = editEntry(bytes, from, name, options);

  const unheld = refusalOf(() => editRules(bytes, edits, options)).flatMap(({ code, at }) =>
    code === "cannot-hold" ? (at?.path ?? []) : [],
  );
  const held = omitting(edits, unheld);
  if (Object.keys(held).length > 0) ({ bytes } = editRules(bytes, held, options));

  const layers = rulesIn(layersUnder(tuning, given)).map((rules) =>
    rules === file.rules ? read(bytes) : rules,
  );
  const wanted = merged(rulesIn(stackOf(tuning, given)), header);
  return { content: bytes, lacking: differences(wanted, merged(layers, header), file, tuning.layers) };
}

/**
 * The entries of a file to take out, or to give another `name`. Within the `cleared` paths, and in a group that is
 * replaced whole, only what the edits hold may stay.
 */
function staleEntries(
  layer: Settings,
  edits: Rules,
  cleared: readonly Path[],
  path: Path = [],
): { from: Path; name?: string }[] {
  const [old, now] = [keysAt(layer, path), keysAt(edits, path)];
  const isReplaced = isOneValue(path) && valueAt(edits, path) !== undefined;
  let kept = 0;
  return old.flatMap((key) => {
    const from = [...path, key];
    const spelling = now.find((name) => isSamePath([...path, name], from));
    if (isReplaced) {
      // The parts of a score are its columns, in order, and a new entry can only be added last.
      const name = now[kept];
      const isRenamed = spelling === undefined && name !== undefined && !old.includes(name);
      if (name !== key && !isRenamed) return { from };
      kept++;
      return isRenamed ? { from, name } : staleEntries(layer, edits, [path], from);
    }
    const inner = staleEntries(layer, edits, cleared, from);
    if (spelling === key || !cleared.some((group) => isWithin(from, group))) return inner;
    return spelling === undefined ? { from } : [...inner, { from, name: spelling }];
  });
}

function differences(wanted: unknown, again: unknown, file: DroppedFile, layers: RuleStack): string[] {
  function named(what: string, path: Path): string {
    const setter = layers
      .filter(({ rules }) => rules !== file.rules && valueAt(rules, path) !== undefined)
      .at(-1);
    return setter ? `${what}: ${setter.name} sets it too, so download that as well` : what;
  }
  const surplus = (path: Path): Path[] =>
    valueAt(wanted, path) === undefined
      ? [path]
      : keysAt(again, path).flatMap((key) => surplus([...path, key]));
  return [
    ...differingPaths(wanted, again).map((path) => named(titleOfSetting(path), path.split("."))),
    ...surplus([]).map((path) => named(`The removal of ${titleOfSetting(path.join("."))}`, path)),
  ];
}

/** Without the values at these dotted paths, and any group that this leaves empty. */
function omitting(group: Settings, paths: readonly string[], prefix = ""): Settings {
  return Object.fromEntries(
    Object.entries(group).flatMap(([key, value]) => {
      if (paths.includes(prefix + key)) return [];
      if (!isSettings(value) || Object.keys(value).length === 0) return [[key, value]];
      const inner = omitting(value, paths, `${prefix}${key}.`);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }),
  );
}
