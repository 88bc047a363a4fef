// A match log that is still being written. Unlike a finished one, it may hold one match after another, and it must
// skip a bad line: nobody can mend the file during a broadcast.
import type { ChunkSink } from "../formats/bytes.js";
import { createEventChecker } from "../formats/event-checker.js";
import { createLineSplitter, type Line } from "../formats/lines.js";
import { JsonLines } from "../formats/log/json-lines.js";
import { encodingOf, openStream, type ReadOptions } from "../formats/open-file.js";
import { type Diagnostic, InputError, locate, locateError, warning } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import { checkHeader, type Header } from "../model/header.js";

/** Takes matches one after another. */
export interface MatchSink {
  /** `script` is all the events, if they are known in advance. They are pushed all the same. */
  start(header: Header, script?: readonly MatchEvent[]): void;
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
  /** What has been read, and not yet passed on. */
  private header: Header | undefined;
  private readonly events: MatchEvent[] = [];

  constructor(sink: MatchSink, options: ReadOptions, report: Report) {
    this.sink = sink;
    this.options = options;
    this.onDiagnostics = report;
    this.lines = this.openMatch();
    const splitter = createLineSplitter((line) => this.takeLine(line), encodingOf(options));
    this.stream = openStream<string>(splitter, (found) => this.report([found]));
  }

  push(chunk: Uint8Array): void {
    this.read(() => this.stream.push(chunk));
  }

  end(): void {
    this.read(() => {
      this.stream.end();
      this.lines?.end();
    });
  }

  private read(step: () => void): void {
    try {
      step();
    } catch (thrown) {
      throw locateError(thrown, { file: this.options.name });
    }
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
    if (this.header) this.flush();
    else if (this.lines?.diagnostics.length) this.report(this.lines.diagnostics.splice(0));
  }

  private nextMatch(header: Line): void {
    this.flush();
    this.sink.close();
    this.lines = this.openMatch();
    try {
      this.lines.take(header);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      this.lines = undefined;
      const skipped = warning("bad-header", "Lines are skipped until the next header.", {
        line: header.number,
      });
      this.report([...thrown.diagnostics, skipped]);
    }
  }

  private openMatch(): JsonLines {
    let check: ReturnType<typeof createEventChecker>;
    const header = (value: unknown) => void (check = createEventChecker((this.header = checkHeader(value))));
    const event = (value: unknown) => void this.events.push(check(value));
    return new JsonLines({ header, event }, { ...this.options, skipBadLines: true });
  }

  private flush(): void {
    const { header, sink } = this;
    this.header = undefined;
    this.report(this.lines?.diagnostics.splice(0) ?? []);
    if (header) sink.start(header);
    this.started ||= header !== undefined;
    if (this.events.length > 0) sink.push(this.events.splice(0));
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
