import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const bin = resolve("dist/cli/main.js");

/** A folder of the running test file's own, removed when its tests end. */
export let scratch;

/** Returns the function that removes it. */
export function renewScratch() {
  const folder = (scratch = mkdtempSync(join(tmpdir(), "warscore-test-")));
  return () => rmSync(folder, { recursive: true, force: true });
}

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

/** There, tests have no mkfifo and no sh, and only an administrator may make a symbolic link. */
export const onWindows = process.platform === "win32";

const HEAR_CTRL_C =
  'data:text/javascript,process.on("message",()=>process.emit("SIGINT"));process.channel?.unref()';

/** Starts the command line, with a Ctrl-C to press. Windows answers a signal from another process by killing outright. */
export function startWarscore(args) {
  const flags = onWindows ? ["--import", HEAR_CTRL_C] : [];
  const stdio = ["pipe", "pipe", "pipe", onWindows ? "ipc" : "ignore"];
  const child = spawn(process.execPath, [...flags, bin, ...args.map(String)], { cwd: scratch, stdio });
  return { child, interrupt: () => (onWindows ? child.send("Ctrl-C") : child.kill("SIGINT")) };
}

export const toLog = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
