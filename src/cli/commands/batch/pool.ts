// Worker threads that judge files. One that crashes or hangs is replaced, and costs only the file that it held.
import { Piscina } from "piscina";
import type { Rules } from "../../../rules/rules.js";
import { failure, type Verdict } from "./row.js";

export interface PoolOptions {
  /** The workers' module. */
  readonly script: URL;
  readonly workers: number;
  readonly timeoutSeconds: number;
  readonly rules: readonly Rules[];
}

export interface Pool {
  /** Never rejects. Time counts from the call, so keep no more calls open than there are workers. */
  judge(path: string): Promise<Verdict | null>;
  close(): Promise<void>;
}

export function createPool({ script, workers, timeoutSeconds, rules }: PoolOptions): Pool {
  const pool = new Piscina<Task, Verdict | null>({
    filename: script.href,
    minThreads: workers,
    maxThreads: workers,
    recordTiming: false,
  });
  // A worker that dies between files has cost nothing, and is replaced.
  pool.on("error", () => undefined);

  async function judge(path: string): Promise<Verdict | null> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), 1000 * timeoutSeconds);
    try {
      return await pool.run({ path, rules }, { signal: patience.signal });
    } catch (thrown) {
      return patience.signal.aborted
        ? failure("timed-out", "It took longer than --timeout allows.")
        : failure("crashed", `The worker crashed on it (${String(thrown)}).`);
    } finally {
      clearTimeout(timer);
    }
  }
  return { judge, close: () => pool.destroy() };
}

export interface Task {
  readonly path: string;
  readonly rules: readonly Rules[];
}
