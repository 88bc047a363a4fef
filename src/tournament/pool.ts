// Worker threads that analyse files. One that crashes or hangs is replaced, and costs only the file that it held.
import { Piscina } from "piscina";
import type { ReadMatchOptions } from "../reading/read-match.js";
import type { Rules } from "../rules/rules.js";
import { loadPlugins } from "../node/plugin-files.js";
import { type Failure, failure, type FileResult } from "./row.js";
import type { StoredFile } from "./stored-file.js";

/** What each worker is given once. A plugin cannot be sent to a thread, so each loads its own. */
export interface WorkerSetup {
  readonly rules: readonly Rules[];
  readonly encoding?: string;
  readonly pluginFiles?: readonly string[];
}

export async function readingOf({ encoding, pluginFiles }: WorkerSetup): Promise<ReadMatchOptions> {
  return { encoding, plugins: await loadPlugins(pluginFiles) };
}

export interface PoolOptions extends WorkerSetup {
  /** The workers' module. */
  readonly script: URL;
  readonly workers: number;
  readonly timeoutSeconds: number;
}

export interface Pool<Result = FileResult> {
  /** Never rejects. Time counts from the call, so keep no more calls open than there are workers. */
  analyze(file: StoredFile): Promise<Result | Failure | null>;
  close(): Promise<void>;
}

export function createPool<Result = FileResult>({
  script,
  workers,
  timeoutSeconds,
  rules,
  encoding,
  pluginFiles,
}: PoolOptions): Pool<Result> {
  const pool = new Piscina<StoredFile, Result | null>({
    filename: script.href,
    minThreads: workers,
    maxThreads: workers,
    workerData: { rules, encoding, pluginFiles } satisfies WorkerSetup,
    recordTiming: false,
  });
  // A worker that dies between files has cost nothing, and is replaced.
  pool.on("error", () => undefined);

  async function analyze(file: StoredFile): Promise<Result | Failure | null> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), 1000 * timeoutSeconds);
    try {
      return await pool.run(file, { signal: patience.signal });
    } catch (thrown) {
      return patience.signal.aborted
        ? failure("timed-out", "It took longer than --timeout allows.")
        : failure("crashed", `The worker crashed on it (${String(thrown)}).`);
    } finally {
      clearTimeout(timer);
    }
  }
  return { analyze, close: () => pool.destroy() };
}
