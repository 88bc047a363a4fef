import { type Diagnostic, InputError, info, locate, warning } from "../../../model/diagnostics.js";
import type { ChunkSink } from "../../../formats/bytes.js";
import { asDamage, isDamage } from "../../../formats/damage.js";
import type { LogReader, LogReaderOptions } from "../../../formats/format.js";
import type { Line } from "../../../formats/lines.js";
import { openLines } from "../../../formats/open-file.js";
import { naming, problemsIn } from "../../../formats/problems.js";
import { readerOf } from "../../../formats/log/log-reader.js";
import { type Block, Blocks, SIGNATURE } from "./blocks.js";
import { BlockConverter } from "./block-converter.js";

const MOST_DIAGNOSTICS = 100;

/** Reads a Freeciv scorelog as it grows. A turn's events come once its block is whole, and the header with the first. */
export function createScorelogReader(options: LogReaderOptions = {}): LogReader {
  const diagnostics: Diagnostic[] = [];
  const report = reportTo(diagnostics, options.name);
  const converter = new BlockConverter(report);
  const lines = splitBlocks((block) => converter.convert(block), report, options);
  return readerOf(converter, diagnostics, options, (chunk, isLast) => {
    lines.push(chunk);
    if (!isLast) return;
    lines.end();
    converter.end();
  });
}

/** Fills a list up to a limit, with a last word that says so. */
export function reportTo(diagnostics: Diagnostic[], file?: string): (diagnostic: Diagnostic) => void {
  return (diagnostic) => {
    // A cut is the last thing to be found, and must not be crowded out.
    const isFirstDamage = isDamage(diagnostic) && !diagnostics.some(isDamage);
    if (diagnostics.length > MOST_DIAGNOSTICS && !isFirstDamage) return;
    const kept =
      diagnostics.length < MOST_DIAGNOSTICS || isFirstDamage
        ? diagnostic
        : warning("too-many-problems", "More problems are not listed.");
    diagnostics.push(...naming(file, [kept]));
  };
}

export function splitBlocks(
  onBlock: (block: Block) => void,
  report: (diagnostic: Diagnostic) => void,
  options: LogReaderOptions,
): ChunkSink {
  const blocks = new Blocks(onBlock, report);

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
          report(
            asDamage(
              info("no-line-ending", "The last line has no ending, so it may be cut short.", { line }),
            ),
          );
      }
    } catch (thrown) {
      const problems = locate(problemsIn(thrown), { line });
      if (!finished)
        report(asDamage(warning("cut-short", "The last line is cut short, and is left out.", { line })));
      else if (!options.skipBadLines) throw new InputError(problems);
      else
        for (const { code, message, at } of problems)
          report(warning(code, `${message} The line is skipped.`, at));
    }
    if (joint >= 0) blocks.endLog();
  }

  // Freeciv writes UTF-8, unless its server was started with FREECIV_INTERNAL_ENCODING.
  const lines = openLines(take, options, report);
  return {
    push: (chunk) => lines.push(chunk),
    end() {
      lines.end();
      blocks.endLog();
    },
  };
}
