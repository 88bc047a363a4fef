import { workerData } from "piscina";
import { compileRules } from "../rules/compile-rules.js";
import { resultOfFile } from "./file-result.js";
import { readingOf, type WorkerSetup } from "./pool.js";
import type { FileResult } from "./row.js";
import type { StoredFile } from "./stored-file.js";

const setup = workerData as WorkerSetup;
const reading = await readingOf(setup);
const compiled = compileRules(setup.rules, reading);

export default function analyze(file: StoredFile): Promise<FileResult | null> {
  return resultOfFile(file, compiled, reading);
}
