import { counted } from "../../export/text.js";
import { type Diagnostic, placeText } from "../../model/diagnostics.js";
import { baseNameOf } from "../file-names.js";

const MOST_SHOWN = 20;

export function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }) {
  if (diagnostics.length === 0) return null;
  return (
    <ul class="diagnostics">
      {diagnostics.slice(0, MOST_SHOWN).map(({ severity, message, at }, index) => {
        const place = placeText({ ...at, file: at?.file && baseNameOf(at.file) });
        return (
          <li key={index} class={severity}>
            {place && <span class="place">{place}</span>}
            {message}
          </li>
        );
      })}
      {diagnostics.length > MOST_SHOWN && <li>And {counted(diagnostics.length - MOST_SHOWN, "other")}.</li>}
    </ul>
  );
}
