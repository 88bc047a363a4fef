import { on } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, Worker } from "node:worker_threads";
import { JsonLines, type LogReceiver } from "../formats/log/json-lines.js";
import { createLineRebuilder } from "../formats/log/scan/rebuild-lines.js";
import { createLineScanner, type ScannedLines } from "../formats/log/scan/scan-lines.js";
import type { ReadOptions } from "../formats/open-file.js";
import { type Diagnostic, InputError } from "../model/diagnostics.js";
import { statOf } from "./files.js";

export interface ScanJob {
  readonly path: string;
  readonly encoding: string | undefined;
  /** Shared between the threads: how many messages were sent and are not yet dealt with. */
  readonly pending: Int32Array;
}

export type ScanMessage = { readonly scanned: ScannedLines } | { readonly refusal: readonly Diagnostic[] };

/** A smaller file is read before a second thread would have warmed up. */
const LARGE_BYTES = 4 * 1024 * 1024;

/**
 * Gives a log's lines to `receiver`, which must be done with each on return, and returns the warnings.
 * A large file is read from `path` on another core meanwhile, and then `chunks` goes unused.
 */
export async function streamLog(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  receiver: LogReceiver,
  options: ReadOptions & { readonly gzipped: boolean },
): Promise<Diagnostic[]> {
  const lines = new JsonLines(receiver, options);
  const rebuild = createLineRebuilder(lines);
  let refusal: InputError | undefined;
  // A bad line of a gzipped log may be damage, which only the checksum at its end can tell. So the rest is still unpacked.
  const onLines = (scanned: ScannedLines) => {
    try {
      if (!refusal) rebuild(scanned);
    } catch (thrown) {
      if (!options.gzipped || !(thrown instanceof InputError)) throw thrown;
      refusal = thrown;
    }
  };
  const file = await statOf(path);
  // The workers of a batch already have a core each.
  if (file?.isFile() && file.size >= LARGE_BYTES && isMainThread && availableParallelism() > 1) {
    await scanInWorker(path, options.encoding, onLines);
  } else {
    const scanner = createLineScanner(onLines, options);
    for await (const chunk of chunks) scanner.push(chunk);
    scanner.end();
  }
  if (refusal) throw refusal;
  return lines.diagnostics;
}

async function scanInWorker(
  path: string,
  encoding: string | undefined,
  onLines: (scanned: ScannedLines) => void,
): Promise<void> {
  const job: ScanJob = { path, encoding, pending: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL("./stream-log.worker.js", import.meta.url), { workerData: job });
  try {
    for await (const [message] of on(worker, "message") as AsyncIterable<[ScanMessage]>) {
      if ("refusal" in message) throw new InputError(message.refusal);
      onLines(message.scanned);
      if (message.scanned.last) return;
      Atomics.sub(job.pending, 0, 1);
      Atomics.notify(job.pending, 0);
    }
  } finally {
    await worker.terminate();
  }
}
