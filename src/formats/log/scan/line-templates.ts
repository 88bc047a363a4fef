// A log is a million lines in a handful of templates: the same keys and punctuation around different numbers and names.
// This learns each template from a line that JSON.parse accepts, and reads later lines of that template straight from the
// bytes into numbers, in under a third of the time of decoding and parsing them. Whatever it is unsure of, such as an
// escape or an exponent, it declines, and the line goes the usual way.
import { viewOf } from "../../bytes.js";

/** Where lines are written: for each, its template's number and then its blanks, a string as its index in `names`. */
export interface ScanBuffer {
  readonly numbers: Float64Array<ArrayBuffer>;
  length: number;
  readonly names: string[];
  /** The templates learnt meanwhile: the line as JSON with each blank's number in its place, and how many there are. */
  readonly templates: (readonly [string, number])[];
}

type Blank = "number" | "string" | "end";

/** Fixed text, and the blank that follows it. The steps of all templates form a tree. */
interface Step {
  readonly text: string;
  /** The text four bytes at a time, then the bytes left over and a mask for them. */
  readonly words: readonly number[];
  readonly rest: number;
  readonly restMask: number;
  readonly blank: Blank;
  readonly next: Step[];
  /** At the end of a line, the number of its template. */
  template: number;
}

const LINE_FEED = 10;
const RETURN = 13;
const QUOTE = 34;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const BACKSLASH = 92;
/** A key, a string or a number. */
const TOKEN = /"(?:[^"\\]|\\.)*"(\s*:)?|-?\d[\d.eE+-]*/g;
const MOST_EXAMPLES = 2000;
const MOST_BRANCHES = 24;
/** A buffer needs room for this many numbers before each line. */
export const LONGEST_LINE = 600;
/** Up to here the digits and their power of ten are both exact, so one division rounds as JSON.parse does. */
const MOST_DIGITS = 15;
const NAME_SLOTS = 1024;

export class LineTemplates {
  private readonly first: Step[] = [];
  private examples = 0;
  private templates = 0;
  /** By hash, where a recent string may be in the buffer's names, so that an id is not built anew on each line. */
  private readonly recent = new Int32Array(NAME_SLOTS);
  private bytes: Uint8Array = new Uint8Array();
  private view: DataView = new DataView(new ArrayBuffer(0));

  /** Writes the line at `from` and returns where the next starts, or returns -1. */
  read(bytes: Uint8Array, from: number, buffer: ScanBuffer): number {
    if (bytes !== this.bytes) [this.bytes, this.view] = [bytes, viewOf(bytes)];
    let steps = this.first;
    for (let at = from, slot = buffer.length + 1; at >= 0; slot++) {
      const step = this.stepAt(steps, at);
      if (!step) break;
      at += step.text.length;
      if (step.blank === "number") at = this.readNumber(at, buffer, slot);
      else if (step.blank === "string") at = this.readString(at, buffer, slot);
      else {
        if (bytes[at] === RETURN) at++;
        if (bytes[at] !== LINE_FEED) break;
        buffer.numbers[buffer.length] = step.template;
        buffer.length = slot;
        return at + 1;
      }
      steps = step.next;
    }
    return -1;
  }

