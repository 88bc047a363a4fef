// The one way in for a file, whole or in chunks: its size is checked, gzip is unpacked, and text is decoded on request.
import { type Diagnostic, InputError, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { byOpening, type ByteSink, type ChunkSink, joinBytes } from "./bytes.js";
import { createGunzip, GZIP_SLICE_BYTES, isGzip } from "./gzip.js";
import { checkEncoding, decodeLoosely, decodeText } from "./text.js";
import { isZip } from "./zip.js";
import { inFile, naming, problemsIn } from "./problems.js";
import { createLineSplitter, type Line } from "./lines.js";

/** Enough of a file to tell its format. */
export const OPENING_BYTES = 4096;
/** Enough of a stored file to give that, even if it is gzipped. */
export const STORED_OPENING_BYTES = 16 * 1024;

export interface ReadOptions {
  /** The file's name, for diagnostics. It has no say in the format. */
  readonly name?: string;
  /** The encoding of text that has no byte-order mark, such as `windows-1251`. Without it, such text must be UTF-8. */
  readonly encoding?: string;
  /** `false` spares a reader the work of estimating `forces`, which only the map, the camera and the fronts use. */
  readonly armies?: boolean;
}

/** What a reader has besides a file's bytes. */
export interface OpenedFile {
  /** The standard name of the encoding that was named, for a reader that decodes for itself. */
  readonly encoding: string | undefined;
  readonly armies: boolean;
  /** The whole file as text. Throws an `InputError` if its bytes do not fit the encoding. */
  text(): string;
}

export function encodingOf({ encoding }: ReadOptions): string | undefined {
  return encoding === undefined ? undefined : checkEncoding(encoding);
}

/** Gives `read` the unpacked file. Every diagnostic, returned or thrown, gains the file's name. */
export function openFile<Result extends { readonly diagnostics: readonly Diagnostic[] }>(
  stored: Uint8Array,
  options: ReadOptions,
  read: (bytes: Uint8Array, file: OpenedFile) => Result,
  mostBytes: number = LIMITS.fileBytes,
): Result {
  const encoding = encodingOf(options);
  const ofGzip: Diagnostic[] = [];
  return inFile(options.name, () => {
    try {
      const bytes = unpack(stored, mostBytes, (found) => ofGzip.push(found));
      const result = read(bytes, {
        encoding,
        armies: options.armies ?? true,
        text: () => decodeText(bytes, encoding),
      });
      return { ...result, diagnostics: naming(options.name, [...ofGzip, ...result.diagnostics]) };
    } catch (thrown) {
      // A gzip that is cut short is the likely cause of whatever the reader found.
      throw ofGzip.length > 0 ? new InputError([...problemsIn(thrown), ...ofGzip]) : thrown;
    }
  });
}

export function isPacked(stored: Uint8Array): boolean {
  return isGzip(stored) || isZip(stored);
}

function unpack(stored: Uint8Array, mostBytes: number, report: (diagnostic: Diagnostic) => void): Uint8Array {
  if (stored.length > mostBytes)
    refuse("too-large", `The file has ${stored.length} bytes; the limit is ${mostBytes}.`);
  if (!isGzip(stored)) return stored;
  const pieces: Uint8Array[] = [];
  let size = 0;
  function push(bytes: Uint8Array): void {
    size += bytes.length;
    if (size > mostBytes)
      refuse("too-large", `The file unpacks to more than the limit of ${mostBytes} bytes.`);
    pieces.push(bytes);
  }
  const gunzip = createGunzip({ push }, report);
  gunzip.push(stored);
  gunzip.end();
  return joinBytes(pieces);
}

/** Passes a file's chunks on to `sink`, unpacked if they prove to be gzip. */
export function openStream(sink: ByteSink, report: (diagnostic: Diagnostic) => void): ByteSink {
  return byOpening(2, (opening) => (isGzip(opening) ? createGunzip(sink, report) : sink));
}

/** Gives `onLine` the lines of a file that comes in chunks, gzipped or not. */
export function openLines(
  onLine: (line: Line) => void,
  options: ReadOptions,
  report: (diagnostic: Diagnostic) => void,
): ChunkSink {
  const lines = createLineSplitter(onLine, encodingOf(options));
  const bytes = openStream(lines, report);
  return {
    push: (chunk) => (typeof chunk === "string" ? lines.push(chunk) : bytes.push(chunk)),
    end: () => bytes.end(),
  };
}

/** The start of a file, unpacked: `OPENING_BYTES` or more, if `stored` holds as many. */
export function peek(stored: Uint8Array): Uint8Array {
  if (!isGzip(stored)) return stored;
  let start: Uint8Array = new Uint8Array();
  function push(bytes: Uint8Array): void {
    if (start.length < OPENING_BYTES) start = joinBytes([start, bytes]);
  }
  const gunzip = createGunzip({ push }, () => undefined);
  for (let from = 0; from < stored.length && start.length < OPENING_BYTES; from += GZIP_SLICE_BYTES)
    gunzip.push(stored.subarray(from, from + GZIP_SLICE_BYTES));
  return start;
}

/** The start of unpacked bytes as text, well enough to tell a format by. */
export function openingOf(bytes: Uint8Array, options: ReadOptions = {}): string {
  return decodeLoosely(bytes.subarray(0, OPENING_BYTES), encodingOf(options));
}
