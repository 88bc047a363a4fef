// A stretch of a log as numbers, which is cheap to hand to another thread. So one thread can read a large log while
// another plays it into a match.
import type { Diagnostic } from "../../../model/diagnostics.js";
import type { JsonLines } from "../json-lines.js";
import { type Draft, LineShapes, LONGEST_LINE } from "./line-templates.js";
import { createLogSplitter } from "../log-splitter.js";

export interface Tape {
  /** A record for each line: a shape's number and its blanks, or `TEXT`, or `TOO_LONG`. */
  readonly numbers: Float64Array<ArrayBuffer>;
  /** As JSON, since parsing interns short strings, and comparing those is then comparing pointers. */
  readonly names: string;
  readonly shapes: Draft["shapes"];
  /** The lines that fitted no shape. */
  readonly texts: readonly string[];
  /** On the last tape: what was wrong with the file as a whole. */
  readonly end: readonly Diagnostic[] | undefined;
}

const TEXT = -1;
const TOO_LONG = -2;
const TAPE_NUMBERS = 64 * 1024;
const TAPE_CHARACTERS = 1024 * 1024;

export function createTapeRecorder(onTape: (tape: Tape) => void): {
  push(chunk: Uint8Array): void;
  end(): void;
} {
  const shapes = new LineShapes();
  const draft: Draft = {
    numbers: new Float64Array(TAPE_NUMBERS + LONGEST_LINE),
    length: 0,
    names: [],
    shapes: [],
  };
  const texts: string[] = [];
  let characters = 0;

  function handOver(end?: readonly Diagnostic[]): void {
    const numbers = draft.numbers.slice(0, draft.length);
    [draft.length, characters] = [0, 0];
    onTape({
      numbers,
      names: JSON.stringify(draft.names.splice(0)),
      shapes: draft.shapes.splice(0),
      texts: texts.splice(0),
      end,
    });
  }
  function note(code: number, text = ""): void {
    draft.numbers[draft.length++] = code;
    characters += text.length;
    if (code === TEXT) texts.push(text);
    shapes.learn(text, draft);
    if (draft.length >= TAPE_NUMBERS || characters >= TAPE_CHARACTERS) handOver();
  }
  function skim(bytes: Uint8Array, from: number): number {
    const next = shapes.read(bytes, from, draft);
    if (draft.length >= TAPE_NUMBERS) handOver();
    return next;
  }

  const splitter = createLogSplitter(
    (text) => note(TEXT, text),
    () => note(TOO_LONG),
    skim,
  );
  return {
    push(chunk) {
      splitter.push(chunk);
      handOver();
    },
    end: () => handOver(splitter.end()),
  };
}

/** Where one blank goes in its shape's object. */
interface Slot {
  readonly holder: Record<string, unknown>;
  readonly key: string;
  /** In place of `key` for a list, or else -1. */
  readonly index: number;
  readonly blank: number;
  readonly isName: boolean;
  /** What it holds now. Much of a line repeats the one before, and then nothing is stored. */
  held: unknown;
}

interface Shape {
  readonly value: unknown;
  readonly blanks: number;
  readonly slots: readonly Slot[];
}

/** Plays tapes, in order, into `lines`, whose receiver must be done with an event on return: each object is reused. */
export function createTapePlayer(lines: JsonLines): (tape: Tape) => void {
  const shapes: Shape[] = [];
  let line = 0;
  return (tape) => {
    shapes.push(...tape.shapes.map(shapeOf));
    const { numbers, texts, end } = tape;
    const names = JSON.parse(tape.names) as string[];
    for (let at = 0, text = 0; at < numbers.length; ) {
      const code = numbers[at++] ?? TOO_LONG;
      const shape = code >= 0 ? shapes[code] : undefined;
      if (shape) {
        fill(shape.slots, numbers, at, names);
        at += shape.blanks;
        lines.takeEvent(shape.value, ++line);
      } else if (code === TEXT) lines.take(texts[text++] ?? "", ++line);
      else lines.takeLong(++line);
    }
    if (end) lines.end(end);
    else lines.check();
  };
}

function fill(slots: readonly Slot[], numbers: Float64Array, from: number, names: readonly string[]): void {
  for (const slot of slots) {
    const number = numbers[from + slot.blank] ?? 0;
    const value = slot.isName ? names[number] : number;
    if (slot.index >= 0) slot.holder[slot.index] = value;
    else if (value !== slot.held || value === 0) slot.holder[slot.key] = slot.held = value;
  }
}

function shapeOf([numbered, blanks]: Tape["shapes"][number]): Shape {
  const value = JSON.parse(numbered) as Record<string, unknown>;
  return { value, slots: slotsOf(value), blanks };
}

function slotsOf(holder: Record<string, unknown>): Slot[] {
  return Object.entries(holder).flatMap(([key, inner]): Slot[] => {
    if (typeof inner === "object" && inner !== null) return slotsOf(inner as Record<string, unknown>);
    if (typeof inner !== "number" && typeof inner !== "string") return [];
    const index = Array.isArray(holder) ? Number(key) : -1;
    return [{ holder, key, index, blank: Number(inner), isName: typeof inner === "string", held: undefined }];
  });
}
