// Bytes in chunks of any size become numbered lines, whatever the encoding and the line endings.
import { refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { joinBytes } from "./gzip.js";
import { decodeNarrow, decodeUtf8, wideEncodingOf } from "./text.js";

const LINE_FEED = 10;
const RETURN = 13;
/** A whole file given at once is decoded a slice at a time, so that it is never held twice. */
const SLICE_BYTES = 1024 * 1024;

export interface LineSplitter {
  /** A line that is not yet ended waits for the next chunk. Chunks are all bytes or all text. */
  push(chunk: Uint8Array | string): void;
  /** Hands over a last line that has no ending. */
  end(): void;
}

/** `line` counts from 1. `ended` is false only for a last line without a line ending. */
export type LineListener = (text: string, line: number, ended: boolean) => void;

/** May take the line at `from` without its being decoded. Returns where the next line starts, or -1 to decline. */
export type LineSkimmer = (bytes: Uint8Array, from: number) => number;

function refuseLongLine(line: number): never {
  refuse("line-too-long", `The line is longer than the limit of ${LIMITS.lineLength} characters.`, { line });
}

/** A line over the limit is refused, unless `onLongLine` is given: then that is told, and the line is dropped. */
export function createLineSplitter(
  onLine: LineListener,
  onLongLine: (line: number) => void = refuseLongLine,
  skim?: LineSkimmer,
): LineSplitter {
  let partial = "";
  let line = 1;
  let dropping = false;
  let afterReturn = false;

  function finishLine(text: string, ended: boolean): void {
    const number = line++;
    if (dropping) dropping = false;
    else if (text.length > LIMITS.lineLength) onLongLine(number);
    else onLine(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text, number, ended);
  }

  function takeText(given: string): void {
    if (given === "") return;
    let text = afterReturn && given.startsWith("\n") ? given.slice(1) : given;
    afterReturn = given.endsWith("\r");
    if (text.includes("\r")) text = text.replace(/\r\n?/g, "\n");
    let from = 0;
    for (let to = text.indexOf("\n"); to >= 0; to = text.indexOf("\n", from)) {
      const whole = partial + text.slice(from, to);
      partial = "";
      from = to + 1;
      finishLine(whole, true);
    }
    if (!dropping) partial += text.slice(from);
    if (partial.length > LIMITS.lineLength) {
      [partial, dropping] = ["", true];
      onLongLine(line);
    }
  }

  function takeBytes(bytes: Uint8Array): void {
    // While lines are declined, ever more are decoded at once, so that a file of them is no slower for the offer.
    for (let from = 0, stride = 0; from < bytes.length; ) {
      let to = skim && partial === "" && !dropping && !afterReturn ? skim(bytes, from) : -1;
      if (to >= 0) {
        line++;
        stride = 0;
      } else {
        to = (skim && bytes.indexOf(LINE_FEED, from + stride) + 1) || bytes.length;
        stride = 2 * stride + 16;
        takeText(decodeLines(bytes.subarray(from, to)));
      }
      from = to;
    }
  }

  const decoder = createDecoder(takeText, takeBytes);
  return {
    push(chunk) {
      if (typeof chunk === "string") takeText(chunk);
      else
        for (let from = 0; from < chunk.length; from += SLICE_BYTES)
          decoder(chunk.subarray(from, from + SLICE_BYTES), false);
    },
    end() {
      decoder(new Uint8Array(), true);
      const last = partial;
      partial = "";
      if (last !== "") finishLine(last, false);
    },
  };
}

/** Each line is judged alone, so the result cannot depend on where the chunks were cut. */
function decodeLines(bytes: Uint8Array): string {
  const whole = decodeUtf8(bytes);
  if (whole !== undefined) return whole;
  let text = "";
  for (let from = 0, to; from < bytes.length; from = to) {
    to = bytes.indexOf(LINE_FEED, from) + 1 || bytes.length;
    text += decodeNarrow(bytes.subarray(from, to));
  }
  return text;
}

/** UTF-16 comes out as text, and any other encoding as the bytes of whole lines. */
function createDecoder(
  onText: (text: string) => void,
  onLines: (bytes: Uint8Array) => void,
): (bytes: Uint8Array, last: boolean) => void {
  let wide: TextDecoder | null | undefined;
  let held: Uint8Array[] = [];
  let heldBytes = 0;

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

  return (chunk, last) => {
    let bytes = chunk;
    if (wide === undefined) {
      if (heldBytes + chunk.length < 4 && !last) {
        hold(chunk);
        return;
      }
      bytes = release(chunk);
      const encoding = wideEncodingOf(bytes);
      wide = encoding ? new TextDecoder(encoding) : null;
    }
    if (wide) {
      onText(wide.decode(bytes, { stream: !last }));
      return;
    }
    let cut = bytes.length;
    if (!last && heldBytes <= LIMITS.lineLength) {
      while (cut > 0 && bytes[cut - 1] !== LINE_FEED && bytes[cut - 1] !== RETURN) cut--;
    }
    // Only the line that was held is joined up, and the rest is read where it lies.
    const joint = (cut > 0 && heldBytes > 0 && bytes.indexOf(LINE_FEED) + 1) || cut;
    const first = cut > 0 || last ? release(bytes.subarray(0, joint)) : undefined;
    hold(bytes.subarray(cut));
    if (first) onLines(first);
    onLines(bytes.subarray(joint, cut));
  };
}
