import { commandsFormat, metadataFormat } from "../games/0ad/reader/format.js";
import { saveVersionOf } from "../games/civ4/reader/container.js";
import { civ4Format } from "../games/civ4/reader/format.js";
import { refuse } from "../model/diagnostics.js";
import type { PluginOptions } from "../rules/plugins.js";
import type { MatchFile, MatchFormat } from "../formats/format.js";
import { logFormat } from "../formats/log/format.js";
import { MATCH_FORMATS, tableFormat } from "../games/readers.js";
import { OPENING_BYTES, openingOf, type ReadOptions } from "../formats/open-file.js";
import { pluginFormatsOf } from "./plugin-formats.js";
import { isZip } from "../formats/zip.js";
import { openFileOrZip, type Wish } from "../formats/zipped-file.js";

export interface ReadMatchOptions extends ReadOptions, PluginOptions {}

/** Reads any supported file, gzipped or not, or the one in a zip. The format is told by content. Throws an `InputError` if it cannot. */
export function readMatch(bytes: Uint8Array, options: ReadMatchOptions = {}): MatchFile {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("readMatch takes a file's bytes, as a Uint8Array.");
  const isWanted = (opening: Uint8Array) => wishForMatch(opening, options);
  return openFileOrZip(bytes, isWanted, options, (unpacked, file) =>
    (formatOf(unpacked, options) ?? refuseUnknown(unpacked, options)).read(unpacked, file),
  );
}

/** The format of an unpacked file, or of its start as `peek` gives it. */
export function formatOf(bytes: Uint8Array, options: ReadMatchOptions): MatchFormat | undefined {
  const find = (opening: string) => MATCH_FORMATS.find((format) => format.recognises(bytes, opening));
  // A binary format is told without decoding, and so needs nothing that a bare JavaScript engine lacks.
  // A zip may hold its first file's text as it is.
  return (
    pluginFormatOf(bytes, options) ??
    (isZip(bytes) ? undefined : (find("") ?? find(openingOf(bytes, options))))
  );
}

/** For picking matches out from among other files. Stricter than `formatOf`, which takes any JSON for a faulty log. */
export function opensAsMatch(bytes: Uint8Array, options: ReadMatchOptions): boolean {
  if (pluginFormatOf(bytes, options)) return true;
  if (isZip(bytes)) return false;
  const text = openingOf(bytes, options);
  if (isOurResult(text)) return false;
  const format = formatOf(bytes, options);
  if (/^\s*[[{]/.test(text) && format !== metadataFormat) return /"warscore"\s*:/.test(text);
  // The match of a 0 A.D. replay's orders is the metadata.json beside them.
  return format !== undefined && format !== commandsFormat;
}

/** In a zip, a table beside a match is its bracket or its statistics, and a Civ4 map is where it was played. */
export function wishForMatch(bytes: Uint8Array, options: ReadMatchOptions): Wish {
  if (!opensAsMatch(bytes, options)) return false;
  const format = formatOf(bytes, options);
  const isExtra = format === tableFormat || (format === civ4Format && saveVersionOf(bytes) === undefined);
  return isExtra ? "if-alone" : true;
}

/** Whether text opens as a batch's rows or an analysis do. */
export function isOurResult(opening: string): boolean {
  return /"warscoreBatch"|^\s*\{\s*"warscore":\s*\d+,\s*"match"/.test(opening);
}

export function pluginFormatOf(bytes: Uint8Array, options: ReadMatchOptions): MatchFormat | undefined {
  return pluginFormatsOf(options).find((format) => format.recognises(bytes, openingOf(bytes, options)));
}

function refuseUnknown(bytes: Uint8Array, options: ReadMatchOptions): never {
  if (bytes.length <= OPENING_BYTES && openingOf(bytes, options).trim() === "")
    refuse("empty-file", "The file is empty.");
  if (/^\0?([^\0]\0){8}/.test(openingOf(bytes, options)))
    refuse(
      "unknown-format",
      `This looks like UTF-16 without a byte-order mark. Save it as UTF-8, or add --encoding utf-16${bytes[0] ? "le" : "be"}.`,
    );
  const titles = [
    ...new Set([logFormat, ...MATCH_FORMATS, ...pluginFormatsOf(options)].map(({ title }) => title)),
  ];
  return refuse("unknown-format", `This is not ${titles.slice(0, -1).join(", ")} or ${titles.at(-1) ?? ""}.`);
}
