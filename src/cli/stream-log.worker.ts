// Reads a match log onto tapes, for the thread that analyses it.
import { closeSync, openSync, readSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { createTapeRecorder } from "../formats/log/scan/rebuild-lines.js";
import { InputError } from "../model/diagnostics.js";
import { CHUNK_BYTES, fileError } from "./files.js";
import type { TapeJob, TapeMessage } from "./stream-log.js";

/** It waits while this many tapes are unplayed, so that memory stays flat. */
const MOST_AHEAD = 16;

const { path, unplayed } = workerData as TapeJob;
const post = (message: TapeMessage, transfer: ArrayBuffer[] = []) =>
  parentPort?.postMessage(message, transfer);

const recorder = createTapeRecorder((tape) => {
  Atomics.wait(unplayed, 0, MOST_AHEAD);
  Atomics.add(unplayed, 0, 1);
  post({ tape }, [tape.numbers.buffer]);
});

try {
  const file = openSync(path, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
    recorder.push(buffer.subarray(0, size));
  closeSync(file);
  recorder.end();
} catch (thrown) {
  const refusal = fileError(thrown, "read", path);
  if (!(refusal instanceof InputError)) throw refusal;
  post({ refusal: refusal.diagnostics });
}
