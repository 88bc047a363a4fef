// The bytes of one file, as they come, into a session. A log or a scorelog is read line by line. Any other
// format only makes sense whole, so it is read whenever its writer pauses.
import type { LogReader, MatchFile } from "../formats/format.js";
import { logFormat } from "../formats/log/format.js";
import { OPENING_BYTES, openingOf, peek } from "../formats/open-file.js";
import { formatOf, type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import { type Diagnostic, InputError, refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { LIMITS } from "../model/limits.js";
import { joinBytes } from "../formats/bytes.js";
import { problemsIn } from "../formats/problems.js";
import { GrowingLog, type MatchSink, type Report } from "./growing-log.js";

type Lines = Pick<GrowingLog, "push" | "end">;

const LINE_FEED = 10;
const RETURN = 13;

/** Every method throws an `InputError` for what no later line can put right, such as a bad header. */
export class LiveReader {
  /** Whether a match has started. */
  hasMatch = false;
  private readonly sink: MatchSink;
  private readonly options: ReadMatchOptions;
  private readonly report: Report;
  private lines: Lines | undefined;
  /** All bytes so far or, once there is a reader, those of the line that is still open. */
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  private grown = false;
  /** Whether `pause` has ended the open line already, so that its own ending must not count as another. */
  private lineEndedEarly = false;

  constructor(session: MatchSink, options: ReadMatchOptions, report: Report) {
    this.sink = {
      start: (...match) => {
        session.start(...match);
        this.hasMatch = true;
      },
      push: (events) => session.push(events),
      close: () => session.close(),
    };
    this.options = options;
    this.report = report;
  }

  push(chunk: Uint8Array): void {
    this.grown = true;
    if (this.lines) this.readLines(this.lines, chunk);
    else this.gather(chunk);
  }

  /** The writer has nothing more for now. */
  pause(): void {
    if (!this.grown) return;
    this.grown = false;
    const held = Buffer.concat(this.held);
    if (this.lines) {
      // Some writers put the line ending before the next line. An object that has closed need not wait for it.
      if (!isWholeObject(held.toString())) return;
      this.readLines(this.lines, Uint8Array.of(RETURN));
      this.lineEndedEarly = true;
    } else if (held.length >= OPENING_BYTES || /\S.*[\r\n]/.test(openingOf(peek(held), this.options))) {
      try {
        this.readWhole();
      } catch (thrown) {
        // The rest of the file may be on its way.
        this.report(problemsIn(thrown));
      }
    }
  }

  /** There is no more. */
  end(): void {
    if (this.lines) this.lines.end();
    else if (this.grown || !this.hasMatch) this.readWhole();
    this.sink.close();
  }

  /** Keeps everything, until its opening shows that it can be read by lines. */
  private gather(chunk: Uint8Array): void {
    const undecided = this.heldBytes < OPENING_BYTES;
    this.hold(chunk);
    if (this.heldBytes > LIMITS.fileBytes)
      refuse("too-large", `The file is larger than the limit of ${LIMITS.fileBytes} bytes.`);
    if (!undecided) return;
    const opening = Buffer.concat(this.held);
    this.lines = linesOf(opening, this.sink, this.options, this.report);
    if (this.lines) this.readLines(this.lines, opening, true);
  }

  private hold(bytes: Uint8Array): void {
    this.held.push(bytes);
    this.heldBytes += bytes.length;
  }

  private readLines(lines: Lines, chunk: Uint8Array, first = false): void {
    const bytes = this.lineEndedEarly && chunk[0] === RETURN ? chunk.subarray(1) : chunk;
    this.lineEndedEarly = false;
    const lineStart = Math.max(bytes.lastIndexOf(LINE_FEED), bytes.lastIndexOf(RETURN)) + 1;
    if (first || lineStart > 0) [this.held, this.heldBytes] = [[], 0];
    if (this.heldBytes <= LIMITS.lineLength) this.hold(bytes.subarray(lineStart));
    lines.push(bytes);
  }

  private readWhole(): void {
    const { header, events, diagnostics } = readMatch(joinBytes(this.held), this.options);
    const whole = [...events];
    this.sink.start(header, whole);
    this.report(diagnostics);
    this.sink.push(whole);
    this.sink.close();
  }
}

/** The matches of a finished file. A log is read as it would have been live: it may hold several, and bad lines. */
export function readFinished(bytes: Uint8Array, options: ReadMatchOptions): [MatchFile, ...MatchFile[]] {
  try {
    return [readMatch(bytes, options)];
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    const matches: { header: Header; events: MatchEvent[]; diagnostics: Diagnostic[] }[] = [];
    const early: Diagnostic[] = [];
    const sink: MatchSink = {
      start: (header) => matches.push({ header, events: [], diagnostics: early.splice(0) }),
      push: (events) => events.forEach((event) => matches.at(-1)?.events.push(event)),
      close: () => undefined,
    };
    const lines = linesOf(bytes, sink, options, (found) =>
      (matches.at(-1)?.diagnostics ?? early).push(...found),
    );
    lines?.push(bytes);
    lines?.end();
    const [first, ...others] = matches;
    if (!first) throw thrown;
    return [first, ...others];
  }
}

/** Nothing, unless a file with this opening can be read by lines. */
function linesOf(
  opening: Uint8Array,
  sink: MatchSink,
  options: ReadMatchOptions,
  report: Report,
): Lines | undefined {
  const format = formatOf(peek(opening), options);
  if (format === logFormat) return new GrowingLog(sink, options, report);
  const reader = format?.createReader?.({ ...options, skipBadLines: true });
  return reader && oneMatchOf(reader, sink, report);
}

function oneMatchOf(reader: LogReader, sink: MatchSink, report: Report): Lines {
  let started = false;
  function pass(events: readonly MatchEvent[]): void {
    if (reader.header && !started) sink.start(reader.header);
    started = reader.header !== undefined;
    report(reader.diagnostics.splice(0));
    if (started) sink.push(events);
  }
  return { push: (chunk) => pass(reader.push(chunk)), end: () => pass(reader.end()) };
}

function isWholeObject(line: string): boolean {
  if (!line.trimEnd().endsWith("}")) return false;
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}