  learn(line: string, buffer: ScanBuffer): void {
    if (this.examples >= MOST_EXAMPLES || line.length > LONGEST_LINE || !/^\{[ -~]*$/.test(line)) return;
    this.examples++;
    if (!isEventLine(line)) return;
    const path: [string, Blank][] = [];
    let from = 0;
    const numbered = line.replace(TOKEN, (token: string, colon: string | undefined, at: number) => {
      if (colon !== undefined) return token;
      const quotes = Number(token.startsWith('"'));
      const blank = path.push([line.slice(from, at + quotes), quotes ? "string" : "number"]) - 1;
      from = at + token.length - quotes;
      return quotes ? `"${blank}"` : String(blank);
    });
    let steps: Step[] | undefined = this.first;
    for (const [text, blank] of path) steps &&= stepFor(steps, text, blank)?.next;
    const last = steps && stepFor(steps, line.slice(from), "end");
    if (!last || last.template >= 0) return;
    last.template = this.templates++;
    buffer.templates.push([numbered, path.length]);
  }

  private stepAt(steps: readonly Step[], from: number): Step | undefined {
    const { view } = this;
    const room = this.bytes.length - from - 4;
    for (const step of steps) {
      const { words } = step;
      if (step.text.length > room) continue;
      let word = 0;
      while (word < words.length && view.getInt32(from + 4 * word, true) === words[word]) word++;
      if (word === words.length && (view.getInt32(from + 4 * word, true) & step.restMask) === step.rest)
        return step;
    }
    return undefined;
  }

  /** Returns where the number ends, or -1. An exponent is left for the next step to fail on. */
  private readNumber(from: number, { numbers }: ScanBuffer, slot: number): number {
    const { bytes } = this;
    const start = bytes[from] === MINUS ? from + 1 : from;
    let at = start;
    let size = 0;
    for (let digit = digitAt(bytes, at); digit >= 0; digit = digitAt(bytes, ++at)) size = size * 10 + digit;
    if (at === start || (at > start + 1 && bytes[start] === ZERO)) return -1;
    if (bytes[at] === DOT) {
      let scale = 1;
      for (let digit = digitAt(bytes, ++at); digit >= 0; digit = digitAt(bytes, ++at)) {
        size = size * 10 + digit;
        scale *= 10;
      }
      if (scale === 1) return -1;
      size /= scale;
    }
    if (at - start > LONGEST_LINE) return -1;
    if (at - start > MOST_DIGITS) size = Number(this.textOf(start, at));
    numbers[slot] = start > from ? -size : size;
    return at;
  }

  /** Returns where its closing quote is, or -1. */
  private readString(from: number, { numbers, names }: ScanBuffer, slot: number): number {
    const { bytes } = this;
    let hash = 0;
    let at = from;
    for (let code = bytes[at] ?? 0; code !== QUOTE; code = bytes[++at] ?? 0) {
      if (code < 32 || code > 126 || code === BACKSLASH || at - from > LONGEST_LINE) return -1;
      hash = (hash * 31 + code) & (NAME_SLOTS - 1);
    }
    const index = this.recent[hash] ?? 0;
    const name = index < names.length ? names[index] : undefined;
    let same = name?.length === at - from;
    for (let i = 0; same && i < at - from; i++) same = name?.charCodeAt(i) === bytes[from + i];
    numbers[slot] = same ? index : (this.recent[hash] = names.push(this.textOf(from, at)) - 1);
    return at;
  }

  private textOf(from: number, to: number): string {
    let text = "";
    for (let at = from; at < to; at++) text += String.fromCharCode(this.bytes[at] ?? 0);
    return text;
  }
}

function isEventLine(line: string): boolean {
  try {
    const value = JSON.parse(line) as object;
    return "type" in value && !("warscore" in value);
  } catch {
    return false;
  }
}

function digitAt(bytes: Uint8Array, at: number): number {
  const digit = (bytes[at] ?? 0) - ZERO;
  return digit <= 9 ? digit : -1;
}

function stepFor(steps: Step[], text: string, blank: Blank): Step | undefined {
  const known = steps.find((step) => step.text === text && step.blank === blank);
  if (known || steps.length >= MOST_BRANCHES) return known;
  const wordAt = (from: number) =>
    [3, 2, 1, 0].reduce((word, i) => (word << 8) | (text.charCodeAt(from + i) || 0), 0);
  const words = Array.from({ length: text.length >> 2 }, (_, word) => wordAt(4 * word));
  const restMask = (1 << (8 * (text.length % 4))) - 1;
  const step: Step = {
    text,
    words,
    rest: wordAt(4 * words.length),
    restMask,
    blank,
    next: [],
    template: -1,
  };
  // Longest first, so that `"at":[` is tried before `"at":`.
  steps.push(step);
  steps.sort((a, b) => b.text.length - a.text.length || (a.text < b.text ? -1 : 1));
  return step;
}
