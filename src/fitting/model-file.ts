// The rule file that `fit` writes.
import { readFileSync, statSync } from "node:fs";
import { refuse } from "../model/diagnostics.js";
import { isSettings } from "../model/shape.js";
import type { OddsModel } from "../systems/odds/settings.js";
import { onFile } from "../node/file-error.js";

/** Far more than any model, and little to read. */
const MOST_BYTES = 4 * 1024 * 1024;

/** JSON with each list on one line. */
export function formatModel(model: OddsModel): string {
  const text = JSON.stringify({ odds: { model } }, null, 2);
  return `${text.replace(/\[\n[^\]]*?\n *\]/g, (list) => list.replace(/(,?)\n */g, (_, comma: string) => comma && ", "))}\n`;
}

/** Throws unless `out` is new, empty or an earlier model. So none of the folder's matches is ever replaced, nor other rules. */
export function checkReplaceable(out: string): void {
  onFile("write", out, () => {
    const found = statSync(out, { throwIfNoEntry: false });
    if (!found) return;
    if (found.size > MOST_BYTES || (found.size > 0 && !holdsOnlyModel(readFileSync(out, "utf8"))))
      refuse("output-exists", "It holds something other than a fitted model. Give another --out.", {
        file: out,
      });
  });
}

function holdsOnlyModel(text: string): boolean {
  const only = (value: unknown, key: string) =>
    isSettings(value) && Object.keys(value).length === 1 ? value[key] : undefined;
  try {
    return isSettings(only(only(JSON.parse(text), "odds"), "model"));
  } catch {
    return false;
  }
}
