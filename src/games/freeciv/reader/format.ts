import { type Diagnostic, info } from "../../../model/diagnostics.js";
import type { MatchFormat } from "../../../formats/format.js";
import { type Block, SIGNATURE } from "./blocks.js";
import { BlockConverter } from "./block-converter.js";
import { createScorelogReader, reportTo, splitBlocks } from "./scorelog-reader.js";

export const freecivFormat: MatchFormat = {
  title: "a Freeciv scorelog",
  createReader: createScorelogReader,
  recognises: (_bytes, opening) => new RegExp(`^${SIGNATURE}`, "m").test(opening.trimStart()),
  read(bytes, { encoding }) {
    const diagnostics: Diagnostic[] = [];
    const report = reportTo(diagnostics);
    const logs: Block[][] = [];
    const lines = splitBlocks(
      (block) => (block.opens ? logs.push([block]) : logs.at(-1)?.push(block)),
      report,
      { encoding },
    );
    lines.push(bytes);
    lines.end();

    // A log that begins at a reloaded save replaces whatever had been played from that turn on.
    const converter = new BlockConverter(report);
    logs.sort((a, b) => firstTurn(a) - firstTurn(b));
    for (const [index, log] of logs.entries()) {
      const next = logs[index + 1];
      const kept = log.filter(({ turn }) => turn < firstTurn(next));
      for (const block of kept) converter.convert(block);
      if (kept.length === log.length) continue;
      const message = `This log starts again at turn ${firstTurn(next)}, and replaces the other's turns up to ${log.at(-1)?.turn ?? 0}.`;
      report(info("turns-replaced", message, { line: next?.[0]?.line }));
    }
    return { header: converter.end(), events: converter.events, diagnostics };
  },
};

function firstTurn(log: readonly Block[] | undefined): number {
  return log?.[0]?.turn ?? Infinity;
}
