// The lines of a match log, parsed and handed on. Whatever the receiver refuses is blamed on its line.
import { type Diagnostic, error, InputError, locate, refuse, warning } from "../../model/diagnostics.js";
import { LIMITS } from "../../model/limits.js";
import { createGunzip, type Gunzipper, isGzip, joinBytes } from "../gzip.js";
import { createLineSplitter, type LineSplitter } from "../lines.js";
import { LineShapes } from "./line-shapes.js";

/** Each method throws an `InputError` to refuse a line. */
export interface LogReceiver {
  header(value: unknown): void;
  event(value: unknown): void;
  /** Whether it is done with an event when `event` returns. Then the objects are reused, which is much faster. */
  readonly borrows?: boolean;
}

export interface LogReaderOptions {
  /** The file's name, for diagnostics. */
  readonly name?: string;
  /** Reports a bad event as a warning and reads on, instead of throwing. A bad header is always refused. */
  readonly skipBadLines?: boolean;
}

/** One mistake can spoil every later line, as a `t` far in the future does. */
const MOST_ERRORS = 10;
/** A shorter line cannot nest deeply enough to harm anything. */
const SHORT_LINE = 1024;

export class JsonLines {
  readonly diagnostics: Diagnostic[] = [];
  private readonly receiver: LogReceiver;
  private readonly options: LogReaderOptions;
  private readonly lines: LineSplitter;
  private readonly shapes: LineShapes | undefined;
  private opening: Uint8Array | undefined = new Uint8Array();
  private gunzip: Gunzipper | undefined;
  private hasHeader = false;
  private errors: Diagnostic[] = [];
  /** A line that stops in mid-air. It is forgiven only if it proves to be the last. */
  private unfinished: number | undefined;

  constructor(receiver: LogReceiver, options: LogReaderOptions = {}) {
    this.receiver = receiver;
    this.options = options;
    const shapes = receiver.borrows ? new LineShapes() : undefined;
    this.shapes = shapes;
    this.lines = createLineSplitter(
      (text, line) => this.take(text, line),
      (line) =>
        this.reject(
          [error("line-too-long", `The line is longer than the limit of ${LIMITS.lineLength} characters.`)],
          line,
        ),
      shapes && ((bytes, from, line) => this.skim(shapes, bytes, from, line)),
    );
  }

  push(chunk: Uint8Array | string): void {
    this.feed(chunk);
    if (this.errors.length > 0) this.fail();
  }

  end(chunk: Uint8Array | string = ""): void {
    this.feed(chunk);
    if (this.opening?.length) this.lines.push(this.opening);
    this.lines.end();
    this.diagnostics.push(...this.placed(this.gunzip?.end() ?? []));
    if (!this.hasHeader)
      this.errors.push(error("empty-file", "The log is empty; its first line must be the header."));
    if (this.errors.length > 0) this.fail();
    if (this.unfinished === undefined) return;
    const cut = warning("cut-short", "The last line is cut short. The log was read up to it.", {
      line: this.unfinished,
    });
    this.diagnostics.push(...this.placed([cut]));
    this.unfinished = undefined;
  }

  private feed(chunk: Uint8Array | string): void {
    if (typeof chunk === "string") {
      this.lines.push(chunk);
      return;
    }
    let bytes = chunk;
    if (this.opening) {
      bytes = this.opening.length > 0 || chunk.length < 2 ? joinBytes([this.opening, chunk]) : chunk;
      this.opening = bytes.length < 2 ? bytes : undefined;
      if (this.opening) return;
      if (isGzip(bytes)) this.gunzip = createGunzip((unpacked) => this.lines.push(unpacked));
    }
    try {
      (this.gunzip ?? this.lines).push(bytes);
    } catch (thrown) {
      throw thrown instanceof InputError ? new InputError(this.placed(thrown.diagnostics)) : thrown;
    }
  }

  private skim(shapes: LineShapes, bytes: Uint8Array, from: number, line: number): number {
    const next = this.unfinished === undefined ? shapes.read(bytes, from) : -1;
    if (next < 0) return next;
    try {
      this.receiver.event(shapes.value);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      this.reject(thrown.diagnostics, line);
    }
    return next;
  }

  private take(text: string, line: number): void {
    // A crash can leave a file padded with zero bytes, and DOS tools end one with Ctrl-Z.
    if (text.charCodeAt(0) !== 0x7b && !/[^\s\p{Cc}]/u.test(text)) return;
    if (this.unfinished !== undefined) {
      this.reject(
        [error("bad-json", "The line stops before its brackets are closed. Keep each event on one line.")],
        this.unfinished,
      );
      this.unfinished = undefined;
    }
    try {
      const value = parseLine(text);
      if (this.hasHeader) {
        this.receiver.event(value);
        this.shapes?.learn(text);
      } else this.receiver.header(value);
      this.hasHeader = true;
    } catch (thrown) {
      if (thrown instanceof InputError) this.reject(thrown.diagnostics, line, text);
      else if (!(thrown instanceof SyntaxError)) throw thrown;
      else if (this.hasHeader && !this.options.skipBadLines && bracketsOf(text).open > 0)
        this.unfinished = line;
      else this.reject([badJson(thrown, text)], line);
    }
  }

  private reject(found: readonly Diagnostic[], line: number, text = ""): void {
    const second = this.hasHeader && /"warscore"\s*:/.test(text);
    const problems = locate(
      second ? [error("second-header", "This is a second header. A log holds one match.")] : found,
      { line },
    );
    if (this.options.skipBadLines && this.hasHeader) {
      const skipped = problems.map(({ code, message, at }) =>
        warning(code, `${message} The line was skipped.`, at),
      );
      this.diagnostics.push(...this.placed(skipped));
      return;
    }
    this.errors.push(...problems);
    if (!this.hasHeader || this.errors.length >= MOST_ERRORS) this.fail();
  }

  private fail(): never {
    throw new InputError(this.placed(this.errors.splice(0)));
  }

  private placed(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
    const { name } = this.options;
    return name === undefined ? diagnostics : locate(diagnostics, { file: name });
  }
}

function parseLine(text: string): unknown {
  if (text.length > SHORT_LINE && bracketsOf(text).deepest > LIMITS.nesting) {
    refuse("too-deep", `The line is nested more than ${LIMITS.nesting} deep.`);
  }
  return JSON.parse(text);
}

function badJson({ message }: SyntaxError, text: string): Diagnostic {
  if (bracketsOf(text).open > 0) {
    return error(
      "bad-json",
      "The line stops before its brackets are closed. A match log has one JSON object on each line.",
    );
  }
  // Engines word this differently, and only some give the position.
  const position = /position (\d+)/.exec(message)?.[1];
  const at = position === undefined ? undefined : { column: Number(position) + 1 };
  // Python writes these unless told not to.
  const remedy = /[:,[]\s*(NaN|-?Infinity)\s*[,\]}]/.test(text)
    ? "JSON has no NaN or Infinity: leave the value out."
    : "Look for a stray comma, or a key or text without double quotes.";
  return error("bad-json", `The line is not JSON. ${remedy}`, at);
}

export function bracketsOf(text: string): { open: number; deepest: number } {
  let [open, deepest, quoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') quoted = !quoted;
    else if (quoted) i += Number(char === "\\");
    else if (char === "{" || char === "[") deepest = Math.max(deepest, ++open);
    else if (char === "}" || char === "]") open--;
  }
  return { open, deepest };
}
