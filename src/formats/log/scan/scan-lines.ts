// A stretch of a log as numbers, which is cheap to hand to another thread. So one thread can read a large log while
// another scores it.
import { type Diagnostic, locate } from "../../../model/diagnostics.js";
import type { ByteSink } from "../../bytes.js";
import { createLineSplitter } from "../../lines.js";
import { encodingOf, openStream, type ReadOptions } from "../../open-file.js";
import { LineTemplates, LONGEST_LINE, type ScanBuffer } from "./line-templates.js";

export interface ScannedLines {
  /** A record for each line: a template's number and its blanks, or `TEXT`, or `TOO_LONG`. */
  readonly numbers: Float64Array<ArrayBuffer>;
  /** As JSON, since parsing interns short strings, and comparing those is then comparing pointers. */
  readonly names: string;
  readonly templates: ScanBuffer["templates"];
  /** The lines that fitted no template. */
  readonly texts: readonly string[];
  /** About the file's gzip and its encoding. */
  readonly diagnostics: readonly Diagnostic[];
  readonly last: boolean;
}

export const TEXT = -1;
export const TOO_LONG = -2;
const LINE_FEED = 10;
const MOST_NUMBERS = 64 * 1024;
const MOST_CHARACTERS = 1024 * 1024;

/** Takes a log's bytes, gzipped or not. */
export function createLineScanner(onLines: (scanned: ScannedLines) => void, options: ReadOptions): ByteSink {
  const templates = new LineTemplates();
  const buffer: ScanBuffer = {
    numbers: new Float64Array(MOST_NUMBERS + LONGEST_LINE),
    length: 0,
    names: [],
    templates: [],
  };
  const texts: string[] = [];
  const diagnostics: Diagnostic[] = [];
  let characters = 0;
  let linesRead = 0;
  let atLineStart = false;

  function handOver(last = false): void {
    const numbers = buffer.numbers.slice(0, buffer.length);
    [buffer.length, characters] = [0, 0];
    onLines({
      numbers,
      names: JSON.stringify(buffer.names.splice(0)),
      templates: buffer.templates.splice(0),
      texts: texts.splice(0),
      diagnostics: diagnostics.splice(0),
      last,
    });
  }
  function countLine(): void {
    linesRead++;
    if (buffer.length >= MOST_NUMBERS || characters >= MOST_CHARACTERS) handOver();
  }
  function note(code: number, text = ""): void {
    buffer.numbers[buffer.length++] = code;
    characters += text.length;
    if (code === TEXT) texts.push(text);
    templates.learn(text, buffer);
    countLine();
  }

  // It sees only the lines that fit no template, so its line numbers are not the file's.
  const splitter = createLineSplitter({
    onLine: (text) => note(TEXT, text),
    onLongLine: () => note(TOO_LONG),
    report: ({ at, ...found }) => diagnostics.push(...locate([found], { line: linesRead + 1 })),
    encoding: encodingOf(options),
  });

  function scan(bytes: Uint8Array): void {
    // While lines fit nothing, ever more are passed on at once, so that a file of them is no slower for the attempt.
    for (let from = 0, stride = 0, to; from < bytes.length; from = to) {
      to = atLineStart ? templates.read(bytes, from, buffer) : -1;
      if (to >= 0) {
        stride = 0;
        countLine();
      } else {
        to = bytes.indexOf(LINE_FEED, from + stride) + 1 || bytes.length;
        stride = 2 * stride + 16;
        splitter.push(bytes.subarray(from, to));
        atLineStart = bytes[to - 1] === LINE_FEED;
      }
    }
  }

  const stream = openStream({ push: scan, end: () => splitter.end() }, (found) => diagnostics.push(found));
  return {
    push(chunk) {
      stream.push(chunk);
      handOver();
    },
    end() {
      stream.end();
      handOver(true);
    },
  };
}
