import { workerData } from "piscina";
import { compileRules } from "../../rules/compile-rules.js";
import { analyzeStored, resultOf } from "../file-result.js";
import type { StoredFile } from "../stored-file.js";
import { readingOf, type WorkerSetup } from "../worker-setup.js";
import { PLAYED_KEYS, playedGameOf } from "./played-game.js";

const setup = workerData as WorkerSetup;
const reading = await readingOf(setup);
const compiled = compileRules(setup.rules, reading);

export default (file: StoredFile) =>
  resultOf(file, reading, async () => {
    const { analysis, identity } = await analyzeStored(file, compiled, { ...reading, only: PLAYED_KEYS });
    return playedGameOf(file.file, analysis, identity);
  });
