import { printable } from "../export/text.js";
import { type Diagnostic, formatDiagnostic } from "../model/diagnostics.js";
import { print } from "./files.js";

/** Diagnostics go to standard error, so that results can be piped. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) process.stderr.write(`${printable(formatDiagnostic(diagnostic))}\n`);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`);
}
