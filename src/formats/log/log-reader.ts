import { type Diagnostic, locateError } from "../../model/diagnostics.js";
import { checkPlayers, checkShape, checkTime } from "../../model/event-check.js";
import type { MatchEvent } from "../../model/events.js";
import { checkHeader, type Header } from "../../model/header.js";
import { Players } from "../../model/players.js";
import { JsonLines, type LogReaderOptions } from "./json-lines.js";
import { createLogSplitter } from "./log-splitter.js";

/** Reads a match log in chunks, gzipped or not. A match accepts every event that it returns. */
export interface LogReader {
  /** Known once the first line is in. */
  readonly header: Header | undefined;
  /** Warnings so far. The list only grows, unless its reader empties it. */
  readonly diagnostics: Diagnostic[];
  /** The events that this chunk completes. A half-written line waits. Throws an `InputError` for a bad line. */
  push(chunk: Uint8Array | string): MatchEvent[];
  /** There is no more, or only `chunk`. This also reads a last line that has no line ending. */
  end(chunk?: Uint8Array | string): MatchEvent[];
}

export function createLogReader(options: LogReaderOptions = {}): LogReader {
  let header: Header | undefined;
  let players = new Players([]);
  let now = 0;
  let ended = false;
  const events: MatchEvent[] = [];

  function takeHeader(value: unknown): void {
    header = checkHeader(value);
    players = new Players(header.players);
    now = header.start ?? 0;
  }
  function takeEvent(value: unknown): void {
    const known = checkShape(value);
    // An event of an unknown type is kept, so that converting a later release's log loses nothing.
    const event = known ?? (value as MatchEvent);
    if (known || !ended) checkTime(event.t, now, ended);
    if (known) checkPlayers(event, players);
    if (event.type === "player") players.apply(event);
    ended ||= event.type === "end";
    now = event.t;
    events.push(event);
  }

  const lines = new JsonLines({ header: takeHeader, event: takeEvent }, options);
  const splitter = createLogSplitter(
    (text, line) => lines.take(text, line),
    (line) => lines.takeLong(line),
  );

  function read(chunk: Uint8Array | string, last: boolean): MatchEvent[] {
    try {
      splitter.push(chunk);
      if (last) lines.end(splitter.end());
      else lines.check();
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
