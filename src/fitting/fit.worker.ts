import { workerData } from "piscina";
import { compileRulesFor } from "../rules/compile-rules.js";
import { wholeEngine } from "../rules/rules.js";
import { analyzeStored, resultOf } from "../tournament/file-result.js";
import { readingOf, type WorkerSetup } from "../tournament/worker-setup.js";
import type { StoredFile } from "../tournament/stored-file.js";
import { SAMPLED_KEYS, sampleMatch, termsSystem } from "./sampled-match.js";

const setup = workerData as WorkerSetup;
const reading = await readingOf(setup);
const engine = wholeEngine(reading);
const systems = engine.systems.map((kind) =>
  kind.section === "odds" ? (termsSystem as unknown as typeof kind) : kind,
);
const compiled = compileRulesFor({ ...engine, systems }, setup.rules, reading);

export default (file: StoredFile) =>
  resultOf(file, reading, async () => {
    const { analysis, identity } = await analyzeStored(file, compiled, { ...reading, only: SAMPLED_KEYS });
    return sampleMatch(file.file, analysis, identity);
  });
