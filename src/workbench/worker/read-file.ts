import { civ4InputsOf } from "../../games/civ4/reader/inputs-of-any.js";
import type { MatchFile } from "../../formats/format.js";
import { readMatch } from "../../formats/read-match.js";
import { readRules } from "../../formats/rules/read-rules.js";
import { type Diagnostic, InputError, refuse } from "../../model/diagnostics.js";
import { LIMITS } from "../../model/limits.js";
import type { Rules } from "../../rules/rules.js";

import { baseNameOf } from "../file-names.js";

export interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Contents =
  | { readonly type: "match"; readonly match: MatchFile }
  | { readonly type: "civ4" }
  | { readonly type: "rules"; readonly rules: Rules; readonly diagnostics: readonly Diagnostic[] };

export async function load(file: File): Promise<Dropped> {
  const at = { file: file.name };
  if (file.size > LIMITS.fileBytes)
    refuse("too-large", `The file has ${file.size} bytes; the limit is ${LIMITS.fileBytes}.`, at);
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuse("cannot-read", "Cannot read it: it is a folder, or it has moved.", at));
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

/** Content decides what a file is. Its name only decides whose complaint to show when it is neither. */
export function readDropped({ name, bytes }: Dropped, beside: readonly Dropped[]): Contents {
  try {
    return { type: "match", match: readMatch(bytes, { name }) };
  } catch (notMatch) {
    if (!(notMatch instanceof InputError)) throw notMatch;
    if (civ4InputsOf(bytes, [])) return { type: "civ4" };
    const opening = new TextDecoder().decode(bytes.subarray(0, 4096));
    const namedAsRules = /\.(ini|inc|xml|jsonc?)$/i.test(name) && !/"(warscore|players)"\s*:/.test(opening);
    try {
      const include = (path: string) =>
        beside.find((other) => other.name.toLowerCase() === baseNameOf(path).toLowerCase())?.bytes;
      const { rules, diagnostics } = readRules(bytes, { name, include });
      if (namedAsRules || Object.keys(rules).length > 0) return { type: "rules", rules, diagnostics };
    } catch (notRules) {
      if (namedAsRules) throw notRules;
    }
    throw notMatch;
  }
}
