import type { Analysis } from "../analysis/analysis.js";
import {
  type AnalyzeOptions,
  analyze,
  createFileAnalyzer,
  type FileAnalyzer,
  withDiagnostics,
} from "../analysis/analyze.js";
import { isGzip } from "../formats/gzip.js";
import { logFormat } from "../formats/log/format.js";
import type { LogReceiver } from "../formats/log/json-lines.js";
import { OPENING_BYTES, peek } from "../formats/open-file.js";
import { formatOf, type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import { locateError, refuse } from "../model/diagnostics.js";
import type { Header } from "../model/header.js";
import type { GivenRules } from "../rules/compile-rules.js";
import { gather, nameOf, readChunks } from "./files.js";
import { streamLog } from "./stream-log.js";

/**
 * Analyses any supported file, or standard input for `-`. A match log is streamed, and so may be of any size.
 * `listener` hears the header, and each event once the match has accepted it.
 */
export async function analyzeFile(
  path: string,
  rules: GivenRules,
  reading: ReadMatchOptions & AnalyzeOptions,
  source = readChunks(path),
  listener?: LogReceiver,
): Promise<Analysis> {
  const name = nameOf(path);
  const options = { ...reading, name };
  try {
    let opening = Buffer.alloc(0);
    while (opening.length < OPENING_BYTES) {
      const { value } = await source.next();
      if (!value) break;
      opening = Buffer.concat([opening, value]);
    }
    const chunks = prepend(opening, source);
    if (formatOf(peek(opening), options) === logFormat)
      return await analyzeLog(chunks, rules, { ...options, gzipped: isGzip(opening) }, listener);
    const match = readMatch(await gather(chunks, name), options);
    listener?.header(match.header);
    return analyze(listener ? { ...match, events: heardBy(listener, match.events) } : match, rules, options);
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

function* heardBy<Event>(listener: LogReceiver, events: Iterable<Event>): Generator<Event> {
  for (const event of events) {
    yield event;
    listener.event(event);
  }
}

/** The match checks each event as it takes it, so the reader need not. */
async function analyzeLog(
  chunks: AsyncIterable<Uint8Array>,
  rules: GivenRules,
  options: ReadMatchOptions & AnalyzeOptions & { readonly gzipped: boolean },
  listener: LogReceiver | undefined,
): Promise<Analysis> {
  let analyzer: FileAnalyzer | undefined;
  const receiver: LogReceiver = {
    header(header) {
      analyzer = createFileAnalyzer(header as Header, rules, options);
      listener?.header(header);
    },
    event(event) {
      analyzer?.take(event);
      listener?.event(event);
    },
  };
  const diagnostics = await streamLog(chunks, receiver, options);
  return withDiagnostics(analyzer?.finish() ?? refuse("empty-file", "The log is empty."), diagnostics);
}
