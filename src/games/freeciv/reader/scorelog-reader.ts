import {
  type Diagnostic,
  InputError,
  info,
  locate,
  locateError,
  warning,
} from "../../../model/diagnostics.js";
import type { ChunkSink } from "../../../formats/bytes.js";
import type { LogReader, LogReaderOptions } from "../../../formats/format.js";
import { createLineSplitter, type Line } from "../../../formats/lines.js";
import { encodingOf, openStream } from "../../../formats/open-file.js";
import { type Block, Blocks, SIGNATURE } from "./blocks.js";
import { BlockConverter } from "./block-converter.js";

const MOST_DIAGNOSTICS = 100;

/** Reads a Freeciv scorelog as it grows. A turn's events come once its block is whole, and the header with the first. */
export function createScorelogReader(options: LogReaderOptions = {}): LogReader {
  const diagnostics: Diagnostic[] = [];
  const place = options.name === undefined ? undefined : { file: options.name };
  const report = reportTo(diagnostics, options.name);
  const converter = new BlockConverter(report);
  const lines = openStream<string>(
    splitBlocks((block) => converter.convert(block), report, options),
    report,
  );

  function eventsOf(work: () => void) {
    try {
      work();
    } catch (thrown) {
      throw place ? locateError(thrown, place) : thrown;
    }
    return converter.events.splice(0);
  }

  return {
    get header() {
      return converter.header;
    },
    diagnostics,
    push: (chunk) => eventsOf(() => lines.push(chunk)),
    end: (chunk = "") =>
      eventsOf(() => {
        lines.push(chunk);
        lines.end();
        converter.end();
      }),
  };
}

/** Fills a list up to a limit, with a last word that says so. */
export function reportTo(diagnostics: Diagnostic[], file?: string): (diagnostic: Diagnostic) => void {
  return (diagnostic) => {
    if (diagnostics.length > MOST_DIAGNOSTICS) return;
    const kept =
      diagnostics.length < MOST_DIAGNOSTICS
        ? diagnostic
        : warning("too-many-problems", "More problems are not listed.");
    diagnostics.push(...(file === undefined ? [kept] : locate([kept], { file })));
  };
}

export function splitBlocks(
  onBlock: (block: Block) => void,
  report: (diagnostic: Diagnostic) => void,
  options: LogReaderOptions,
): ChunkSink {
  const { skipBadLines = false } = options;
  const blocks = new Blocks(onBlock, report);

  function skip(found: readonly Diagnostic[]): void {
    for (const { code, message, at } of found) report(warning(code, `${message} The line is skipped.`, at));
  }

  function take({ text: whole, number: line, ended, fault }: Line): void {
    // Joined files meet within a line if the first lacks its last line ending.
    const joint = whole.indexOf(SIGNATURE);
    const text = (joint < 0 ? whole : whole.slice(0, joint)).trim();
    const finished = ended && joint < 0;
    try {
      if (fault) throw new InputError([fault]);
      if (text !== "" && !text.startsWith("#")) {
        blocks.take(text, line);
        if (!finished)
          report(info("no-line-ending", "The last line has no ending, so it may be cut short.", { line }));
      }
    } catch (thrown) {
      if (!(thrown instanceof InputError) || (finished && !skipBadLines)) throw locateError(thrown, { line });
      if (finished) skip(locate(thrown.diagnostics, { line }));
      else report(warning("cut-short", "The last line is cut short, and is left out.", { line }));
    }
    if (joint >= 0) blocks.endLog();
  }

  // Freeciv writes UTF-8, unless its server was started with FREECIV_INTERNAL_ENCODING.
  const lines = createLineSplitter(take, encodingOf(options));
  return {
    push: (chunk) => lines.push(chunk),
    end() {
      lines.end();
      blocks.endLog();
    },
  };
}
