// Checks that an output's name fits its format, and that it would replace no match.
import { extname } from "node:path";
import type { Command } from "commander";
import type { MatchFormat } from "../formats/format.js";
import { logFormat } from "../formats/log/format.js";
import { peek } from "../formats/open-file.js";
import { formatOf, wishForMatch } from "../reading/read-match.js";
import { refuse } from "../model/diagnostics.js";
import { openingOnDisk } from "../node/files.js";
import { identityOf } from "../node/inputs.js";

/** What commands write, with the usual ending first. Any but a page, which is not for reading as text, may also end in `.txt`. */
const FORMATS = {
  text: { title: "plain text", endings: [".txt", ".md"] },
  json: { title: "JSON", endings: [".json", ".jsonc", ".json5"] },
  csv: { title: "CSV", endings: [".csv"] },
  page: { title: "a web page", endings: [".html", ".htm"] },
  markdown: { title: "Markdown", endings: [".md", ".markdown"] },
  log: { title: "a match log", endings: [".jsonl", ".ndjson", ".gz"] },
  ini: { title: "an INI file", endings: [".ini"] },
  xml: { title: "XML", endings: [".xml"] },
  vtt: { title: "WebVTT subtitles", endings: [".vtt"] },
  concat: { title: "a list for ffmpeg", endings: [".ffconcat", ".ffcat"] },
};

export type OutputFormat = keyof typeof FORMATS;

/** An ending that names no format, such as `.log`, `.v2` or that of a temporary file, promises nothing. */
const OTHER_FORMATS = [
  "png apng jpg jpeg gif webp avif heic bmp tif tiff tga dds ico svg eps psd",
  "mp4 m4v mkv webm mov avi flv wmv mpg mpeg ts m2ts ogv mp3 m4a aac wav ogg opus flac",
  "srt ass ssa sbv ttml edl otio fcpxml prproj m3u m3u8",
  "pdf ps doc docx odt rtf pages epub tex ppt pptx odp xhtml mht mhtml",
  "xls xlsx xlsm xlsb ods numbers tsv parquet arrow feather db sqlite sqlite3 sql pkl npy h5",
  "yaml yml toml js mjs cjs css py lua sh bat cmd ps1 exe dll wasm",
  "zip 7z rar tar tgz bz2 xz zst lz4 br pyromod",
  // What games keep. Most of their endings say what they are, as .SC2Replay and .CivBeyondSwordSave do.
  String.raw`\w*(replay|save|record|map) sav rep rec dem w3g mgx mgz`,
];
const OTHER_ENDING = new RegExp(String.raw`^\.(${OTHER_FORMATS.join(" ").replaceAll(" ", "|")})$`);

interface Writing {
  /** Nothing if only the input can tell. */
  readonly formatOf: (options: never) => OutputFormat | undefined;
  readonly flags: Flags;
}
/** The option that asks for each format. */
type Flags = Partial<Record<OutputFormat, string>>;

/** How the options of any command choose its format, unless it says otherwise. */
const BY_FLAGS: Writing = {
  formatOf: ({ json, csv }: Flags) => (json ? "json" : csv ? "csv" : "text"),
  flags: { json: "--json", csv: "--csv" },
};

const writings = new WeakMap<Command, Writing>();

/** Says what a command writes to `--out`. One that does not say writes text, or what its `--json` or `--csv` asks for. */
export function writes(command: Command, formatOf: Writing["formatOf"], flags: Flags = {}): Command {
  writings.set(command, { formatOf, flags });
  return command;
}

export function checkEndingFor(command: Command, path: string): void {
  const writing = writings.get(command) ?? BY_FLAGS;
  const format = writing.formatOf(command.opts<never>());
  if (format) checkEnding(path, format, writing.flags);
}

/** A match's name need not show what it is, as with a scorelog's `.log`. Tables do not count: one may be our own output. */
function matchFormatAt(path: string): MatchFormat | undefined {
  if (path === "-" || identityOf(path) === undefined) return undefined;
  try {
    const opening = peek(openingOnDisk(path));
    return wishForMatch(opening, {}) === true ? formatOf(opening, {}) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws an `InputError` if the name promises another format, or if the file holds a match that would be lost. */
export function checkEnding(path: string, format: OutputFormat, flags: Flags = {}): void {
  checkName(path, format, flags);
  const held = matchFormatAt(path);
  if (held && !(held === logFormat && format === "log"))
    refuse("output-exists", `It is ${held.title}, which would be lost. Give the output another name.`, {
      file: path,
    });
}

/** The message says what can be written, by `flags` too. */
function checkName(path: string, format: OutputFormat, flags: Flags): void {
  const { title, endings } = FORMATS[format];
  const ending = extname(path).toLowerCase();
  // The ending before .gz says what is packed.
  const isPacked = ending === ".gz" && endings.includes(ending);
  if (!promisesOther(isPacked ? extname(path.slice(0, -ending.length)).toLowerCase() : ending, format))
    return;
  const others = (Object.entries(flags) as [OutputFormat, string][])
    .filter(([other]) => other !== format)
    .map(([other, flag]) => ` With ${flag} it writes ${FORMATS[other].endings[0] ?? ""}.`);
  const message = `Its ending promises another format, but this command writes ${title}. Give a name that ends in ${endings[0] ?? ""}.`;
  refuse("wrong-ending", message + others.join(""), { file: path });
}

function promisesOther(ending: string, format: OutputFormat): boolean {
  if ((ending === ".txt" && format !== "page") || FORMATS[format].endings.includes(ending)) return false;
  return OTHER_ENDING.test(ending) || Object.values(FORMATS).some(({ endings }) => endings.includes(ending));
}
