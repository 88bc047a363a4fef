// A match log that is still being written. Unlike a finished one, it may hold one match after another, and it must
// skip a bad line: nobody can mend the file during a broadcast.
import type { ChunkSink } from "../formats/bytes.js";
import type { Line } from "../formats/lines.js";
import { JsonLines } from "../formats/log/json-lines.js";
import { openLines, type ReadOptions } from "../formats/open-file.js";
import { type Diagnostic, locate, warning } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { inFile, problemsIn } from "../formats/problems.js";
import { checkingInto, type Pending } from "../formats/log/log-reader.js";

/** Takes matches one after another. */
export interface MatchSink {
  /** `whole` is all the events, if they are about to come at once. They are pushed all the same. */
  start(header: Header, whole?: readonly MatchEvent[]): void;
  push(events: readonly MatchEvent[]): void;
  close(): void;
}

export type Report = (diagnostics: readonly Diagnostic[]) => void;

/** `push` and `end` throw an `InputError` if the first header is bad. */
export class GrowingLog {
  private readonly sink: MatchSink;
  private readonly options: ReadOptions;
  private readonly onDiagnostics: Report;
  private readonly stream: ChunkSink;
  /** Of the open match. There is none between a bad header and the next. */
  private lines: JsonLines | undefined;
  private started = false;
  private readonly pending: Pending = { events: [] };

  constructor(sink: MatchSink, options: ReadOptions, report: Report) {
    this.sink = sink;
    this.options = options;
    this.onDiagnostics = report;
    this.lines = this.openMatch();
    this.stream = openLines(
      (line) => this.takeLine(line),
      options,
      (found) => this.report([found]),
    );
  }

  push(chunk: Uint8Array): void {
    inFile(this.options.name, () => this.stream.push(chunk));
    this.flush();
  }

  end(): void {
    inFile(this.options.name, () => this.stream.end());
    this.lines?.end();
    this.flush();
  }

  private takeLine(line: Line): void {
    const { text } = line;
    const from = this.started ? headerIn(text) : -1;
    // A line that was cut within a letter does not spoil the header that follows it.
    const part = (own: string) => ({
      ...line,
      text: own,
      fault: own.includes("\ufffd") ? line.fault : undefined,
    });
    this.lines?.take(from < 0 ? line : part(text.slice(0, from)));
    if (from >= 0) this.nextMatch(part(text.slice(from)));
    if (this.pending.header) this.flush();
    else if (this.lines?.diagnostics.length) this.report(this.lines.diagnostics.splice(0));
  }

  private nextMatch(header: Line): void {
    this.flush();
    this.sink.close();
    this.lines = this.openMatch();
    try {
      this.lines.take(header);
    } catch (thrown) {
      this.lines = undefined;
      const message = "Lines are skipped until the next header.";
      this.report([...problemsIn(thrown), warning("bad-header", message, { line: header.number })]);
    }
  }

  private openMatch(): JsonLines {
    return new JsonLines(checkingInto(this.pending), { ...this.options, skipBadLines: true });
  }

  private flush(): void {
    const { header, events } = this.pending;
    this.pending.header = undefined;
    this.report(this.lines?.diagnostics.splice(0) ?? []);
    if (header) this.sink.start(header);
    this.started ||= header !== undefined;
    if (events.length > 0) this.sink.push(events.splice(0));
  }

  private report(diagnostics: readonly Diagnostic[]): void {
    this.onDiagnostics(locate(diagnostics, { file: this.options.name }));
  }
}

/** Where a header begins in the line, or -1. After a crash, the next one is written on to the end of a cut line. */
function headerIn(text: string): number {
  if (!text.includes('"warscore"') || !/"warscore"\s*:/.test(text)) return -1;
  try {
    const value = JSON.parse(text) as object;
    return Object.hasOwn(value, "warscore") && !Object.hasOwn(value, "type") ? 0 : -1;
  } catch {
    // Deeper in a line, it may be a statistic of that name.
    const from = text.search(/\{\s*"warscore"\s*:/);
    return from === 0 || text.includes('"players"', from) ? Math.max(0, from) : -1;
  }
}
