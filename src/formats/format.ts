import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import type { OpenedFile, ReadOptions } from "./open-file.js";

/** A match as a reader gives it. */
export interface MatchFile {
  readonly header: Header;
  readonly events: Iterable<MatchEvent>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads a match in chunks, gzipped or not. A match accepts every event that it returns. */
export interface LogReader {
  /** Known once the first line is in. */
  readonly header: Header | undefined;
  /** Warnings so far. The list only grows, unless its reader empties it. */
  readonly diagnostics: Diagnostic[];
  /** The events that this chunk completes. A half-written line waits. Throws an `InputError` for a bad line. */
  push(chunk: Uint8Array | string): MatchEvent[];
  /** There is no more, or only `chunk`. This also reads a last line that has no line ending. */
  end(chunk?: Uint8Array | string): MatchEvent[];
}

export interface LogReaderOptions extends ReadOptions {
  /** Reports a bad event as a warning and reads on, instead of throwing. A bad header is always refused. */
  readonly skipBadLines?: boolean;
}

/** A kind of file that holds a match. To add one, list it in games/readers.ts. */
export interface MatchFormat {
  /** What such a file is called within a sentence: "a StarCraft II replay". */
  readonly title: string;
  /** Without the dot. `batch` fails a file with this ending that it cannot read, instead of passing it over. */
  readonly extension?: string;
  /** `bytes` may be only the file's start. `opening` is its first few kilobytes as text, and at first is empty. */
  recognises(bytes: Uint8Array, opening: string): boolean;
  /** `bytes` are unpacked. Throws only `InputError`. The caller adds the file's name to every diagnostic. */
  read(bytes: Uint8Array, file: OpenedFile): MatchFile;
  /** For a game's format that can be followed while it is written. */
  readonly createReader?: (options: LogReaderOptions) => LogReader;
}
