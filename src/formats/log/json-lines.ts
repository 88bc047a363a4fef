// The lines of a match log, parsed and handed on. Whatever the receiver refuses is blamed on its line.
import { type Diagnostic, error, InputError, locate, warning } from "../../model/diagnostics.js";
import { headerShape } from "../../model/header-schema.generated.js";
import { nearFieldsOfHeader, watchFields } from "../../model/near-fields.js";
import { PLUGIN_FAILED } from "../../model/plugin-error.js";
import type { Settings } from "../../model/shape.js";
import { asDamage } from "../damage.js";
import type { LogReaderOptions } from "../format.js";
import { bracketsOf, parseLine, whyNotJson } from "../json-line.js";
import type { Line } from "../lines.js";
import { NOT_UNICODE } from "../text.js";
import { naming } from "../problems.js";

/** Takes a log's header, and gives what takes its events. Both throw an `InputError` to refuse a line. */
export type LogReceiver = (header: unknown) => (event: unknown, line: number) => unknown;

/** One mistake can spoil every later line, as a `t` far in the future does. */
const MOST_ERRORS = 10;

export class JsonLines {
  readonly diagnostics: Diagnostic[] = [];
  private readonly receiver: LogReceiver;
  private readonly options: LogReaderOptions;
  /** Known once the header is in. */
  private takeEvent: ReturnType<LogReceiver> | undefined;
  private errors: Diagnostic[] = [];
  /** A line that stops in mid-air. It is forgiven only if it proves to be the last. */
  private unfinished: number | undefined;
  private line = 0;
  private readonly reportHere = (found: Diagnostic) =>
    this.report({ ...found, at: { line: this.line, ...found.at } });
  private readonly watchFields = watchFields(this.reportHere);

  constructor(receiver: LogReceiver, options: LogReaderOptions = {}) {
    this.receiver = receiver;
    this.options = options;
  }

  take({ text, number: line, fault }: Line): void {
    if (fault) {
      this.reject([fault], line);
      return;
    }
    // A crash can leave a file padded with zero bytes, and DOS tools end one with Ctrl-Z.
    if (text.charCodeAt(0) !== 0x7b && !/[^\s\p{Cc}]/u.test(text)) return;
    this.rejectUnfinished();
    try {
      const value = parseLine(text);
      this.line = line;
      if (this.takeEvent) {
        this.takeEvent(value, line);
        this.watchFields(value);
      } else {
        this.takeEvent = this.receiver(value);
        nearFieldsOfHeader(headerShape, value as Settings).forEach(this.reportHere);
      }
    } catch (thrown) {
      if (thrown instanceof InputError) this.reject(thrown.diagnostics, line, text);
      else if (!(thrown instanceof SyntaxError)) throw thrown;
      else if (this.takeEvent && !this.options.skipBadLines && bracketsOf(text).open > 0)
        this.unfinished = line;
      else this.reject([badJson(thrown, text)], line);
    }
  }

  /** Throws for the lines refused so far, all together. */
  check(): void {
    if (this.errors.length > 0) this.fail();
  }

  /** A warning about the file itself, rather than a line's JSON. */
  report(diagnostic: Diagnostic): void {
    this.diagnostics.push(...naming(this.options.name, [diagnostic]));
  }

  end(): void {
    if (!this.takeEvent)
      this.errors.push(error("empty-file", "The log is empty; its first line must be the header."));
    this.check();
    if (this.unfinished === undefined) return;
    const message = "The last line is cut short. The log was read up to it.";
    this.report(asDamage(warning("cut-short", message, { line: this.unfinished })));
    this.unfinished = undefined;
  }

  private rejectUnfinished(): void {
    const line = this.unfinished;
    if (line === undefined) return;
    this.unfinished = undefined;
    this.reject(
      [error("bad-json", "The line stops before its brackets are closed. Keep each event on one line.")],
      line,
    );
  }

  private reject(found: readonly Diagnostic[], line: number, text = ""): void {
    const second = this.takeEvent && /"warscore"\s*:/.test(text);
    const problems = locate(
      second ? [error("second-header", "This is a second header. A log holds one match.")] : found,
      { line },
    );
    if (this.options.skipBadLines && this.takeEvent) {
      const skipped = problems.map(({ code, message, at }) =>
        warning(code, `${message} The line was skipped.`, at),
      );
      this.diagnostics.push(...naming(this.options.name, skipped));
      return;
    }
    this.errors.push(...problems);
    // These would only be repeated for the lines that follow.
    const isFatal =
      !this.takeEvent || found.some(({ code }) => code === PLUGIN_FAILED || code === NOT_UNICODE);
    if (isFatal || this.errors.length >= MOST_ERRORS) this.fail();
  }

  private fail(): never {
    // A gzip that is cut short is the likely cause.
    const ofGzip = this.diagnostics.filter(({ code }) => code === "bad-gzip");
    throw new InputError([...naming(this.options.name, this.errors.splice(0)), ...ofGzip]);
  }
}

function badJson({ message }: SyntaxError, text: string): Diagnostic {
  // Engines word this differently, and only some give the position. A line that stops short has no place at fault.
  const position = bracketsOf(text).open > 0 ? undefined : /position (\d+)/.exec(message)?.[1];
  return { ...whyNotJson(text), ...(position && { at: { column: Number(position) + 1 } }) };
}
