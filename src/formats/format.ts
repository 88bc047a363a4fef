import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";

/** A match as a reader gives it. */
export interface MatchFile {
  readonly header: Header;
  readonly events: Iterable<MatchEvent>;
  readonly diagnostics: readonly Diagnostic[];
}

/** A kind of file that holds a match. To add one, list it in read-match.ts. */
export interface MatchFormat {
  /** `opening` is the file's first few kilobytes, decoded as text. */
  recognises(bytes: Uint8Array, opening: string): boolean;
  /** Throws only `InputError`. The caller adds the file's name to every diagnostic. */
  read(bytes: Uint8Array): MatchFile;
}
