// Blizzard's "versioned" encoding. Every value announces its type and every field its tag,
// so one reader serves every build of the game.
import { strFromU8 } from "fflate";
import { refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";

export const LIST = 0;
export const BITS = 1;
export const BYTES = 2;
export const VARIANT = 3;
export const OPTIONAL = 4;
export const RECORD = 5;
export const BYTE = 6;
export const WORD = 7;
export const DOUBLE_WORD = 8;
export const INTEGER = 9;
/** What `open` gives for an optional value that is not there. */
export const ABSENT = -1;

/** Reads values one after another. The caller says what it expects and skips the rest, so no tree is built. */
export class Cursor {
  offset = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  /** A number of any kind, or `fallback` for an absent one. */
  integer(fallback = ABSENT): number {
    const type = this.open();
    if (type === INTEGER) return this.varint();
    if (type === BYTE) return this.byte();
    return type === ABSENT ? fallback : this.fail("a number was expected");
  }

  /** Moves past a string and returns where it began; it ends at `offset`. An absent one is empty. */
  passText(): number {
    const length = this.countOf(BYTES, "text");
    return (this.offset += length) - length;
  }

  text(): string {
    return strFromU8(this.bytes.subarray(this.passText(), this.offset));
  }

  /** How many values follow. */
  list(): number {
    return this.countOf(LIST, "a list");
  }

  /** How many fields follow, each a `varint` tag and a value. */
  record(): number {
    return this.countOf(RECORD, "a record");
  }

  /** Reads a record with one function for each tag of interest. */
  fields(readers: Readonly<Record<number, () => unknown>>): void {
    for (let left = this.record(); left > 0; left--) {
      const read = readers[this.varint()];
      if (read) read();
      else this.skip();
    }
  }

  skip(depth = 0): void {
    if (depth > LIMITS.nesting) this.fail("values are nested too deeply");
    const type = this.open();
    if (type === INTEGER) this.varint();
    else if (type === LIST || type === RECORD) {
      for (let left = this.count(); left > 0; left--) {
        if (type === RECORD) this.varint();
        this.skip(depth + 1);
      }
    } else if (type === BYTES) this.pass(this.varint());
    else if (type === BITS) this.pass(Math.ceil(this.varint() / 8));
    else if (type === BYTE) this.pass(1);
    else if (type === WORD) this.pass(4);
    else if (type === DOUBLE_WORD) this.pass(8);
    else if (type !== ABSENT) this.fail(`${type} is not a type of value`);
  }

  /** Seven bits to a byte, lowest first. The lowest bit of all is the sign. */
  varint(): number {
    let byte = this.byte();
    const negative = byte & 1;
    let value = (byte & 127) >> 1;
    // Multiplied and not shifted, since a shift wraps at 32 bits.
    for (let scale = 64; byte > 127; scale *= 128) {
      if (scale > 1e19) this.fail("a number is too long");
      byte = this.byte();
      value += (byte & 127) * scale;
    }
    return negative ? 0 - value : value;
  }

  fail(cause: string): never {
    refuse("bad-replay", `The data is damaged: ${cause}, ${this.offset} bytes in.`);
  }

  /** The next value's type, after unwrapping optionals and variants. */
  private open(): number {
    for (;;) {
      const type = this.byte();
      if (type === VARIANT) this.varint();
      else if (type !== OPTIONAL) return type;
      else if (this.byte() === 0) return ABSENT;
    }
  }

  private byte(): number {
    return this.bytes[this.offset++] ?? this.fail("it stops in the middle of a value");
  }

  private countOf(wanted: number, name: string): number {
    const type = this.open();
    if (type === wanted) return this.count();
    return type === ABSENT ? 0 : this.fail(`${name} was expected`);
  }

  private count(): number {
    return this.fitting(this.varint());
  }

  private pass(length: number): void {
    this.offset += this.fitting(length);
  }

  private fitting(length: number): number {
    return length >= 0 && length <= this.bytes.length - this.offset
      ? length
      : this.fail(`a length of ${length} is impossible`);
  }
}
