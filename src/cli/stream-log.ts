import { on } from "node:events";
import { stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { isMainThread, Worker } from "node:worker_threads";
import { createTapeRecorder, type Tape } from "../formats/log/scan/rebuild-lines.js";
import { type Diagnostic, InputError } from "../model/diagnostics.js";

export interface TapeJob {
  readonly path: string;
  /** Shared between the threads: how many tapes were sent and are not yet played. */
  readonly unplayed: Int32Array;
}

export type TapeMessage = { readonly tape: Tape } | { readonly refusal: readonly Diagnostic[] };

/** A smaller file is read before a second thread would have warmed up. */
const LARGE_BYTES = 4 * 1024 * 1024;

/** Hands a log's tapes to `play`. A large file is read on another core meanwhile, and then `chunks` goes unused. */
export async function playLog(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  play: (tape: Tape) => void,
): Promise<void> {
  const file = path === "-" ? undefined : await stat(path).catch(() => undefined);
  // The workers of a batch already have a core each.
  if (file?.isFile() && file.size >= LARGE_BYTES && isMainThread && availableParallelism() > 1) {
    await playFromWorker(path, play);
    return;
  }
  const recorder = createTapeRecorder(play);
  for await (const chunk of chunks) recorder.push(chunk);
  recorder.end();
}

async function playFromWorker(path: string, play: (tape: Tape) => void): Promise<void> {
  const job: TapeJob = { path, unplayed: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL("./stream-log.worker.js", import.meta.url), { workerData: job });
  try {
    for await (const [message] of on(worker, "message") as AsyncIterable<[TapeMessage]>) {
      if ("refusal" in message) throw new InputError(message.refusal);
      play(message.tape);
      if (message.tape.end) return;
      Atomics.sub(job.unplayed, 0, 1);
      Atomics.notify(job.unplayed, 0);
    }
  } finally {
    await worker.terminate();
  }
}
