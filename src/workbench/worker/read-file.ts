import { type Civ4File, readCiv4 } from "../../games/civ4/reader/index.js";
import { civ4InputsOf } from "../../games/civ4/reader/inputs-of-any.js";
import type { MatchFile } from "../../formats/format.js";
import { isDamagedGzip } from "../../formats/gzip.js";
import { openingOf, peek } from "../../formats/open-file.js";
import { readMatch } from "../../formats/read-match.js";
import { readRules } from "../../formats/rules/read-rules.js";
import { type Diagnostic, InputError } from "../../model/diagnostics.js";
import type { Rules } from "../../rules/rules.js";
import { readingOf } from "../rule-reading.js";
import type { Dropped } from "./protocol.js";

export type Contents =
  | { readonly type: "match"; readonly match: MatchFile }
  | { readonly type: "civ4"; readonly file: Civ4File }
  | { readonly type: "rules"; readonly rules: Rules; readonly diagnostics: readonly Diagnostic[] };

/** Content decides what a file is. Its name only decides whose complaint to show when it is neither. */
export function readDropped({ name, bytes }: Dropped, beside: readonly Dropped[]): Contents {
  try {
    return { type: "match", match: readMatch(bytes, { name }) };
  } catch (notMatch) {
    if (!(notMatch instanceof InputError) || isDamagedGzip(notMatch)) throw notMatch;
    // What is wrong with a map is for the reader of maps to say.
    const isMap = notMatch.diagnostics.some(({ code }) => code === "civ4-map");
    const file = isMap ? readCiv4(bytes, { name }) : civ4InputsOf(bytes, [], name);
    if (file) return { type: "civ4", file };
    const opening = openingOf(peek(bytes));
    const namedAsRules =
      /\.(ini|inc|xml|jsonc?)(\.gz)?$/i.test(name) && !/"(warscore|players)"\s*:/.test(opening);
    try {
      const { rules, diagnostics } = readRules(bytes, readingOf({ name, bytes }, beside));
      if (namedAsRules || Object.keys(rules).length > 0) return { type: "rules", rules, diagnostics };
    } catch (notRules) {
      if (namedAsRules) throw notRules;
    }
    throw notMatch;
  }
}
