// Gives every match file below a folder its row. This thread only hands out paths and writes lines.
import { realpathSync, rmSync } from "node:fs";
import { refuse } from "../../../model/diagnostics.js";
import { rulesIdOf } from "./fingerprint.js";
import { createPool, type Pool, type PoolOptions } from "./pool.js";
import type { Progress } from "./progress.js";
import { ResultsFile } from "./results-file.js";
import { ROW_FORMAT } from "./row.js";
import { type Summary, summarise } from "./summary.js";
import { type Found, rootOf, walk } from "../../batch/walk.js";

export interface BatchOptions extends PoolOptions {
  readonly folder: string;
  readonly out: string;
  readonly resume: boolean;
  readonly startProgress: (files: number) => Progress;
}

export async function runBatch(options: BatchOptions): Promise<Summary> {
  const { folder, out, resume } = options;
  rootOf(folder);
  // First, so that the workers load while this thread reads rules, rows and folders.
  const pool = createPool(options);
  let results: ResultsFile | undefined;
  let summary: Summary;
  try {
    const rulesId = rulesIdOf(options.rules);
    const opened = (results = new ResultsFile(out, resume));
    const passedOver = await addRows(opened, pool, rulesId, options);
    summary = summarise(() => opened.rows(), passedOver);
  } finally {
    results?.close();
    await pool.close();
  }
  if (summary.files.rows > 0) return summary;
  if (!resume) rmSync(out);
  return refuse("no-matches", "There is no replay, save or match log below this folder.", { file: folder });
}

/** Returns how many files were passed over. */
async function addRows(
  results: ResultsFile,
  pool: Pool,
  rulesId: string,
  options: BatchOptions,
): Promise<number> {
  const done = filesDone(results, rulesId, options.out);
  results.mend();
  const outPath = realpathSync(options.out);
  function* waiting(): Generator<Found, void> {
    for (const found of walk(options.folder))
      if (!done.has(found.file) && found.path !== outPath) yield found;
  }
  // The folder is walked once to count and once to work, so that its list is never held.
  let count = 0;
  for (const counting = waiting(); !counting.next().done; ) count++;

  const progress = options.startProgress(count);
  const queue = waiting();
  let passedOver = 0;
  async function keepWorkerBusy(): Promise<void> {
    // Leaving this loop by a throw closes the queue, and so stops the other workers after their present files.
    for (const { file, path } of queue) {
      const verdict = await pool.judge(path);
      // The version comes early in the line, where a later batch over this folder looks for it.
      if (verdict) results.append({ file, warscoreBatch: ROW_FORMAT, rulesId, ...verdict });
      else passedOver++;
      progress.advance(verdict?.ok === false);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: options.workers }, keepWorkerBusy));
  progress.stop();
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  return passedOver;
}

function filesDone(results: ResultsFile, rulesId: string, out: string): Set<string> {
  const done = new Set<string>();
  for (const row of results.rows()) {
    if (row.rulesId !== rulesId) {
      const message =
        "Its rows were made under other rules. Give the same --rules and --set as then, or another --out.";
      refuse("rules-changed", message, { file: out });
    }
    done.add(row.file);
  }
  return done;
}
