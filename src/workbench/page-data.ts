import type { Civ4File } from "../games/civ4/reader/index.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { Rules } from "../rules/rules.js";

/** A match as `warscore report` stores it in the page. */
export interface Report {
  readonly name: string;
  /** The match log, gzipped, in base64. */
  readonly log: string;
  readonly rules: readonly Rules[];
  /** What the reader said about the original file. */
  readonly diagnostics: readonly Diagnostic[];
  /** For the calculator, if the file was a Civ4 save. */
  readonly civ4?: Civ4File;
}

/** What report/page.ts may put in the page. */
export interface PageData {
  readonly report?: Report;
  /** Set by `warscore watch`, whose server then gives the match. */
  readonly live?: boolean;
}

export function readPageData(): PageData {
  return (JSON.parse(document.getElementById("data")?.textContent ?? "null") as PageData | null) ?? {};
}
