import { type Diagnostic, InputError, refuse } from "../../model/diagnostics.js";
import { checkLayers, type WrittenLayer } from "../../rules/check-layers.js";
import type { Rules } from "../../rules/rules.js";
import { decodeText } from "../text.js";
import { readDefines } from "../../games/civ4/reader/defines.js";
import { Draft, MOST_RULE_BYTES } from "./layer-builder.js";
import { readIni } from "../../games/bfme/reader/ini.js";
import type { IniOptions } from "../../games/bfme/reader/ini-lines.js";
import { readJson } from "./json.js";

export const RULE_FORMATS = ["json", "ini", "xml"] as const;
export type RuleFormat = (typeof RULE_FORMATS)[number];

export interface ReadRulesOptions extends IniOptions {
  /** The file's name, for diagnostics. */
  readonly name?: string;
}

/**
 * Reads JSON, SAGE INI or Civ4 defines XML, told apart by content, as one layer: only what the file sets.
 * Throws an `InputError` with every problem in it.
 */
export function readRules(
  bytes: Uint8Array,
  options: ReadRulesOptions = {},
): { rules: Rules; diagnostics: Diagnostic[] } {
  const layer = readLayer(bytes, options);
  const { rules, diagnostics, advice } = checkLayers([layer]);
  if (!rules) throw new InputError([...diagnostics, ...advice]);
  return { rules: layer.settings, diagnostics: [...diagnostics, ...advice] };
}

/** As much of a file as can be read, with its problems. Its values are not yet checked. */
export function readLayer(file: Uint8Array | string, options: ReadRulesOptions = {}): WrittenLayer {
  return draftLayer(options.name, (draft) => {
    if (file.length > MOST_RULE_BYTES)
      refuse(
        "too-large",
        `The file is larger than the limit of ${MOST_RULE_BYTES} bytes for rules.`,
        draft.at(),
      );
    const text = typeof file === "string" ? file : decodeText(file);
    if (text.trim() === "") refuse("empty-file", "The file is empty.", draft.at());
    const format = formatOf(text);
    if (format === "json") readJson(text, draft);
    else if (format === "xml") readDefines(text, draft);
    else readIni(text, draft, options);
  });
}

/** Keeps what `fill` refuses among the layer's diagnostics, so that other layers can still be checked. */
export function draftLayer(name: string | undefined, fill: (draft: Draft) => void): WrittenLayer {
  const draft = new Draft(name);
  try {
    fill(draft);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const found of thrown.diagnostics) draft.report(found);
  }
  return draft.finish();
}

function formatOf(text: string): RuleFormat {
  // JSON and INI share the // comment, so the first line that is not one decides.
  const first = text.split(/[\r\n]/).find((line) => !/^\s*(\/\/|$)/.test(line)) ?? "";
  if (/^\s*</.test(first)) return "xml";
  if (/^\s*\/\*/.test(first) && !text.includes("{")) return "ini";
  return /^\s*([{"]|\/\*|\[(?![A-Za-z]))/.test(first) ? "json" : "ini";
}
