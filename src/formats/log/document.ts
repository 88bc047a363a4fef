// A match saved as one JSON value: `{ header, events }` as `analyze` takes it, a header with its `events`, or a list of
// a log's lines. Unlike a log, it cannot be streamed.
import { type Diagnostic, InputError, refuse } from "../../model/diagnostics.js";
import { LIMITS } from "../../model/limits.js";
import type { MatchFile, MatchFormat } from "../format.js";
import { bracketsOf } from "../json-line.js";
import { problemsIn } from "../problems.js";
import { isDocument, logFormat, readLog } from "./format.js";

export const documentFormat: MatchFormat = {
  title: logFormat.title,
  recognises: (_bytes, opening) => isDocument(opening),
  read(_bytes, file) {
    const text = file.text();
    if (bracketsOf(text).deepest > LIMITS.nesting)
      refuse("too-deep", `The file is nested more than ${LIMITS.nesting} deep.`);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (thrown) {
      // It is a log after all, whose header has a field of such a name.
      if (/^\s*\{.*\}\s*[\r\n]\s*\{/.test(text)) return readLog(text);
      refuseSyntax(thrown as SyntaxError, text);
    }
    return readLines(linesOf(value));
  },
};

function refuseSyntax({ message }: SyntaxError, text: string): never {
  // Engines word this differently, and only some give the position.
  const position = /position (\d+)/.exec(message)?.[1];
  const before = position === undefined ? undefined : text.slice(0, Number(position)).split("\n");
  const cause =
    bracketsOf(text).open > 0 ? "stops before its brackets are closed" : "is not one valid JSON value";
  return refuse(
    "bad-json",
    `The file ${cause}. Save one { "header": …, "events": […] }, or a match log with one object on each line.`,
    before && { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 },
  );
}

function linesOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const { header, events, ...rest } = value as Record<string, unknown>;
  if (Array.isArray(events)) return [header ?? rest, ...(events as unknown[])];
  if ("match" in rest && "standings" in rest)
    refuse("not-a-match", "This is an analysis, which holds no events. Give the file that it was made from.");
  if (header === undefined && events === undefined && "players" in rest) return [rest];
  return refuse(
    "not-a-match",
    'This JSON holds no match, which needs a "header" and a list of "events". Rules go after --rules.',
  );
}

/** The log's reader does the checking. Its line numbers become indices into the events. */
function readLines(lines: readonly unknown[]): MatchFile {
  try {
    const file = readLog(lines.map((line) => JSON.stringify(line)).join("\n"));
    return { ...file, diagnostics: file.diagnostics.map(byIndex) };
  } catch (thrown) {
    throw new InputError(problemsIn(thrown).map(byIndex));
  }
}

function byIndex({ at: { line = 1, ...at } = {}, ...found }: Diagnostic): Diagnostic {
  return { ...found, at: line > 1 ? { ...at, event: line - 2 } : at };
}
