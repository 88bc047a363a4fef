import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const cli = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "warscore-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The least time of each job, in milliseconds. They take turns, so that other load falls on all alike. */
export function bestTimes(jobs, rounds = 5) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job(round);
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  return best;
}

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs Node to its end, and fails unless it succeeds. */
export function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

export const times = (ratio) => `${ratio.toFixed(2)}×`;
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
