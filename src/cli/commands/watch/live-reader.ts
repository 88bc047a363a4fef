// The bytes of one file, as they come, into a station. A log or a scorelog is read line by line. Any other
// format only makes sense whole, so it is read whenever its writer pauses.
import type { MatchFile } from "../../../formats/format.js";
import { freecivFormat } from "../../../games/freeciv/reader/format.js";
import { createScorelogReader } from "../../../games/freeciv/reader/scorelog-reader.js";
import { createLogReader, type LogReader } from "../../../formats/log/log-reader.js";
import { OPENING_BYTES, openingOf, readMatch } from "../../../formats/read-match.js";
import { type Diagnostic, InputError, refuse } from "../../../model/diagnostics.js";
import type { MatchEvent } from "../../../model/events.js";
import { LIMITS } from "../../../model/limits.js";
import { isLog } from "../../analyze-file.js";
import type { Station } from "../../watch/station.js";

const LINE_FEED = 10;
const RETURN = 13;

/** Every method throws an `InputError` for what no later line can put right, such as a bad header. */
export class Intake {
  private readonly station: Pick<Station, "start" | "push" | "close">;
  private readonly name: string;
  private readonly report: (diagnostics: readonly Diagnostic[]) => void;
  private reader: LogReader | undefined;
  private started = false;
  /** All bytes so far or, once there is a reader, those of the line that is still open. */
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  private grown = false;
  private owesLineEnding = false;

  constructor(station: Intake["station"], name: string, report: Intake["report"]) {
    this.station = station;
    this.name = name;
    this.report = report;
  }

  push(chunk: Uint8Array): void {
    this.grown = true;
    if (this.reader) this.readLines(this.reader, chunk);
    else this.gather(chunk);
  }

  /** The writer has nothing more for now. */
  pause(): void {
    if (!this.grown) return;
    this.grown = false;
    const held = Buffer.concat(this.held);
    if (this.reader) {
      // Some writers put the line ending before the next line. An object that has closed need not wait for it.
      if (!isWholeObject(held.toString())) return;
      this.readLines(this.reader, Uint8Array.of(RETURN));
      this.owesLineEnding = true;
    } else if (held.length >= OPENING_BYTES || /\S.*[\r\n]/.test(openingOf(held))) {
      try {
        this.readWhole();
      } catch (thrown) {
        // The rest of the file may be on its way.
        if (!(thrown instanceof InputError)) throw thrown;
        this.report(thrown.diagnostics);
      }
    }
  }

  /** There is no more. */
  end(): void {
    if (this.reader) this.pass(this.reader, this.reader.end());
    else if (this.grown || !this.started) this.readWhole();
    this.station.close();
  }

  get hasMatch(): boolean {
    return this.started;
  }

  /** Keeps everything, until its opening shows that it can be read by lines. */
  private gather(chunk: Uint8Array): void {
    const undecided = this.heldBytes < OPENING_BYTES;
    this.hold(chunk);
    if (this.heldBytes > LIMITS.fileBytes)
      refuse("too-large", `The file is larger than the limit of ${LIMITS.fileBytes} bytes.`);
    if (!undecided) return;
    const opening = Buffer.concat(this.held);
    this.reader = lineReaderFor(opening, this.name);
    if (this.reader) this.readLines(this.reader, opening, true);
  }

  private hold(bytes: Uint8Array): void {
    this.held.push(bytes);
    this.heldBytes += bytes.length;
  }

  private readLines(reader: LogReader, chunk: Uint8Array, first = false): void {
    const bytes = this.owesLineEnding && chunk[0] === RETURN ? chunk.subarray(1) : chunk;
    this.owesLineEnding = false;
    const lineStart = Math.max(bytes.lastIndexOf(LINE_FEED), bytes.lastIndexOf(RETURN)) + 1;
    if (first || lineStart > 0) [this.held, this.heldBytes] = [[], 0];
    if (this.heldBytes <= LIMITS.lineLength) this.hold(bytes.subarray(lineStart));
    this.pass(reader, reader.push(bytes));
  }

  private pass({ header, diagnostics }: LogReader, events: readonly MatchEvent[]): void {
    this.report(diagnostics.splice(0));
    if (!header) return;
    if (!this.started) this.station.start(header);
    this.started = true;
    this.station.push(events);
  }

  private readWhole(): void {
    const { header, events, diagnostics } = readMatch(plain(Buffer.concat(this.held)), { name: this.name });
    this.report(diagnostics);
    this.station.start(header);
    this.started = true;
    this.station.push([...events]);
    this.station.close();
  }
}

/** A finished file as `readMatch` reads it, except that bad lines are skipped as they would have been live. */
export function readFinished(bytes: Uint8Array, name: string): MatchFile {
  try {
    return readMatch(bytes, { name });
  } catch (thrown) {
    const reader = thrown instanceof InputError ? lineReaderFor(bytes, name) : undefined;
    if (!reader) throw thrown;
    const events = [...reader.push(bytes), ...reader.end()];
    if (!reader.header) throw thrown;
    return { header: reader.header, events, diagnostics: reader.diagnostics };
  }
}

function lineReaderFor(opening: Uint8Array, name: string): LogReader | undefined {
  const options = { name, skipBadLines: true };
  if (freecivFormat.recognises(opening, openingOf(opening))) return createScorelogReader(options);
  return isLog(opening) ? createLogReader(options) : undefined;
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

/** A Buffer's `slice` shares its memory, where the readers expect a copy. */
function plain({ buffer, byteOffset, length }: Buffer): Uint8Array {
  return new Uint8Array(buffer, byteOffset, length);
}
