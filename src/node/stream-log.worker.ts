// Scans a match log, for the thread that analyses it.
import { closeSync, openSync, readSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { createLineScanner } from "../formats/log/scan/scan-lines.js";
import { InputError } from "../model/diagnostics.js";
import { fileError } from "./file-error.js";
import type { ScanJob, ScanMessage } from "./stream-log.js";

/** It waits while this many messages are pending, so that memory stays flat. */
const MOST_AHEAD = 16;
const CHUNK_BYTES = 1024 * 1024;

const { path, encoding, pending } = workerData as ScanJob;
const post = (message: ScanMessage, transfer: ArrayBuffer[] = []) =>
  parentPort?.postMessage(message, transfer);

const scanner = createLineScanner(
  (scanned) => {
    Atomics.wait(pending, 0, MOST_AHEAD);
    Atomics.add(pending, 0, 1);
    post({ scanned }, [scanned.numbers.buffer]);
  },
  { encoding },
);

try {
  const file = openSync(path, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
    scanner.push(buffer.subarray(0, size));
  closeSync(file);
  scanner.end();
} catch (thrown) {
  const refusal = fileError(thrown, "read", path);
  if (!(refusal instanceof InputError)) throw refusal;
  post({ refusal: refusal.diagnostics });
}
