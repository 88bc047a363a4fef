import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

export const bin = resolve("dist/cli/main.js");

/** A folder of the importing test file's own, removed when its tests end. */
export const scratch = mkdtempSync(join(tmpdir(), "warscore-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function writeScratch(name, content) {
  const file = join(scratch, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** Runs the built command line in the scratch folder. */
export function warscore(args, options = {}) {
  const settings = { cwd: scratch, encoding: "utf8", maxBuffer: 2 ** 28, ...options };
  return spawnSync(process.execPath, [bin, ...args.map(String)], settings);
}

export const toLog = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
