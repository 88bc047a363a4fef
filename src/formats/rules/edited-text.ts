// A text file that is changed in place. Only new text is ever encoded, so every other byte stays as it was, even one
// that its encoding does not know.
import { strToU8 } from "fflate";
import { quote, refuse } from "../../model/diagnostics.js";
import { joinBytes } from "../bytes.js";
import { decodeLoosely, decoderFor } from "../text.js";

/** Puts `text` in the place of the characters from `start` up to `end`. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export class EditedText {
  bytes: Uint8Array;
  text: string;
  private readonly encoding: string;

  constructor(bytes: Uint8Array, named: string | undefined) {
    this.bytes = new Uint8Array(bytes);
    this.text = decodeLoosely(bytes, named);
    this.encoding = decoderFor(bytes, named).encoding;
  }

  /** The splices are in the order of the text, and do not overlap. */
  apply(splices: readonly Splice[]): void {
    for (const { start, end, text } of [...splices].reverse()) {
      const [before, after] = [
        this.bytes.subarray(0, this.byteAt(start)),
        this.bytes.subarray(this.byteAt(end)),
      ];
      this.bytes = joinBytes([before, this.encode(text), after]);
      this.text = this.text.slice(0, start) + text + this.text.slice(end);
    }
  }

  /** Where the character at `offset` begins. Searching for it needs no knowledge of the encoding. */
  private byteAt(offset: number): number {
    const decoder = new TextDecoder(this.encoding, { ignoreBOM: true });
    const lengthOf = (end: number) => decoder.decode(this.bytes.subarray(0, end)).length;
    const byteOrderMarks = lengthOf(this.bytes.length) - this.text.length;
    let [low, high] = [0, this.bytes.length];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (lengthOf(middle) <= offset + byteOrderMarks) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** JavaScript encodes only UTF-8, and iconv-lite is larger than all of the readers. */
  private encode(text: string): Uint8Array {
    const { encoding } = this;
    if (encoding === "utf-8") return strToU8(text);
    if (encoding.startsWith("utf-16")) {
      const units = new DataView(new ArrayBuffer(2 * text.length));
      for (let i = 0; i < text.length; i++)
        units.setUint16(2 * i, text.charCodeAt(i), encoding === "utf-16le");
      return new Uint8Array(units.buffer);
    }
    const letters = Array.from({ length: 256 }, (_, byte) =>
      new TextDecoder(encoding).decode(Uint8Array.of(byte), { stream: true }),
    );
    return Uint8Array.from(text, (letter) => {
      if (letters.includes(letter)) return letters.indexOf(letter);
      return refuse(
        "cannot-hold",
        `${quote(letter)} cannot be added to a file in ${encoding}. Save it as UTF-8.`,
      );
    });
  }
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });

/** The line ending last used before `offset`, or else the first one after it. */
export function lineEndNear(text: string, offset: number): string {
  const before = text
    .slice(0, offset)
    .match(/\r*\n|\r/g)
    ?.at(-1);
  return before ?? /\r*\n|\r/.exec(text)?.[0] ?? "\n";
}

export function lineStartOf(text: string, offset: number): number {
  const before = text.slice(0, offset);
  return Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1;
}

/** The white space that opens the line of `offset`. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStartOf(text, offset), offset))?.[0] ?? "";
}

/** Whether only white space stands before `offset` on its line. */
export function opensLine(text: string, offset: number): boolean {
  return lineStartOf(text, offset) + indentAt(text, offset).length === offset;
}

/** `5.0` where `4.0` stood. */
export function numberLike(old: string, value: number): string {
  return /\d\.\d/.test(old) && /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
}
