// Hands files to worker threads. One that crashes or hangs is replaced, and costs only the file that it held.
import { Piscina } from "piscina";
import { formatSeconds } from "../model/clock.js";
import { progressBar } from "../node/progress-bar.js";
import { type Failure, failure } from "./row.js";
import type { StoredFile } from "./stored-file.js";
import type { WorkerSetup } from "./worker-setup.js";

export interface FolderOptions extends WorkerSetup {
  /** Or a zip. */
  readonly folder: string;
  /** The workers' module. */
  readonly script: URL;
  readonly workers: number;
  readonly timeoutSeconds: number;
}

/** Called in the order that the workers finish, with `null` for a file that holds no match. */
type Keep<Result> = (file: string, result: Result | Failure | null) => void;

export async function readFiles<Result extends { readonly ok: boolean }>(
  files: readonly StoredFile[],
  { script, workers, timeoutSeconds, rules, encoding, pluginFiles }: FolderOptions,
  keep: Keep<Result>,
): Promise<void> {
  if (files.length === 0) return;
  const threads = Math.min(workers, files.length);
  const pool = new Piscina<StoredFile, Result | null>({
    filename: script.href,
    minThreads: threads,
    maxThreads: threads,
    workerData: { rules, encoding, pluginFiles } satisfies WorkerSetup,
    recordTiming: false,
  });
  // A worker that dies between files has cost nothing, and is replaced.
  pool.on("error", () => undefined);

  const bar = progressBar("{bar} {value}/{total} files{failed}{left}");
  bar.start(files.length, 0, { failed: "", left: "" });
  const began = performance.now();
  let [done, failures, stopped] = [0, 0, false];
  const queue = files.values();
  // Each thread has one file at a time, so that no file's time runs out while it waits.
  async function keepWorkerBusy(): Promise<void> {
    for (const file of queue) {
      const signal = AbortSignal.timeout(Math.ceil(1000 * timeoutSeconds));
      const result = await pool
        .run(file, { signal })
        .catch((thrown: unknown) =>
          signal.aborted
            ? failure("timed-out", "It took longer than --timeout allows.")
            : failure("crashed", `The worker crashed on it (${String(thrown)}).`),
        );
      if (stopped) return;
      keep(file.file, result);
      if (result?.ok === false) failures++;
      // Files differ too much for the last few to predict the rest, so all so far do.
      const secondsLeft = (((performance.now() - began) / ++done) * (files.length - done)) / 1000;
      bar.update(done, {
        failed: failures > 0 ? `, ${failures} failed` : "",
        left: secondsLeft > 0 ? `, ${formatSeconds(Math.ceil(secondsLeft))} left` : "",
      });
    }
  }
  try {
    await Promise.all(Array.from({ length: threads }, keepWorkerBusy));
  } finally {
    stopped = true;
    bar.stop();
    await pool.destroy();
  }
}
