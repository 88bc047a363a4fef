import { type Diagnostic, locateError } from "../../model/diagnostics.js";
import type { MatchEvent } from "../../model/events.js";
import { checkHeader, type Header } from "../../model/header.js";
import { createEventChecker } from "../event-checker.js";
import type { LogReader, LogReaderOptions } from "../format.js";
import { createLineSplitter } from "../lines.js";
import { encodingOf, openStream } from "../open-file.js";
import { JsonLines } from "./json-lines.js";

/** Reads a match log as it grows. */
export function createLogReader(options: LogReaderOptions = {}): LogReader {
  let header: Header | undefined;
  let checkEvent: ReturnType<typeof createEventChecker> | undefined;
  const events: MatchEvent[] = [];

  function takeHeader(value: unknown): void {
    header = checkHeader(value);
    checkEvent = createEventChecker(header);
  }
  function takeEvent(value: unknown): void {
    if (checkEvent) events.push(checkEvent(value));
  }

  const lines = new JsonLines({ header: takeHeader, event: takeEvent }, options);
  const report = (found: Diagnostic) => lines.report(found);
  const splitter = createLineSplitter((line) => lines.take(line), encodingOf(options));
  const stream = openStream<string>(splitter, report);

  function read(chunk: Uint8Array | string, last: boolean): MatchEvent[] {
    try {
      stream.push(chunk);
      if (last) {
        stream.end();
        lines.end();
      } else lines.check();
    } catch (thrown) {
      throw options.name === undefined ? thrown : locateError(thrown, { file: options.name });
    }
    return events.splice(0);
  }

  return {
    get header() {
      return header;
    },
    diagnostics: lines.diagnostics,
    push: (chunk) => read(chunk, false),
    end: (chunk = "") => read(chunk, true),
  };
}
