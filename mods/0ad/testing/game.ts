// Runs the installed 0 A.D. in a home folder of its own, at a low priority and with a time limit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

/** The game refuses to run as root, so root runs it as `nobody`. */
const USER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

/** The importing test file's own, removed when its tests end. */
export const home = mkdtempSync(join(tmpdir(), "warscore-0ad-"));
afterAll(() => rmSync(home, { recursive: true, force: true }));

export const userData = join(home, ".local/share/0ad");

/** `path` is within the home folder. Returns the whole path. */
export function writeHome(path, content) {
  const file = join(home, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** Installs one of the built mods. */
export function installMod(name) {
  cpSync(join("dist/mods/0ad", name), join(userData, "mods", name), { recursive: true });
}

/** Installs a test's own mod, from paths and their texts. */
export function writeMod(name, files) {
  const about = { name, version: "1.0.0", label: name, description: name, dependencies: [] };
  for (const [path, text] of Object.entries({ "mod.json": JSON.stringify(about), ...files }))
    writeHome(join(".local/share/0ad/mods", name, path), text);
}

/** The arguments that start a game between two AIs on the smallest map. `more` adds to them or replaces them. */
export function autostart(more = {}) {
  const options = {
    "": "random/mainland",
    size: 128,
    seed: 7,
    aiseed: 7,
    players: 2,
    civ: ["1:spart", "2:gaul"],
    ai: ["1:petra", "2:petra"],
    ...more,
  };
  return Object.entries(options).flatMap(([key, values]) =>
    [values].flat().map((value) => `-autostart${key && `-${key}`}=${value}`),
  );
}

/** The folder of the replay that the game wrote last. */
export function lastReplay() {
  const replays = join(userData, "replays");
  const file = readdirSync(replays, { recursive: true })
    .filter((name) => name.endsWith("commands.txt"))
    .sort()
    .at(-1);
  return dirname(join(replays, file));
}

/**
 * Runs a program as the game's user, and gives its status and output. Nothing that it started outlives it.
 * - `screen`: a size such as "1280x720", to run it under xvfb.
 * - `until`: a pattern in the output that ends the run. So does `signal`.
 * - `onLine`: hears each line of standard output.
 */
export async function runProgram(command, { screen, until, signal, onLine, timeoutSeconds = 300, env } = {}) {
  if (USER.uid)
    for (const name of ["", ...readdirSync(home, { recursive: true })])
      chownSync(join(home, name), USER.uid, USER.gid);
  const xvfb = screen ? ["xvfb-run", "--auto-servernum", `--server-args=-screen 0 ${screen}x24`] : [];
  const child = spawn("nice", ["-n", "10", ...xvfb, ...command], {
    ...USER,
    cwd: home,
    env: { PATH: `${process.env.PATH}:/usr/games`, HOME: home, TMPDIR: home, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const kill = (how) => {
    try {
      process.kill(-child.pid, how);
    } catch {
      // Its whole group has ended.
    }
  };
  // xvfb needs time to give its screen back, and a game that has lost its screen may never end.
  const stop = () => {
    kill("SIGTERM");
    setTimeout(() => kill("SIGKILL"), 3000).unref();
  };
  let [stdout, stderr, pending, late] = ["", "", "", false];
  const timer = setTimeout(() => {
    late = true;
    stop();
  }, timeoutSeconds * 1000);
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
    const lines = (pending + text).split("\n");
    pending = lines.pop();
    for (const line of lines) {
      onLine?.(line);
      if (until?.test(line)) stop();
    }
  });
  child.on("exit", stop);
  signal?.addEventListener("abort", stop);
  const [status] = await once(child, "close");
  clearTimeout(timer);
  if (late)
    throw new Error(`${command.join(" ")} ran past ${timeoutSeconds} s:\n${stdout.slice(-2000)}${stderr}`);
  return { status, stdout, stderr };
}

/** The built command line's `warscore 0ad`. */
export const runCommand = (args, options) =>
  runProgram([process.execPath, resolve("dist/cli/main.js"), "0ad", ...args], options);

export const runGame = (args, options) => runProgram(["pyrogenesis", ...args], options);

/** The game's reports of faults in scripts and data. */
export const faultsIn = (output) => output.split("\n").filter((line) => /^(ERROR|WARNING)\b/.test(line));
