// A stream's bytes as text. Its opening may be plain ASCII, so each line is judged when it is whole, and the result
// cannot depend on where the chunks were cut.
import type { Diagnostic } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { type ByteSink, joinBytes } from "./bytes.js";
import { decodeCodePage, decodeUtf8, utf16Of } from "./text.js";

const UTF16_SIGN_BYTES = 4;

const endsLine = (byte: number | undefined) => byte === 10 || byte === 13;

/** `report` is called once at most, just before `onText` gets the line that it is about. */
export function createLineDecoder(
  onText: (text: string) => void,
  report: (diagnostic: Diagnostic) => void,
  encoding: string | undefined,
): ByteSink {
  /** `undefined` until the first bytes are in. */
  let utf16: TextDecoder | null | undefined;
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  /** Once a line has needed the named encoding, all are read in it: a short word of GBK can pass for UTF-8. */
  let inNamed = false;
  let warned = false;

  function release(tail: Uint8Array): Uint8Array {
    const bytes = held.length === 0 ? tail : joinBytes([...held, tail]);
    [held, heldBytes] = [[], 0];
    return bytes;
  }
  function hold(bytes: Uint8Array): void {
    // A copy, since the caller may fill its buffer again.
    if (bytes.length > 0) held.push(new Uint8Array(bytes));
    heldBytes += bytes.length;
  }
  function passAsUtf8(bytes: Uint8Array): boolean {
    const text = inNamed ? undefined : decodeUtf8(bytes);
    if (text !== undefined) onText(text);
    return text !== undefined;
  }
  function passLines(bytes: Uint8Array): void {
    if (passAsUtf8(bytes)) return;
    for (let from = 0, to = 1; from < bytes.length; from = to++) {
      while (to < bytes.length && !endsLine(bytes[to - 1])) to++;
      const line = bytes.subarray(from, to);
      if (passAsUtf8(line)) continue;
      const { text, diagnostics } = decodeCodePage(line, encoding);
      if (!warned) diagnostics.forEach(report);
      warned ||= diagnostics.length > 0;
      inNamed = encoding !== undefined;
      onText(text);
    }
  }

  function take(chunk: Uint8Array, last: boolean): void {
    let bytes = chunk;
    if (utf16 === undefined) {
      if (heldBytes + chunk.length < UTF16_SIGN_BYTES && !last) {
        hold(chunk);
        return;
      }
      bytes = release(chunk);
      const name = utf16Of(bytes, encoding);
      utf16 = name ? new TextDecoder(name) : null;
    }
    if (utf16) {
      onText(utf16.decode(bytes, { stream: !last }));
      return;
    }
    let cut = bytes.length;
    if (!last && heldBytes <= LIMITS.lineLength) while (cut > 0 && !endsLine(bytes[cut - 1])) cut--;
    const lines = cut > 0 || last ? release(bytes.subarray(0, cut)) : undefined;
    hold(bytes.subarray(cut));
    if (lines) passLines(lines);
  }

  return { push: (chunk) => take(chunk, false), end: () => take(new Uint8Array(), true) };
}
