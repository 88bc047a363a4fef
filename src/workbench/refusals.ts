import { type Diagnostic, InputError } from "../model/diagnostics.js";
import { isError } from "../rules/check-layers.js";
import { titleOfSetting } from "./words.js";

/** The errors of an `InputError`. Anything else is thrown on. */
export function errorsOf(thrown: unknown): Diagnostic[] {
  if (!(thrown instanceof InputError)) throw thrown;
  return thrown.diagnostics.filter(isError);
}

/** Why `attempt` is refused. Empty if it is not. */
export function refusalOf(attempt: () => unknown): Diagnostic[] {
  try {
    attempt();
    return [];
  } catch (thrown) {
    return errorsOf(thrown);
  }
}

/** The engine names a value by its path, and the page by the label of its field. */
export function inPageWords({ message, at }: Diagnostic, labelOf = titleOfSetting): string {
  const path = at?.path;
  return path && message.startsWith(path) ? labelOf(path) + message.slice(path.length) : message;
}

export function allInPageWords(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((found) => ({ ...found, message: inPageWords(found) }));
}
