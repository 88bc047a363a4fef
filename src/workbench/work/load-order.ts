// The order in which the games load their files. A drop has no folders and no order, so names must tell.
import { isSameName } from "../file-names.js";
import type { RuleLayer } from "./work.js";

/** For each game, its files from first to last. Of several patterns that fit a name, the last counts. */
const SERIES = [
  [/GlobalDefines.*\.xml/i, /GlobalDefinesAlt.*\.xml/i, /(_GlobalDefines|GlobalDefines_.*)\.xml/i],
  [/Default.*\.ini/i, /^(?!.*Default).*\.ini/i],
];

/** The layers as they came, except that each goes under whatever is loaded after it. */
export function inLoadOrder(layers: readonly RuleLayer[]): RuleLayer[] {
  const ordered: RuleLayer[] = [];
  for (const layer of layers) {
    const place = ordered.findIndex((other) => loadsBefore(layer, other));
    ordered.splice(place < 0 ? ordered.length : place, 0, layer);
  }
  return ordered;
}

function loadsBefore(a: RuleLayer, b: RuleLayer): boolean {
  // Presets are what files change. One on top would undo the changes that a downloaded file holds.
  if (!a.file || !b.file) return b.file !== undefined;
  if (includes(a, b) || includes(b, a)) return includes(b, a);
  if (isAltOf(a, b) || isAltOf(b, a)) return isAltOf(b, a);
  return SERIES.some((patterns) => {
    const rankOf = ({ name }: RuleLayer) => patterns.map((pattern) => pattern.test(name)).lastIndexOf(true);
    return rankOf(a) >= 0 && rankOf(a) < rankOf(b);
  });
}

function includes({ file }: RuleLayer, other: RuleLayer): boolean {
  return file?.includes?.some((name) => isSameName(name, other.name)) ?? false;
}

/** A pair that was saved under a mod's name, where `mod_GlobalDefines.xml` is no module's. */
function isAltOf({ name }: RuleLayer, other: RuleLayer): boolean {
  return isSameName(name, other.name.replace(/\.xml$/i, "Alt.xml")) && !isSameName(name, other.name);
}
