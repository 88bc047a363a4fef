// Gives every match file below a folder its row.
import { realpathSync, rmSync } from "node:fs";
import { refuse } from "../model/diagnostics.js";
import { type FolderOptions, readFiles } from "./read-files.js";
import { ResultsFile } from "./results-file.js";
import { type FileResult, ROW_FORMAT } from "./row.js";
import { RowIndex } from "./row-index.js";
import { type Summary, summarise } from "./summary.js";
import { NO_MATCHES, walk } from "./walk.js";
import { readingOf, rulesIdOf } from "./worker-setup.js";

const OTHER_RULES =
  "Its rows were made under other rules. Give the same --rules, --set, --plugin and --encoding as then, or another --out.";

export async function runBatch(options: FolderOptions, out: string, resume: boolean): Promise<Summary> {
  const files = walk(options.folder, await readingOf(options));
  const rulesId = rulesIdOf(options);
  const index = new RowIndex();
  const results = new ResultsFile(out, resume, (row) => {
    if (row.rulesId !== rulesId) refuse("rules-changed", OTHER_RULES, { file: out });
    index.add(row);
  });
  let passedOver = 0;
  try {
    const outPath = realpathSync(out);
    const waiting = await index.toRead(files.filter(({ path }) => path !== outPath));
    await readFiles<FileResult>(waiting, options, (file, result) => {
      if (!result) passedOver++;
      // The version comes early in the line, where a later batch over this folder looks for it.
      if (index.needsRow(file, result))
        results.append({ file, warscoreBatch: ROW_FORMAT, rulesId, ...result });
    });
  } finally {
    results.close();
  }
  if (index.hasOutdatedRows) await results.prune((file) => index.has(file));
  const summary = summarise(results.rows(), index.originals(), passedOver);
  if (summary.files.rows > 0) return summary;
  if (!resume) rmSync(out);
  return refuse("no-matches", NO_MATCHES, {
    file: options.folder,
  });
}
