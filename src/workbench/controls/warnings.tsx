import { counted } from "../../export/text.js";
import type { Diagnostic } from "../../model/diagnostics.js";
import { allInPageWords } from "../refusals.js";
import { DiagnosticList } from "./diagnostic-list.js";

interface WarningsProps {
  /** Mere notes among them are left out. */
  readonly diagnostics: readonly Diagnostic[];
  /** A warning may tell how or when the match ended. */
  readonly noSpoilers?: boolean;
}

/** What the command line prints ahead of an answer. */
export function Warnings({ diagnostics, noSpoilers = false }: WarningsProps) {
  const warnings = diagnostics.filter(({ severity }) => severity !== "info");
  if (warnings.length === 0) return null;
  return (
    <details class="warnings" open={!noSpoilers}>
      <summary>
        {counted(warnings.length, "warning")}
        {noSpoilers && ", which may give something away"}
      </summary>
      <DiagnosticList diagnostics={allInPageWords(warnings)} />
    </details>
  );
}
