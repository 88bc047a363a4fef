import type { Analysis } from "../analysis/analysis.js";
import {
  type AnalyzeOptions,
  analyze,
  createFileAnalyzer,
  type FileAnalyzer,
  withDiagnostics,
} from "../analysis/analyze.js";
import { isOfDirector } from "../analysis/keys.js";
import { isGzip } from "../formats/gzip.js";
import { logFormat } from "../formats/log/format.js";
import { JsonLines } from "../formats/log/json-lines.js";
import { encodingOf, OPENING_BYTES, openStream, peek } from "../formats/open-file.js";
import { formatOf, type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import { InputError, locateError, refuse } from "../model/diagnostics.js";
import type { Header } from "../model/header.js";
import type { GivenRules } from "../rules/compile-rules.js";
import { createLineSplitter } from "../formats/lines.js";
import { gather, nameOf, readChunks } from "./files.js";

/** Hears the header, and each event once the match has accepted it. */
interface Listener {
  header(value: unknown): void;
  event(value: unknown): void;
}

/**
 * Analyses any supported file, or standard input for `-`. A match log is streamed, and so may be of any size. A replay's
 * armies are estimated only for the camera.
 */
export async function analyzeFile(
  path: string,
  rules: GivenRules,
  reading: ReadMatchOptions & AnalyzeOptions,
  source = readChunks(path),
  listener?: Listener,
): Promise<Analysis> {
  const name = nameOf(path);
  const options = { ...reading, name, armies: reading.only?.some(isOfDirector) ?? true };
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

function* heardBy<Event>(listener: Listener, events: Iterable<Event>): Generator<Event> {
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
  listener: Listener | undefined,
): Promise<Analysis> {
  let analyzer: FileAnalyzer | undefined;
  const lines = new JsonLines((header) => {
    analyzer = createFileAnalyzer(header as Header, rules, options);
    listener?.header(header);
    return (event) => {
      analyzer?.take(event);
      listener?.event(event);
    };
  }, options);
  const splitter = createLineSplitter((line) => lines.take(line), encodingOf(options));
  let refusal: InputError | undefined;
  // A bad line of a gzipped log may be damage, which only the checksum at its end can tell. So the rest is still unpacked.
  function push(bytes: Uint8Array): void {
    try {
      if (!refusal) splitter.push(bytes);
      lines.check();
    } catch (thrown) {
      if (!options.gzipped || !(thrown instanceof InputError)) throw thrown;
      refusal = thrown;
    }
  }
  const stream = openStream({ push, end: () => undefined }, (found) => lines.report(found));
  for await (const chunk of chunks) stream.push(chunk);
  stream.end();
  if (refusal) throw refusal;
  splitter.end();
  lines.end();
  return withDiagnostics(analyzer?.finish() ?? refuse("empty-file", "The log is empty."), lines.diagnostics);
}
