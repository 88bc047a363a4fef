// The one way in for a file, whole or in chunks: its size is checked, gzip is unpacked, and text is decoded on request.
import { type Diagnostic, InputError, locate, locateError, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { byOpening, joinBytes, type Sink } from "./bytes.js";
import { createGunzip, GZIP_SLICE_BYTES, isGzip } from "./gzip.js";
import { checkEncoding, decodeLoosely, decodeText } from "./text.js";
import { isZip } from "./zip.js";

/** Enough of a file to tell its format. */
export const OPENING_BYTES = 4096;
/** Enough of a stored file to give that, even if it is gzipped. */
export const STORED_OPENING_BYTES = 16 * 1024;

export interface ReadOptions {
  /** The file's name, for diagnostics. It has no say in the format. */
  readonly name?: string;
  /** The encoding of text that has no byte-order mark, such as `windows-1251`. Without it, such text must be UTF-8. */
  readonly encoding?: string;
}

/** What a reader has besides a file's bytes. */
export interface OpenedFile {
  /** The standard name of the encoding that was named, for a reader that decodes for itself. */
  readonly encoding: string | undefined;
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
  const place = options.name === undefined ? undefined : { file: options.name };
  const encoding = encodingOf(options);
  const ofGzip: Diagnostic[] = [];
  try {
    const bytes = unpack(stored, mostBytes, (found) => ofGzip.push(found));
    const result = read(bytes, { encoding, text: () => decodeText(bytes, encoding) });
    const diagnostics = [...ofGzip, ...result.diagnostics];
    return { ...result, diagnostics: place ? locate(diagnostics, place) : diagnostics };
  } catch (thrown) {
    // A gzip that is cut short is the likely cause of whatever the reader found.
    const explained =
      thrown instanceof InputError && ofGzip.length > 0
        ? new InputError([...thrown.diagnostics, ...ofGzip])
        : thrown;
    throw place ? locateError(explained, place) : explained;
  }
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
  const gunzip = createGunzip((bytes) => {
    size += bytes.length;
    if (size > mostBytes)
      refuse("too-large", `The file unpacks to more than the limit of ${mostBytes} bytes.`);
    pieces.push(bytes);
  }, report);
  gunzip.push(stored);
  gunzip.end();
  return joinBytes(pieces);
}

/** Passes a file's chunks on to `sink`, unpacked if they prove to be gzip. */
export function openStream<Text extends string = never>(
  sink: Sink<Uint8Array | Text>,
  report: (diagnostic: Diagnostic) => void,
): Sink<Uint8Array | Text> {
  const bytes = byOpening(2, (opening) => {
    if (!isGzip(opening)) return sink;
    const gunzip = createGunzip((unpacked) => sink.push(unpacked), report);
    return {
      push: (packed) => gunzip.push(packed),
      end() {
        gunzip.end();
        sink.end();
      },
    };
  });
  return {
    push: (chunk) => (typeof chunk === "string" ? sink.push(chunk) : bytes.push(chunk)),
    end: () => bytes.end(),
  };
}

/** The start of a file, unpacked: `OPENING_BYTES` or more, if `stored` holds as many. */
export function peek(stored: Uint8Array): Uint8Array {
  if (!isGzip(stored)) return stored;
  let start: Uint8Array = new Uint8Array();
  const gunzip = createGunzip(
    (bytes) => {
      if (start.length < OPENING_BYTES) start = joinBytes([start, bytes]);
    },
    () => undefined,
  );
  for (let from = 0; from < stored.length && start.length < OPENING_BYTES; from += GZIP_SLICE_BYTES)
    gunzip.push(stored.subarray(from, from + GZIP_SLICE_BYTES));
  return start;
}

/** The start of unpacked bytes as text, well enough to tell a format by. */
export function openingOf(bytes: Uint8Array, options: ReadOptions = {}): string {
  return decodeLoosely(bytes.subarray(0, OPENING_BYTES), encodingOf(options));
}
