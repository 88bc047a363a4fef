import type { Diagnostic } from "../../model/diagnostics.js";
import type { MatchEvent } from "../../model/events.js";
import { checkHeader, type Header } from "../../model/header.js";
import { createEventChecker } from "../event-checker.js";
import type { LogReader, LogReaderOptions } from "../format.js";
import { openLines } from "../open-file.js";
import { inFile } from "../problems.js";
import { JsonLines } from "./json-lines.js";

/** What has been read, and not yet passed on. */
export interface Pending {
  header?: Header | undefined;
  readonly events: MatchEvent[];
}

/** Keeps the lines that a match would accept. */
export function checkingInto(pending: Pending): (header: unknown) => (event: unknown) => unknown {
  return (header) => {
    const check = createEventChecker((pending.header = checkHeader(header)));
    return (event) => pending.events.push(check(event));
  };
}

/** Reads a match log as it grows. */
export function createLogReader(options: LogReaderOptions = {}): LogReader {
  const pending: Pending = { events: [] };
  const lines = new JsonLines(checkingInto(pending), options);
  const report = (found: Diagnostic) => lines.report(found);
  const stream = openLines((line) => lines.take(line), options, report);
  return readerOf(pending, lines.diagnostics, options, (chunk, isLast) => {
    stream.push(chunk);
    if (isLast) {
      stream.end();
      lines.end();
    } else lines.check();
  });
}

/** A reader that passes on whatever `read` adds to `pending`. */
export function readerOf(
  pending: Pending,
  diagnostics: Diagnostic[],
  { name }: LogReaderOptions,
  read: (chunk: Uint8Array | string, isLast: boolean) => void,
): LogReader {
  function eventsIn(chunk: Uint8Array | string, isLast: boolean): MatchEvent[] {
    inFile(name, () => read(chunk, isLast));
    return pending.events.splice(0);
  }
  return {
    get header() {
      return pending.header;
    },
    diagnostics,
    push: (chunk) => eventsIn(chunk, false),
    end: (chunk = "") => eventsIn(chunk, true),
  };
}
