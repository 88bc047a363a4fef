import fc from "fast-check";
import { afterAll } from "vitest";
import { renewScratch } from "./cli.js";

// Every run tries the same cases, so a failure is never a fluke. Set SEED and RUNS to explore further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) });

afterAll(renewScratch());
