// How a dropped rule file finds the others that it needs. They have no folders, and come in no order.
import { type ReadRulesOptions, readLayer } from "../reading/read-rules.js";
import { isError } from "../rules/check-layers.js";
import { baseNameOf, isSameName } from "./file-names.js";
import type { Dropped } from "./worker/protocol.js";

export function readingOf({ name, bytes, encoding }: Dropped, beside: readonly Dropped[]): ReadRulesOptions {
  const include = (path: string) => beside.find((other) => isSameName(other.name, baseNameOf(path)))?.bytes;
  const errorsWith = (defines: Map<string, string>) =>
    readLayer(bytes, { include, encoding, defines: new Map(defines) }).diagnostics.filter(isError).length;
  const others = beside.filter((other) => other.name !== name && /\.ini$/i.test(other.name));
  const alone = others.length > 0 ? errorsWith(new Map()) : 0;
  if (alone === 0) return { name, encoding, include };

  // The others' #defines count only if they help, since a file may include them itself and would have them twice.
  const defines = new Map<string, string>();
  for (const other of others) readLayer(other.bytes, { include, defines, encoding: other.encoding });
  return errorsWith(defines) < alone ? { name, encoding, include, defines } : { name, encoding, include };
}
