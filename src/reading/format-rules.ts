import { quote, refuse } from "../model/diagnostics.js";
import { mergeSettings } from "../pipeline/layering.js";
import { differingPaths } from "../formats/rules/paths.js";
import { BUILT_IN, type Rules } from "../rules/rules.js";
import { formatDefines } from "../games/civ4/reader/defines.js";
import { formatIni } from "../games/bfme/reader/ini.js";
import { RULE_FORMATS, type RuleFormat, readLayer } from "./read-rules.js";

export type { RuleFormat };

export interface FormattedRules {
  readonly text: string;
  /** The paths of the settings that the format cannot hold. All others read back equal. */
  readonly omitted: string[];
}

const WRITERS: Record<RuleFormat, (rules: Rules) => string> = {
  json: (rules) => `${JSON.stringify(rules, null, 2)}\n`,
  ini: formatIni,
  xml: formatDefines,
};

/** Writes one layer, or resolved rules, as a file that `readRules` reads. */
export function formatRules(rules: Rules, format: RuleFormat = "json"): FormattedRules {
  if (!RULE_FORMATS.includes(format))
    refuse("bad-value", `The format is ${quote(format)}; it must be ${RULE_FORMATS.join(" or ")}.`);
  // As they would merge, with one entry for all the spellings of a faction.
  const canonical = mergeSettings(BUILT_IN, {}, rules) as Rules;
  const text = WRITERS[format](canonical);
  // Reading the text back is the one test of what it holds that cannot drift from the writers.
  return { text, omitted: differingPaths(canonical, readLayer(text).settings) };
}
