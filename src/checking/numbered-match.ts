import { createEventChecker } from "../formats/event-checker.js";
import { logFormat } from "../formats/log/format.js";
import { JsonLines } from "../formats/log/json-lines.js";
import { openLines, peek } from "../formats/open-file.js";
import { inFile } from "../formats/problems.js";
import { refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import { checkHeader, type Header } from "../model/header.js";
import { formatOf, type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import type { NumberedMatch } from "./check-log.js";

/** As `readMatch`, but a log's events keep their lines. */
export function readNumbered(bytes: Uint8Array, options: ReadMatchOptions): NumberedMatch {
  if (formatOf(peek(bytes), options) !== logFormat) return readMatch(bytes, options);
  let header: Header | undefined;
  const [events, lines]: [MatchEvent[], number[]] = [[], []];
  const json = new JsonLines((given) => {
    const check = createEventChecker((header = checkHeader(given)));
    return (event, line) => {
      events.push(check(event));
      lines.push(line);
    };
  }, options);
  inFile(options.name, () => {
    const stream = openLines(
      (line) => json.take(line),
      options,
      (found) => json.report(found),
    );
    stream.push(bytes);
    stream.end();
    json.end();
  });
  return {
    header: header ?? refuse("empty-file", "The log is empty."),
    events,
    lines,
    diagnostics: json.diagnostics,
  };
}
