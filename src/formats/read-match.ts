import { locate, locateError, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { civ4Format } from "../games/civ4/reader/format.js";
import type { MatchFile, MatchFormat } from "./format.js";
import { freecivFormat } from "../games/freeciv/reader/format.js";
import { gunzip, isGzip } from "./gzip.js";
import { documentFormat } from "./log/document.js";
import { logFormat } from "./log/format.js";
import { sc2Format } from "../games/sc2/reader/format.js";
import { tableFormat } from "./table/format.js";
import { wideEncodingOf } from "./text.js";

/** From the surest signature to the loosest. */
const FORMATS: readonly MatchFormat[] = [
  sc2Format,
  civ4Format,
  freecivFormat,
  logFormat,
  documentFormat,
  tableFormat,
];

/** Enough of a file to tell its format. */
export const OPENING_BYTES = 4096;

export interface ReadMatchOptions {
  /** The file's name, for diagnostics. It has no say in the format. */
  readonly name?: string;
}

/** Reads any supported file, gzipped or not. The format is told by content. Throws an `InputError` if it cannot. */
export function readMatch(bytes: Uint8Array, { name }: ReadMatchOptions = {}): MatchFile {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("readMatch takes a file's bytes, as a Uint8Array.");
  try {
    const file = readUnnamed(bytes);
    return name === undefined ? file : { ...file, diagnostics: locate(file.diagnostics, { file: name }) };
  } catch (thrown) {
    throw name === undefined ? thrown : locateError(thrown, { file: name });
  }
}

function readUnnamed(stored: Uint8Array): MatchFile {
  if (stored.length > LIMITS.fileBytes)
    refuse("too-large", `The file has ${stored.length} bytes; the limit is ${LIMITS.fileBytes}.`);
  const { bytes, diagnostics } = isGzip(stored) ? gunzip(stored) : { bytes: stored, diagnostics: [] };
  // A binary format is told without decoding, and so needs nothing that a bare JavaScript engine lacks.
  const format = FORMATS.find((candidate) => candidate.recognises(bytes, "")) ?? textFormatOf(bytes);
  const file = format.read(bytes);
  return { ...file, diagnostics: [...diagnostics, ...file.diagnostics] };
}

function textFormatOf(bytes: Uint8Array): MatchFormat {
  const opening = openingOf(bytes);
  if (bytes.length <= OPENING_BYTES && opening.trim() === "") refuse("empty-file", "The file is empty.");
  return (
    FORMATS.find((candidate) => candidate.recognises(bytes, opening)) ??
    refuse(
      "unknown-format",
      "This is not a match log, a StarCraft II replay, a Civilization IV save, a Freeciv scorelog or a table with a turn column.",
    )
  );
}

export function openingOf(bytes: Uint8Array): string {
  return new TextDecoder(wideEncodingOf(bytes)).decode(bytes.subarray(0, OPENING_BYTES));
}
