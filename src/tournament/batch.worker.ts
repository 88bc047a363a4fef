import { workerData } from "piscina";
import { compileRules } from "../rules/compile-rules.js";
import { analyzeStored, resultOf } from "./file-result.js";
import { digestOf } from "./fingerprint.js";
import { ROW_KEYS, rowMatchOf } from "./match-row.js";
import type { FileResult } from "./row.js";
import type { StoredFile } from "./stored-file.js";
import { readingOf, type WorkerSetup } from "./worker-setup.js";

const setup = workerData as WorkerSetup;
const reading = await readingOf(setup);
const compiled = compileRules(setup.rules, reading);

export default (file: StoredFile): Promise<FileResult | null> =>
  resultOf(file, reading, async () => {
    // Taken first, so that a file that grows meanwhile is read again by the next --resume.
    const digest = await digestOf(file);
    const { analysis, identity } = await analyzeStored(file, compiled, { ...reading, only: ROW_KEYS });
    const codes = analysis.diagnostics.flatMap(({ severity, code }) => (severity === "warning" ? code : []));
    return { ok: true, match: rowMatchOf(analysis, identity), warnings: [...new Set(codes)], digest };
  });
