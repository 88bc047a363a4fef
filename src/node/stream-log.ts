import { createLineSplitter } from "../formats/lines.js";
import { JsonLines, type LogReceiver } from "../formats/log/json-lines.js";
import { encodingOf, openStream, type ReadOptions } from "../formats/open-file.js";
import { type Diagnostic, InputError } from "../model/diagnostics.js";

/** Gives a log's lines to `receiver` as they are read, and returns the warnings. */
export async function streamLog(
  chunks: AsyncIterable<Uint8Array>,
  receiver: LogReceiver,
  options: ReadOptions & { readonly gzipped: boolean },
): Promise<Diagnostic[]> {
  const lines = new JsonLines(receiver, options);
  const report = (found: Diagnostic) => lines.report(found);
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
  const stream = openStream({ push, end: () => undefined }, report);
  for await (const chunk of chunks) stream.push(chunk);
  stream.end();
  if (refusal) throw refusal;
  splitter.end();
  lines.end();
  return lines.diagnostics;
}
