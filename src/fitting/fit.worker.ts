import { workerData } from "piscina";
import { compileRulesFor } from "../rules/compile-rules.js";
import { wholeEngine } from "../rules/rules.js";
import { digestFile } from "../tournament/file-result.js";
import { readingOf, type WorkerSetup } from "../tournament/pool.js";
import type { Failure } from "../tournament/row.js";
import type { StoredFile } from "../tournament/stored-file.js";
import { DIGEST_KEYS, digestOf, type Surveyed, termsSystem } from "./digest.js";

const setup = workerData as WorkerSetup;
const reading = await readingOf(setup);
const engine = wholeEngine(reading);
const systems = engine.systems.map((kind) =>
  kind.section === "odds" ? (termsSystem as unknown as typeof kind) : kind,
);
const compiled = compileRulesFor({ ...engine, systems }, setup.rules, reading);

export default function digest(file: StoredFile): Promise<Surveyed | Failure | null> {
  return digestFile(file, compiled, { ...reading, only: DIGEST_KEYS }, digestOf);
}
