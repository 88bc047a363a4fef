// `warscore serve`: answers each line of standard input.
import { createLineSplitter, type Line } from "../formats/lines.js";
import { NOT_UNICODE, notValidIn } from "../formats/text.js";
import { createResponder, refuseLine } from "../hosting/json-rpc.js";
import type { HostOptions } from "../hosting/methods.js";
import { LIMITS } from "../model/limits.js";
import { printDiagnostics, readChunks } from "../node/files.js";

const UTF8_MARK = Uint8Array.of(0xef, 0xbb, 0xbf);
const NOT_UTF8 = notValidIn("utf-8", "Write the requests in UTF-8, or escape what is not ASCII as \\u00eb.");

/** Ends when the input does. Nothing more is read or answered until `send` has settled, so a slow host holds it up. */
export async function serve(options: HostOptions, send: (line: string) => Promise<unknown>): Promise<void> {
  const respond = createResponder(options, (diagnostics) => {
    if (!process.stderr.writableNeedDrain) printDiagnostics(diagnostics);
  });
  const waiting: Line[] = [];
  const splitter = createLineSplitter((line) => waiting.push(line), undefined, LIMITS.requestLength);
  // Or it would hold back a first line of two bytes, to see whether they begin a mark.
  splitter.push(UTF8_MARK);

  async function answerWaiting(): Promise<void> {
    for (const { text, fault } of waiting.splice(0)) {
      const reply = fault ? refuseLine([fault.code === NOT_UNICODE ? NOT_UTF8 : fault]) : respond(text);
      if (reply) await send(`${reply}\n`);
    }
  }

  for await (const chunk of readChunks("-")) {
    splitter.push(chunk);
    await answerWaiting();
  }
  splitter.end();
  await answerWaiting();
}
