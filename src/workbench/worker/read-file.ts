import { type Civ4File, readCiv4 } from "../../games/civ4/reader/index.js";
import { civ4InputsOf } from "../../reading/civ4-inputs.js";
import type { MatchFile } from "../../formats/format.js";
import { isDamagedGzip } from "../../formats/gzip.js";
import { openingOf, peek } from "../../formats/open-file.js";
import { readMatch } from "../../reading/read-match.js";
import { readRules } from "../../reading/read-rules.js";
import { InputError } from "../../model/diagnostics.js";
import { pack } from "../base64.js";
import { baseNameOf, isSameName } from "../file-names.js";
import { refusalOf } from "../refusals.js";
import { readingOf } from "../rule-reading.js";
import { droppedFilesOf } from "../work/dropped-files.js";
import { same } from "../work/paths.js";
import type { RuleStack } from "../work/rule-stack.js";
import type { RuleLayer } from "../work/work.js";
import type { Dropped } from "./protocol.js";

type Contents =
  | { readonly type: "match"; readonly match: MatchFile }
  | { readonly type: "civ4"; readonly file: Civ4File }
  | { readonly type: "rules"; readonly layer: RuleLayer };

/** What a drop holds besides rules, and the layers that it adds or changes. */
export function readDrop(files: readonly Dropped[], stack: RuleStack) {
  const before = droppedFilesOf(stack);
  const staying = before.filter(({ name }) => !files.some((file) => isSameName(file.name, name)));
  const beside = [...files, ...staying];
  // The order within a drop is an accident of how it was picked. JSON is warscore's own, and goes over a game's files.
  const sortKey = ({ name }: Dropped) => `${Number(/\.jsonc?(\.gz)?$/i.test(name))}${name.toLowerCase()}`;
  const read = [...files]
    .sort((a, b) => Number(sortKey(a) > sortKey(b)) - Number(sortKey(a) < sortKey(b)))
    .map((file) => ({ ...file, ...readDropped(file, beside) }));
  // An earlier file may include one of these, or use its defines. One that has lost those stays as it was read.
  const changed = staying
    .filter((file) => file.format === "ini" && refusalOf(() => layerOf(file, before)).length === 0)
    .flatMap((file) => {
      const layer = layerOf(file, beside);
      return same(layer.rules, file.rules) ? [] : layer;
    });
  return {
    layers: [...read.flatMap((file) => (file.type === "rules" ? file.layer : [])), ...changed],
    others: read.filter((file) => file.type !== "rules"),
  };
}

function layerOf(file: Dropped, beside: readonly Dropped[]): RuleLayer {
  const options = readingOf(file, beside);
  const includes = new Set<string>();
  function include(path: string) {
    includes.add(baseNameOf(path));
    return options.include?.(path);
  }
  const { rules, diagnostics } = readRules(file.bytes, { ...options, include });
  return {
    name: file.name,
    rules,
    file: { packed: pack(file.bytes), encoding: file.encoding, notes: diagnostics, includes: [...includes] },
  };
}

/** Content decides what a file is. Its name only decides whose complaint to show when it is neither. */
function readDropped({ name, bytes, encoding }: Dropped, beside: readonly Dropped[]): Contents {
  try {
    return { type: "match", match: readMatch(bytes, { name, encoding }) };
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
      const layer = layerOf({ name, bytes, encoding }, beside);
      if (namedAsRules || Object.keys(layer.rules).length > 0) return { type: "rules", layer };
    } catch (notRules) {
      if (namedAsRules) throw notRules;
    }
    throw notMatch;
  }
}
