// Hands files to the workers, with progress. This thread only gives out paths and takes in results.
import type { Pool } from "./pool.js";
import type { Progress } from "./progress.js";
import type { Failure } from "./row.js";
import type { Found } from "./walk.js";

export interface Pace {
  readonly workers: number;
  readonly startProgress: (files: number) => Progress;
}

/**
 * `files` is walked once to count and once to work, so that its list is never held. `keep` is called in the order
 * that the workers finish, with `null` for a file that holds no match. Returns how many those were.
 */
export async function readFiles<Result extends { readonly ok: boolean }>(
  pool: Pool<Result>,
  files: () => Generator<Found, void>,
  { workers, startProgress }: Pace,
  keep: (file: string, result: Result | Failure | null) => void,
): Promise<number> {
  let count = 0;
  for (const counting = files(); !counting.next().done; ) count++;

  const progress = startProgress(count);
  const queue = files();
  let passedOver = 0;
  async function keepWorkerBusy(): Promise<void> {
    // Leaving this loop by a throw closes the queue, and so stops the other workers after their present files.
    for (const { file, ...stored } of queue) {
      const result = await pool.analyze(stored);
      keep(file, result);
      if (!result) passedOver++;
      progress.advance(result?.ok === false);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: workers }, keepWorkerBusy));
  progress.stop();
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  return passedOver;
}
