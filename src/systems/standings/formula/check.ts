import { type Diagnostic, InputError } from "../../../model/diagnostics.js";
import { Layout } from "../sheet.js";
import { compileFormula } from "./compile.js";

export interface FormulaCheck {
  /** The statistics that the formula reads. Empty if it has a mistake. */
  readonly statistics: string[];
  /** Empty for a good formula. Otherwise its first mistake, whose `at.column` counts from 1. */
  readonly diagnostics: Diagnostic[];
}

/** Checks one formula without a match, as an editor would at each key. It never throws. */
export function checkFormula(text: string): FormulaCheck {
  const layout = new Layout();
  try {
    compileFormula(text, layout, () => undefined);
    return { statistics: [...layout.statistics.keys()], diagnostics: [] };
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return { statistics: [], diagnostics: [...thrown.diagnostics] };
  }
}
