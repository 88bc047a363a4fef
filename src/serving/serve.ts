// `warscore serve`: answers each line of standard input.
import { isUtf8 } from "node:buffer";
import { once } from "node:events";
import { createLineSplitter, type Line } from "../formats/lines.js";
import { notValidIn } from "../formats/text.js";
import { createResponder, refuseLine } from "../hosting/json-rpc.js";
import type { HostOptions } from "../hosting/methods.js";
import { LIMITS } from "../model/limits.js";
import { checkOutput, printDiagnostics, readChunks } from "../node/files.js";
import { noteInput } from "../node/inputs.js";

const NOT_UTF8 = notValidIn("utf-8", "Write the requests in UTF-8, or escape what is not ASCII as \\u00eb.");

/** Ends when the input does. Nothing more is read or answered while the host has yet to take what was written. */
export async function serve(options: HostOptions, send: (line: string) => unknown): Promise<void> {
  noteInput("-");
  checkOutput("-");
  const respond = createResponder(options, printDiagnostics);
  const decoder = new TextDecoder();
  const waiting: Line[] = [];
  // It is given one character for each byte, so that each line is judged by its own bytes.
  const splitter = createLineSplitter((line) => waiting.push(line), undefined, LIMITS.requestLength);

  function replyTo({ text, fault }: Line): string {
    const bytes = Buffer.from(text, "latin1");
    return fault || !isUtf8(bytes) ? refuseLine([fault ?? NOT_UTF8]) : respond(decoder.decode(bytes));
  }

  async function answerWaiting(): Promise<void> {
    for (const line of waiting.splice(0)) {
      const reply = replyTo(line);
      if (reply) await send(`${reply}\n`);
      await untilRead();
    }
  }

  for await (const chunk of readChunks("-")) {
    splitter.push((chunk as Buffer).toString("latin1"));
    await answerWaiting();
  }
  splitter.end();
  await answerWaiting();
}

/** Settles once the readers of standard output and standard error are ready for more, or gone. */
export async function untilRead(): Promise<void> {
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableNeedDrain) await once(stream, "drain").catch(() => undefined);
}
