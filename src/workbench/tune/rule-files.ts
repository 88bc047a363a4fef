// The rules as files to download, each with what it lacks.
import { editRules } from "../../formats/rules/edit-rules.js";
import { formatRules, type RuleFormat } from "../../formats/rules/format-rules.js";
import { isSettings, type Settings } from "../../model/shape.js";
import { differingPaths } from "../../rules/paths.js";
import type { ResolvedRules } from "../../rules/rules.js";
import { refusalOf } from "../refusals.js";
import { readingOf } from "../rule-reading.js";
import { titleOfSetting } from "../words.js";
import { type Path, valueAt } from "../work/paths.js";
import type { DroppedFile } from "../work/dropped-files.js";
import { holds } from "../work/rule-stack.js";
import type { Tuning } from "../work/work.js";

export interface RuleFile {
  readonly content: string | Uint8Array;
  /** The changes that it does not hold, in the page's words. */
  readonly lacking: readonly string[];
}

const PARTS = ["standings", "parts"];

/** A file written from nothing. A setting that has the match's own value is not missed. */
export function newFile(rules: ResolvedRules, own: ResolvedRules, format: RuleFormat): RuleFile {
  const { text, omitted } = formatRules(rules, format);
  const changed = differingPaths(rules, own);
  return { content: text, lacking: omitted.filter((path) => changed.includes(path)).map(titleOfSetting) };
}

/** A dropped file with the edits that it can hold, as `rules edit` makes it. Throws an `InputError` as that would. */
export function editedFile(
  { name, rules, bytes }: DroppedFile,
  { edits, removed }: Tuning,
  beside: readonly DroppedFile[],
): RuleFile {
  const options = readingOf({ name, bytes }, beside);
  const unheld = refusalOf(() => editRules(bytes, edits, options)).flatMap(({ code, at }) =>
    code === "cannot-hold" ? (at?.path ?? []) : [],
  );
  const held = omitting({ ...edits }, unheld);
  // An edit changes and adds entries, but takes none out.
  const parts = valueAt(held, PARTS);
  const oldParts = Object.keys((parts && valueAt(rules, PARTS)) ?? {}).map((part): Path => [...PARTS, part]);
  const remaining = [...removed, ...oldParts].filter((path) => holds(rules, path) && !holds(held, path));
  return {
    content: Object.keys(held).length > 0 ? editRules(bytes, held, options).bytes : bytes,
    lacking: [
      ...unheld.map(titleOfSetting),
      ...remaining.map((path) => `The removal of ${titleOfSetting(path.join("."))}`),
    ],
  };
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
