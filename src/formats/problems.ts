// What readers do with a refusal: keep its problems and go on, or pass it on with the file's name.
import { type Diagnostic, InputError, locate, locateError } from "../model/diagnostics.js";

/** For a `catch` that expects only an `InputError`. Anything else is thrown on. */
export function problemsIn(thrown: unknown): readonly Diagnostic[] {
  if (thrown instanceof InputError) return thrown.diagnostics;
  throw thrown;
}

export function naming(file: string | undefined, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  return file === undefined ? diagnostics : locate(diagnostics, { file });
}

/** Whatever `work` refuses gains the file's name, if it has one. */
export function inFile<T>(file: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw file === undefined ? thrown : locateError(thrown, { file });
  }
}
