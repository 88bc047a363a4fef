import type { Diagnostic } from "../../model/diagnostics.js";
import type { Rules } from "../../rules/rules.js";
import { decodeText } from "../text.js";

export interface ReadRulesOptions {
  readonly name?: string;
}

export function readRules(
  bytes: Uint8Array,
  options: ReadRulesOptions = {},
): { rules: Rules; diagnostics: Diagnostic[] } {
  void options;
  return { rules: JSON.parse(decodeText(bytes)) as Rules, diagnostics: [] };
}
