// Reads the game's serialised values: little-endian, unaligned, and never trusted for a length.
import { viewOf } from "../../../formats/bytes.js";

/** It carries no value from the file on purpose: a misread length may be part of a password. */
const MISREAD = new Error("The save is not laid out as expected.");

/** Searches try thousands of layouts, so one error serves them all and no stack is gathered. */
export function misread(): never {
  throw MISREAD;
}

export function expectLayout(holds: boolean): void {
  if (!holds) misread();
}

/** What `read` gives, or `undefined` if the layout is not the one that it expects. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown === MISREAD) return undefined;
    throw thrown;
  }
}

/** Far above any name or message, and few enough to pass as arguments. */
const LONGEST_TEXT = 8192;

export class Cursor {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  offset: number;

  constructor(bytes: Uint8Array, offset = 0) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.offset = offset;
  }

  get left(): number {
    return this.bytes.length - this.offset;
  }

  /** Moves past `size` bytes and returns where they start. */
  skip(size: number): number {
    expectLayout(size >= 0 && size <= this.left);
    this.offset += size;
    return this.offset - size;
  }

  take(size: number): Uint8Array {
    return this.bytes.subarray(this.skip(size), this.offset);
  }

  int8(): number {
    return this.view.getInt8(this.skip(1));
  }

  int16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  between(least: number, most: number): number {
    const value = this.int32();
    expectLayout(value >= least && value <= most);
    return value;
  }

  flag(): boolean {
    const value = this.int8();
    expectLayout(value === 0 || value === 1);
    return value === 1;
  }

  repeat<T>(count: number, read: () => T): T[] {
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  /** Skips a counted list of items of one size, which includes text. */
  skipList(itemBytes: number): void {
    this.skip(this.int32() * itemBytes);
  }

  narrowText(): string {
    return textOf([...this.take(this.between(0, LONGEST_TEXT))]);
  }

  wideText(): string {
    return textOf(this.repeat(this.between(0, LONGEST_TEXT), () => this.view.getUint16(this.skip(2), true)));
  }
}

/** Text that ran on into the next field would hold the zeros of that field's length, and perhaps a password. */
function textOf(codes: readonly number[]): string {
  expectLayout(!codes.includes(0));
  return String.fromCharCode(...codes);
}
