/** Where a problem is. Lines and columns count from 1, offsets from 0. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly offset?: number;
  /** An index into `events`, where no file is involved. */
  readonly event?: number;
  /** A key within JSON, such as `battles.linkSeconds`. */
  readonly path?: string;
}

export interface Diagnostic {
  readonly severity: "error" | "warning" | "info";
  /** A stable name in kebab case, for programs. */
  readonly code: string;
  /** The cause and, where known, the remedy, for people. */
  readonly message: string;
  readonly at?: Place;
}

/** Input that cannot be used. `diagnostics` holds every problem that was found in it. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], options?: { readonly cause?: unknown }) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(errors.map((found) => placeText(found.at) + found.message).join("\n"), options);
    this.diagnostics = diagnostics;
  }
}

function ofSeverity(severity: Diagnostic["severity"]) {
  return (code: string, message: string, at?: Place): Diagnostic =>
    at ? { severity, code, message, at } : { severity, code, message };
}

export const error = ofSeverity("error");
export const warning = ofSeverity("warning");
export const info = ofSeverity("info");

export function refuse(code: string, message: string, at?: Place): never {
  throw new InputError([error(code, message, at)]);
}

/** Adds what the caller knows of the place, such as the file's name, to what each diagnostic already says. */
export function locate(diagnostics: readonly Diagnostic[], place: Place): Diagnostic[] {
  return diagnostics.map((found) => ({ ...found, at: { ...place, ...found.at } }));
}

/** What to throw in place of `thrown`: an `InputError` gains the place, and anything else is left alone. */
export function locateError(thrown: unknown, place: Place): unknown {
  if (!(thrown instanceof InputError)) return thrown;
  return new InputError(locate(thrown.diagnostics, place), "cause" in thrown ? { cause: thrown.cause } : {});
}

/** `match.jsonl:4: error: …`, the shape that editors and terminals turn into a link. */
export function formatDiagnostic({ severity, message, at }: Diagnostic): string {
  return `${placeText(at)}${severity}: ${message}`;
}

export function placeText({ file, line, column, offset, event }: Place = {}): string {
  const position = line === undefined ? [] : column === undefined ? [line] : [line, column];
  const parts = [
    file === undefined
      ? position.map((n, i) => `${i ? "column" : "line"} ${n}`).join(", ")
      : [file, ...position].join(":"),
  ];
  if (offset !== undefined) parts.push(`byte ${offset}`);
  if (event !== undefined) parts.push(`events[${event}]`);
  return parts.map((part) => part && `${part}: `).join("");
}

/** A user's value as it should stand in a message: quoted, on one line, and short. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value) + (typeof value === "bigint" ? "n" : "");
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
}
