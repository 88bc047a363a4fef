// Bytes in chunks of any size become numbered lines, whatever the encoding and the line endings.
import { type Diagnostic, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import type { ChunkSink } from "./bytes.js";
import { createLineDecoder } from "./line-decoder.js";

/** A whole file given at once is decoded a slice at a time, so that it is never held twice. */
const SLICE_BYTES = 1024 * 1024;

export interface LineOptions {
  /** `line` counts from 1. `ended` is false only for a last line without a line ending. */
  readonly onLine: (text: string, line: number, ended: boolean) => void;
  /** Is told of a line over the limit, which is dropped. Without it, such a line is refused. */
  readonly onLongLine?: (line: number) => void;
  /** Takes a warning about the encoding. */
  readonly report: (diagnostic: Diagnostic) => void;
  /** The standard name of the encoding of lines that are not Unicode. */
  readonly encoding: string | undefined;
}

function refuseLongLine(line: number): never {
  refuse("line-too-long", `The line is longer than the limit of ${LIMITS.lineLength} characters.`, { line });
}

/** A line that is not yet ended waits for the next chunk, or for the end. */
export function createLineSplitter({
  onLine,
  onLongLine = refuseLongLine,
  report,
  encoding,
}: LineOptions): ChunkSink {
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

  const decoder = createLineDecoder(takeText, (found) => report({ ...found, at: { line } }), encoding);
  return {
    push(chunk) {
      if (typeof chunk === "string") takeText(chunk);
      else
        for (let from = 0; from < chunk.length; from += SLICE_BYTES)
          decoder.push(chunk.subarray(from, from + SLICE_BYTES));
    },
    end() {
      decoder.end();
      const last = partial;
      partial = "";
      if (last !== "") finishLine(last, false);
    },
  };
}
