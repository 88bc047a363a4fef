import type { Analysis } from "../analysis/match-history.js";
import { analyze, createFileAnalyzer, type FileAnalyzer, withDiagnostics } from "../analysis/analyze.js";
import { isGzip, peekGzip } from "../formats/gzip.js";
import { logFormat } from "../formats/log/format.js";
import { JsonLines } from "../formats/log/json-lines.js";
import { createTapePlayer } from "../formats/log/scan/rebuild-lines.js";
import { OPENING_BYTES, openingOf, readMatch } from "../formats/read-match.js";
import { locateError, refuse } from "../model/diagnostics.js";
import type { Header } from "../model/header.js";
import type { Rules } from "../rules/rules.js";
import { gather, nameOf, readChunks } from "./files.js";
import { playLog } from "./stream-log.js";

/** Analyses any supported file, or standard input for `-`. A match log is streamed, and so may be of any size. */
export async function analyzeFile(path: string, rules: readonly Rules[] = []): Promise<Analysis> {
  const name = nameOf(path);
  const source = readChunks(path);
  try {
    let opening = Buffer.alloc(0);
    while (opening.length < OPENING_BYTES) {
      const { value } = await source.next();
      if (!value) break;
      opening = Buffer.concat([opening, value]);
    }
    const chunks = prepend(opening, source);
    return isLog(opening)
      ? await analyzeLog(path, chunks, rules)
      : analyze(readMatch(await gather(chunks, name), { name }), rules);
  } catch (thrown) {
    throw locateError(thrown, { file: name });
  } finally {
    await source.return();
  }
}

async function* prepend(first: Uint8Array, rest: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield first;
  yield* rest;
}

export function isLog(stored: Uint8Array): boolean {
  const bytes = (isGzip(stored) ? peekGzip(stored.subarray(0, OPENING_BYTES)) : undefined) ?? stored;
  return logFormat.recognises(bytes, openingOf(bytes));
}

/** The match checks each event as it takes it, so the reader need not. */
async function analyzeLog(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  rules: readonly Rules[],
): Promise<Analysis> {
  let analyzer: FileAnalyzer | undefined;
  const lines = new JsonLines(
    {
      header: (header) => (analyzer = createFileAnalyzer(header as Header, rules)),
      event: (event) => analyzer?.take(event),
    },
    { name: nameOf(path) },
  );
  await playLog(path, chunks, createTapePlayer(lines));
  return withDiagnostics(analyzer?.finish() ?? refuse("empty-file", "The log is empty."), lines.diagnostics);
}
