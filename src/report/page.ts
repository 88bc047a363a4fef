// The workbench as a file: the page that the build made, with or without a match inside.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { analyze } from "../analysis/analyze.js";
import { civ4InputsOf } from "../reading/civ4-inputs.js";
import { formatLog } from "../formats/log/format.js";
import { type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import { refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Rules } from "../rules/rules.js";
import { checkOutput } from "../node/files.js";
import { identityOf } from "../node/inputs.js";
import { inFile } from "../formats/problems.js";
import { isKnown } from "../model/event-check.js";
import { withoutPrivateText } from "./known-fields.js";
import { PageMatch } from "./page-match.js";

const DATA_TAG = '<script type="application/json" id="data">';
const NO_DATA = `${DATA_TAG}null</script>`;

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
 * Of its name, only the last part is kept.
 */
export async function reportPage(
  bytes: Uint8Array,
  rules: readonly Rules[],
  reading: ReadMatchOptions & { readonly name: string },
) {
  const { name } = reading;
  const match = readMatch(bytes, reading);
  const analysis = inFile(name, () => analyze(match, rules, reading));
  const shown = new PageMatch(match.header, rules, reading);
  const events = withoutUnknown([...shown.pass(match.events), ...shown.close()]);
  const text = formatLog({ header: shown.header, events });
  const log = gzipSync(text).toString("base64");
  const inputs = match.header.game === "civ4" ? civ4InputsOf(bytes, shown.rules) : undefined;
  // Its history serves only to compare two saves, and a report has one.
  const civ4 = inputs && { ...inputs, history: undefined };
  const shared = text + JSON.stringify(civ4 ?? null);
  const diagnostics = match.diagnostics.map((found) => withoutPrivateText(found, shared));
  const report = { name: basename(name), log, rules: shown.rules, diagnostics, civ4 };
  return { page: await workbenchPage({ report }), diagnostics: analysis.diagnostics };
}

/** Drops the unknown events. If the match stops on one, an `end` takes its place, so that the match keeps its length. */
function withoutUnknown(events: readonly MatchEvent[]): MatchEvent[] {
  const known = events.filter(isKnown);
  const last = events.at(-1);
  const runsOn = last && last !== known.at(-1) && known.at(-1)?.type !== "end";
  return runsOn ? [...known, { t: last.t, type: "end" }] : known;
}

/** Returns `path`. Throws if a file is there without the `marks` of our page, since the user did not ask to replace it. */
export async function defaultPagePath(
  path: string,
  marks = ["<title>warscore</title>", DATA_TAG],
): Promise<string> {
  checkOutput(path);
  if (identityOf(path) === undefined) return path;
  const text = await readFile(path, "latin1").catch(() => "");
  if (marks.every((mark) => text.includes(mark))) return path;
  const message = "It exists, and warscore did not write it. Name the page with -o.";
  return refuse("output-exists", message, { file: path });
}

/** The overlay that `warscore watch` serves. */
export function overlayPage(): Promise<string> {
  return readFile(new URL("../../dist/overlay.html", import.meta.url), "utf8");
}
