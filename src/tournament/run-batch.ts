// Gives every match file below a folder its row.
import { realpathSync, rmSync } from "node:fs";
import { refuse } from "../model/diagnostics.js";
import { identified } from "./earlier-rows.js";
import { rulesIdOf } from "./fingerprint.js";
import { createPool, type Pool, type PoolOptions, readingOf } from "./pool.js";
import { type Pace, readFiles } from "./read-files.js";
import { ResultsFile } from "./results-file.js";
import { Resumption } from "./resume.js";
import { ROW_FORMAT } from "./row.js";
import { type Summary, summarise } from "./summary.js";
import { type Found, rootOf, walk } from "./walk.js";

export interface BatchOptions extends PoolOptions, Pace {
  readonly folder: string;
  readonly out: string;
  readonly resume: boolean;
}

export async function runBatch(options: BatchOptions): Promise<Summary> {
  const { folder, out, resume } = options;
  rootOf(folder);
  // First, so that the workers load while this thread reads rules, rows and folders.
  const pool = createPool(options);
  let results: ResultsFile | undefined;
  let summary: Summary;
  try {
    const rulesId = rulesIdOf(options);
    const opened = (results = new ResultsFile(out, resume));
    const resumption = new Resumption(opened.rows(), rulesId, out);
    opened.mend();
    const passedOver = await addRows(opened, resumption, pool, rulesId, options);
    await opened.prune(resumption.withdrawn);
    summary = summarise(
      identified(() => opened.rows(), resumption.reread),
      passedOver,
    );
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
  resumption: Resumption,
  pool: Pool,
  rulesId: string,
  options: BatchOptions,
): Promise<number> {
  const outPath = realpathSync(options.out);
  const reading = await readingOf(options);
  await resumption.compare(walk(options.folder, reading));
  function* waiting(): Generator<Found, void> {
    for (const found of walk(options.folder, reading))
      if (!resumption.isDone(found.file) && found.path !== outPath) yield found;
  }
  return readFiles(pool, waiting, options, (file, result) => {
    // The version comes early in the line, where a later batch over this folder looks for it.
    if (resumption.takes(file, result))
      results.append({ file, warscoreBatch: ROW_FORMAT, rulesId, ...result });
  });
}
