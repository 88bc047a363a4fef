// A log is a million lines in a handful of shapes: the same keys and punctuation around different numbers and names.
// This learns each shape from a line that JSON.parse has accepted, and reads later lines of that shape straight from
// the bytes, into one reused object. That takes under a third of the time of decoding and parsing them. Whatever it
// is unsure of, such as an escape or an exponent, it declines, and the line goes the usual way.

type Blank = "number" | "string" | "end";

/** Fixed text, and the blank that follows it. The steps of all shapes form a tree. */
interface Step {
  readonly text: string;
  /** The text four bytes at a time, then the bytes left over and a mask for them. */
  readonly words: readonly number[];
  readonly rest: number;
  readonly restMask: number;
  readonly blank: Blank;
  readonly next: Step[];
  /** At the end of a line: its object, and where each blank goes in it. */
  value: unknown;
  slots: readonly Slot[];
}

interface Slot {
  readonly holder: Record<string, unknown>;
  readonly key: string;
  /** In place of `key` for a list, or else -1. */
  readonly index: number;
  readonly blank: number;
  /** The string that it holds now, or `undefined` for a number. */
  text: string | undefined;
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
const MOST_LESSONS = 2000;
const MOST_BRANCHES = 24;
const LONGEST_LINE = 600;
/** Up to here the digits and their power of ten are both exact, so one division rounds as JSON.parse does. */
const MOST_DIGITS = 15;
const NAME_SLOTS = 1024;

export class LineShapes {
  /** The line that `read` last accepted. It is only good until the next. */
  value: unknown;
  private readonly first: Step[] = [];
  private lessons = 0;
  private readonly numbers = new Float64Array(LONGEST_LINE);
  private readonly strings = new Array<string>(LONGEST_LINE).fill("");
  /** Recent strings by hash, so that an id is not built anew on each line. */
  private readonly names = new Array<string>(NAME_SLOTS).fill("");
  private bytes: Uint8Array = new Uint8Array();
  private view: DataView = new DataView(new ArrayBuffer(0));

  /** Reads the line at `from` into `value` and returns where the next starts, or returns -1. */
  read(bytes: Uint8Array, from: number): number {
    if (bytes !== this.bytes)
      [this.bytes, this.view] = [bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length)];
    let steps = this.first;
    for (let at = from, blank = 0; at >= 0; blank++) {
      const step = this.stepAt(steps, at);
      if (!step) break;
      at += step.text.length;
      if (step.blank === "number") at = this.readNumber(at, blank);
      else if (step.blank === "string") at = this.readString(at, blank);
      else return this.finish(step, bytes[at] === RETURN ? at + 1 : at);
      steps = step.next;
    }
    return -1;
  }

  /** `line` must be valid JSON. */
  learn(line: string): void {
    if (this.lessons >= MOST_LESSONS || line.length > LONGEST_LINE || !/^\{[ -~]*$/.test(line)) return;
    this.lessons++;
    const path: [string, Blank][] = [];
    let from = 0;
    // Parsing the line with each blank's number in its place shows where each goes, whatever the keys are.
    const numbered = line.replace(TOKEN, (token: string, colon: string | undefined, at: number) => {
      if (colon !== undefined) return token;
      const quotes = Number(token.startsWith('"'));
      path.push([line.slice(from, at + quotes), quotes ? "string" : "number"]);
      from = at + token.length - quotes;
      return String(path.length - 1);
    });
    let steps: Step[] | undefined = this.first;
    for (const [text, blank] of path) steps &&= stepFor(steps, text, blank)?.next;
    const last = steps && stepFor(steps, line.slice(from), "end");
    if (!last || last.value !== undefined) return;
    const skeleton = JSON.parse(numbered) as Record<string, unknown>;
    [last.value, last.slots] = [skeleton, slotsOf(skeleton, path)];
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
  private readNumber(from: number, blank: number): number {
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
    this.numbers[blank] = start > from ? -size : size;
    return at;
  }

  /** Returns where its closing quote is, or -1. */
  private readString(from: number, blank: number): number {
    const { bytes } = this;
    let hash = 0;
    let at = from;
    for (let code = bytes[at] ?? 0; code !== QUOTE; code = bytes[++at] ?? 0) {
      if (code < 32 || code > 126 || code === BACKSLASH || at - from > LONGEST_LINE) return -1;
      hash = (hash * 31 + code) & (NAME_SLOTS - 1);
    }
    let name = this.names[hash] ?? "";
    let same = name.length === at - from;
    for (let i = 0; same && i < name.length; i++) same = name.charCodeAt(i) === bytes[from + i];
    // Through JSON.parse, which interns a short string, so that comparing it later is comparing pointers.
    if (!same) this.names[hash] = name = JSON.parse(this.textOf(from - 1, at + 1)) as string;
    this.strings[blank] = name;
    return at;
  }

  private textOf(from: number, to: number): string {
    let text = "";
    for (let at = from; at < to; at++) text += String.fromCharCode(this.bytes[at] ?? 0);
    return text;
  }

  private finish({ value, slots }: Step, at: number): number {
    if (this.bytes[at] !== LINE_FEED) return -1;
    for (const slot of slots) {
      const { holder, blank, index } = slot;
      if (slot.text !== undefined) {
        if (slot.text !== this.strings[blank]) holder[slot.key] = slot.text = this.strings[blank];
      } else if (index >= 0) holder[index] = this.numbers[blank];
      else holder[slot.key] = this.numbers[blank];
    }
    this.value = value;
    return at + 1;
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
    value: undefined,
    slots: [],
  };
  // Longest first, so that `"at":[` is tried before `"at":`.
  steps.push(step);
  steps.sort((a, b) => b.text.length - a.text.length || (a.text < b.text ? -1 : 1));
  return step;
}

function slotsOf(holder: Record<string, unknown>, path: readonly (readonly [string, Blank])[]): Slot[] {
  return Object.entries(holder).flatMap(([key, blank]): Slot[] => {
    if (typeof blank === "object" && blank !== null) return slotsOf(blank as Record<string, unknown>, path);
    if (typeof blank !== "number") return [];
    const text = path[blank]?.[1] === "string" ? "" : undefined;
    if (text !== undefined) holder[key] = text;
    return [{ holder, key, index: Array.isArray(holder) ? Number(key) : -1, blank, text }];
  });
}
