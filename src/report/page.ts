// The workbench as a file: the page that the build made, with or without a match inside.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { analyze } from "../analysis/analyze.js";
import { civ4InputsOf } from "../reading/civ4-inputs.js";
import { formatLog } from "../formats/log/format.js";
import { type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import { type Diagnostic, locateError, refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Rules } from "../rules/rules.js";
import { checkOutput } from "../node/files.js";
import { identityOf } from "../node/inputs.js";
import { isKnownType, withoutPrivateText } from "./known-fields.js";
import { PageMatch } from "./page-match.js";

const DATA_TAG = '<script type="application/json" id="data">';
const NO_DATA = `${DATA_TAG}null</script>`;

export interface ReportOptions {
  /** The file's path, as errors and `onDiagnostics` should give it. The page keeps only its last part. */
  readonly name: string;
  /** Any file that `readMatch` reads. */
  readonly bytes: Uint8Array;
  /** Layers, lowest first. */
  readonly rules?: readonly Rules[];
  readonly reading?: ReadMatchOptions;
  readonly onDiagnostics?: (diagnostics: readonly Diagnostic[]) => void;
}

/** The empty workbench. `data` is for the page's script: see `PageData` in workbench/page-data.ts. */
export async function workbenchPage(data: object | null = null): Promise<string> {
  const page = await readFile(new URL("../../dist/workbench.html", import.meta.url), "utf8");
  // Without a "<" in it, no name can close the tag. A function, since a replacement string gives "$&" a meaning.
  return page.replace(
    NO_DATA,
    () => `${DATA_TAG}${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
  );
}

/**
 * The workbench with a match inside. Throws an `InputError` for whatever the page would refuse.
 * The file itself is left out, since it may hold more than its reader tells: a Civ4 save has passwords in it.
 */
export async function reportPage({
  name,
  bytes,
  rules = [],
  reading = {},
  onDiagnostics,
}: ReportOptions): Promise<string> {
  const match = readMatch(bytes, { ...reading, name });
  try {
    const { diagnostics } = analyze(match, rules, reading);
    onDiagnostics?.(diagnostics);
  } catch (thrown) {
    throw locateError(thrown, { file: name });
  }
  const shown = new PageMatch(match.header, rules, reading);
  const events = withoutUnknown([...shown.pass(match.events), ...shown.close()]);
  const text = formatLog({ header: shown.header, events });
  const log = gzipSync(text).toString("base64");
  const civ4 = match.header.game === "civ4" ? civ4InputsOf(bytes, shown.rules) : undefined;
  const shared = text + JSON.stringify(civ4 ?? null);
  const diagnostics = match.diagnostics.map((found) => withoutPrivateText(found, shared));
  return workbenchPage({ report: { name: basename(name), log, rules: shown.rules, diagnostics, civ4 } });
}

/** Drops the unknown events. If the match stops on one, an `end` takes its place, so that the match keeps its length. */
function withoutUnknown(events: readonly MatchEvent[]): MatchEvent[] {
  const known = events.filter(({ type }) => isKnownType(type));
  const last = events.at(-1);
  const runsOn = last && last !== known.at(-1) && known.at(-1)?.type !== "end";
  return runsOn ? [...known, { t: last.t, type: "end" }] : known;
}

/** Returns `path`. Throws if a file is there that warscore did not write, since the user did not ask to replace it. */
export async function defaultPagePath(path: string): Promise<string> {
  checkOutput(path);
  if (identityOf(path) === undefined) return path;
  const text = await readFile(path, "latin1").catch(() => "");
  if (text.includes("<title>warscore</title>") && text.includes(DATA_TAG)) return path;
  const message = "It exists, and warscore did not write it. Name the page with -o.";
  return refuse("output-exists", message, { file: path });
}

/** The overlay that `warscore watch` serves. */
export function overlayPage(): Promise<string> {
  return readFile(new URL("../../dist/overlay.html", import.meta.url), "utf8");
}
