// Bytes in chunks of any size become numbered lines, whatever the line endings.
import type { Diagnostic } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { byOpening, type ChunkSink, slicesOf } from "./bytes.js";
import { longerThan } from "./json-line.js";
import { decoderFor, notValidIn } from "./text.js";

/** A whole file given at once is decoded a slice at a time, so that it is never held twice. */
const SLICE_BYTES = 64 * 1024;
const LONGEST_MARK_BYTES = 3;

export interface Line {
  readonly text: string;
  /** It counts from 1. */
  readonly number: number;
  /** False only for a last line without a line ending. */
  readonly ended: boolean;
  /** Why it cannot be read: it is too long, and has no `text`, or some of its bytes do not fit the encoding. */
  readonly fault?: Diagnostic | undefined;
}

/** A line that is not yet ended waits for the next chunk, or for the end. */
export function createLineSplitter(
  onLine: (line: Line) => void,
  encoding: string | undefined,
  longest = LIMITS.lineLength,
): ChunkSink {
  let partial = "";
  let number = 1;
  let dropping = false;
  let afterReturn = false;
  /** Set once any bytes did not fit. Until then, a U+FFFD in a line is the file's own. */
  let misfit: Diagnostic | undefined;

  function dropLine(): void {
    onLine({ text: "", number: number++, ended: true, fault: longerThan(longest) });
  }

  function finishLine(text: string, ended: boolean): void {
    // A crash can cut the last letter in two, and pad the file with zero bytes.
    const fault = misfit && (ended ? /\ufffd/ : /\ufffd(?!\0*$)/).test(text) ? misfit : undefined;
    if (dropping) dropping = false;
    else if (text.length > longest) dropLine();
    else
      onLine({ text: text.charCodeAt(0) === 0xfeff ? text.slice(1) : text, number: number++, ended, fault });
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
    if (partial.length > longest) {
      [partial, dropping] = ["", true];
      dropLine();
    }
  }

  const decoder = byOpening(LONGEST_MARK_BYTES, (opening) => {
    // The strict one only checks. It could not go on after a bad line, as the reader of a broadcast must.
    const [strict, loose] = [decoderFor(opening, encoding, true), decoderFor(opening, encoding)];
    return {
      push(bytes) {
        try {
          if (!misfit) strict.decode(bytes, { stream: true });
        } catch {
          misfit = notValidIn(strict.encoding);
        }
        takeText(loose.decode(bytes, { stream: true }));
      },
      end: () => takeText(loose.decode()),
    };
  });
  return {
    push(chunk) {
      if (typeof chunk === "string") takeText(chunk);
      else for (const slice of slicesOf(chunk, SLICE_BYTES)) decoder.push(slice);
    },
    end() {
      decoder.end();
      const last = partial;
      partial = "";
      if (last !== "") finishLine(last, false);
    },
  };
}
