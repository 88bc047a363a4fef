// These run a script in the game's place. mods/0ad has the tests of the game itself.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { commands, metadata, PUBLIC } from "../../../testing/0ad-replay.js";
import { bin, onWindows, scratch, warscore, writeScratch } from "../../../testing/cli.js";
import { zipOf } from "../../../testing/zip.js";
import { pathForGame } from "../../../run-0ad/replay.js";

const IS_ROOT = process.getuid?.() === 0;
const HEADER = {
  warscore: 1,
  game: "0ad",
  playedAt: "1970-01-02T00:00:00.000Z",
  ticksPerSecond: 1000,
  map: { width: 512, height: 512 },
  players: [{ id: "p1" }, { id: "p2" }],
};
const stats = (military) => ({
  t: 41400,
  type: "stats",
  player: "p1",
  values: { economy: 124, military, exploration: 120 },
});
const DEATH = { t: 20000, type: "death", at: [400, 100], owner: "p2", value: 900, killer: { player: "p1" } };
const END = { t: 41400, type: "end", winners: ["p1"] };
const say = (report) => `console.log("warscore= " + ${JSON.stringify(JSON.stringify(report))});`;
const OPENING = say({ t: 20000, header: HEADER, events: [DEATH] });
const WHOLE = OPENING + say({ t: 41400, events: [stats(46), END] });
/** It starts a child, as a crash dialog would be, and waits for ever. */
const HANG = `${OPENING}
  const { pid } = require("child_process").spawn("sleep", ["600"], { stdio: "inherit" });
  fs.writeFileSync(process.env.HOME + "/pids", process.pid + " " + pid);`;

const standIn = (script) => `#!${process.execPath}
    const fs = require("fs"), copy = process.argv.at(-1).replace(/^.*?=/, "");
    fs.writeFileSync("profile.txt", "the game's");
    fs.writeFileSync(process.env.HOME + "/given.json", JSON.stringify({ args: process.argv.slice(2), copy: fs.readFileSync(copy, "utf8") }));
    ${script}`;

let count = 0;

/** A home with a replay, and a game of version 0.0.26 that runs `script`. */
function setUp(script, replay = commands(), files = {}) {
  const name = `home-${count++}`;
  const home = join(scratch, name);
  const all = {
    "game/system/pyrogenesis": standIn(script),
    "game/data/mods/public/mod.json": '{"version":"0.0.26"}',
    "replay/commands.txt": replay,
    "replay/metadata.json": JSON.stringify(metadata()),
    ...files,
  };
  for (const [path, text] of Object.entries(all)) writeScratch(join(name, path), text);
  for (const path of ["..", "", ...readdirSync(home, { recursive: true })])
    chmodSync(join(home, path), 0o777);
  const options = {
    cwd: home,
    env: { HOME: home, PATH: `${home}/game/system:/bin` },
    ...(IS_ROOT && { uid: 65534, gid: 65534 }),
  };
  const read = (path) => readFileSync(join(home, path), "utf8");
  return {
    home,
    options,
    read,
    run: (...args) => warscore(["0ad", ...args], options),
    given() {
      const { args, copy } = JSON.parse(read("given.json"));
      return { args, ...JSON.parse(copy.split("\n")[0].slice("start ".length)) };
    },
    expectNothingLeft() {
      const left = readdirSync(home, { recursive: true }).filter((path) =>
        /out\.jsonl|campaigns.|profile/.test(path),
      );
      expect(left).toEqual([]);
      expect(read("replay/commands.txt")).toBe(replay);
    },
  };
}

/** A process that has ended may linger as a zombie until something collects it. */
const isRunning = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

// The stand-in for the game is a script, which Windows cannot run as a program.
describe.skipIf(onWindows)("record", () => {
  test("takes a zip of the replay's folder", () => {
    const zip = zipOf([
      ["replay/commands.txt", commands()],
      ["replay/metadata.json", JSON.stringify(metadata())],
    ]);
    const { stdout } = setUp(WHOLE, commands(), { "replay.zip": zip }).run("record", "replay.zip");
    expect(stdout.trim().split("\n").map(JSON.parse)).toEqual([HEADER, DEATH, stats(46), END]);
  });

  test("finds a replay by its name among the game's own, and does not guess between two", () => {
    const names = ["0.0.26/one", "0.0.26/both", "0.27.0/both", "0.0.26/replay"];
    const files = names.map((name) => [
      `.local/share/0ad/replays/${name}/commands.txt`,
      name.endsWith("replay") ? "not the one in the working folder" : commands(),
    ]);
    const { run } = setUp(WHOLE, commands(), Object.fromEntries(files));
    for (const name of ["one", "0.27.0/both", "replay"]) expect(run("record", name).status).toBe(0);
    expect(run("record", "both").stderr).toMatch(/may be .*0.0.26.both or .*0.27.0.both/);
    expect(run("record", "none").stderr).toMatch(/^none: error: .*among the game's replays in .*0ad.replays/);
  });

  test.runIf(process.platform === "linux")("a Flatpak gets the mods, and plays its own replays", () => {
    const folder = ".var/app/com.play0ad.zeroad/data/0ad";
    const { run, read, given } = setUp("process.exit(3)", commands(), {
      [`${folder}/replays/0.0.26/one/commands.txt`]: commands(),
      ".local/share/flatpak/exports/bin/com.play0ad.zeroad": standIn(WHOLE),
    });
    expect(run("install").stdout).toMatch(/Installed .*zeroad.data.0ad.mods.warscore\n/);
    expect(JSON.parse(read(`${folder}/mods/warscore/mod.json`)).name).toBe("warscore");
    expect(run("record", "one").status).toBe(0);
    expect(given().args).toEqual([expect.stringContaining(`${folder}/saves/`)]);
  });

  test("names the fault in a path that cannot be followed", () => {
    const { status, stderr } = setUp(WHOLE).run("record", "replay/commands.txt/x");
    expect(stderr).toMatch(
      /^replay.commands.txt.x: error: Cannot read it: part of its path is not a folder.\n$/,
    );
    expect(status).toBe(1);
  });

  test("writes the recorder's reports as a log, from a copy that loads the mod", () => {
    const text = JSON.stringify({ t: 41400, events: [stats(46), END] });
    const inPieces = `console.log(${JSON.stringify(`warscore+ ${text.slice(0, 9)}\nwarscore= ${text.slice(9)}`)})`;
    const absent = { mod: "hotkeys", version: "1", ignoreInCompatibilityChecks: true };
    const user = setUp(
      `console.log("Turn 0 (200)...");${OPENING}${inPieces}`,
      commands({ mods: [PUBLIC, absent] }),
    );
    const { status, stdout } = user.run("record", "replay/commands.txt");
    expect(status).toBe(0);
    expect(stdout.trim().split("\n").map(JSON.parse)).toEqual([HEADER, DEATH, stats(46), END]);
    expect(user.given()).toMatchObject({ mods: [PUBLIC, { mod: "warscore" }], warscore: { endsAt: 41400 } });
    user.expectNothingLeft();
  });

  test("in a window, it reads the reports from files", () => {
    const report = { t: 41400, header: HEADER, events: [END] };
    const user = setUp(
      `fs.writeFileSync(copy.replace("commands.txt", "0.json"), ${JSON.stringify(JSON.stringify(report))})`,
    );
    expect(user.run("record", "replay", "--window").stdout).toContain(JSON.stringify(END));
    user.expectNothingLeft();
  });

  const MOD = { mod: "balance", version: "2.0" };
  const hashed = commands({ after: () => `hash ${"0".repeat(32)}\n` });
  test.each([
    [
      "another version",
      /from 0 A.D. 0.27.0, and .* is 0.0.26/,
      WHOLE,
      commands({ mods: [{ ...PUBLIC, version: "0.27.0" }] }),
    ],
    [
      "a missing mod",
      /needs the mod "balance" 2.0, which is not installed/,
      WHOLE,
      commands({ mods: [PUBLIC, MOD] }),
    ],
    [
      "another version of a mod",
      /"balance" 2.0, and 1.0 is installed/,
      WHOLE,
      commands({ mods: [PUBLIC, MOD] }),
      { ".local/share/0ad/mods/balance/mod.json": '{"version":"1.0"}' },
    ],
    [
      "a match that went on from a saved game",
      /holds 0:10 of a match of 0:41/,
      WHOLE,
      commands({ turns: 50 }),
    ],
    [
      "a wrong hash",
      /hash differs from the replay's near 0:20/,
      `${OPENING}console.log("hash MISMATCH (a != b)")`,
    ],
    ["a wrong hash after the end", /hash differs/, `${WHOLE}console.log("hash MISMATCH (a != b)")`, hashed],
    [
      "other scores than were saved",
      /military scores differ/,
      OPENING + say({ t: 41400, events: [stats(47), END] }),
    ],
    [
      "a fault in the recorder",
      /recorder failed at 0:21.*TypeError/,
      OPENING + say({ t: 21000, events: [], fault: "TypeError" }),
    ],
    ["a crash", /stopped at 0:20, before the replay's end \(exit code 3\)/, `${OPENING}process.exitCode = 3`],
    ["a game that does not start", /did not start.*It said: ERROR: No map/, 'console.log("ERROR: No map")'],
  ])("%s is named, and leaves nothing", (_, message, script, replay, files) => {
    const user = setUp(script, replay, files);
    const { status, stderr } = user.run("record", "replay", "-o", "out.jsonl");
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
    user.expectNothingLeft();
  });

  test("a hang ends the game and all that it started", () => {
    const user = setUp(HANG);
    expect(user.run("record", "replay", "-o", "out.jsonl", "--timeout", 5).stderr).toMatch(
      /no progress for 5 s at 0:20/,
    );
    expect(user.read("pids").split(" ").filter(isRunning)).toEqual([]);
    user.expectNothingLeft();
  });

  test("so does Ctrl+C", async () => {
    const user = setUp(HANG);
    const child = spawn(process.execPath, [bin, "0ad", "record", "replay", "-o", "out.jsonl"], user.options);
    await expect.poll(() => user.read("pids"), { timeout: 30_000 }).toMatch(/\d \d/);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(user.read("pids").split(" ").filter(isRunning)).toEqual([]);
    user.expectNothingLeft();
  });

  test.each([
    [["-o", "replay/commands.txt"], /an input/],
    [["-o", "replay/metadata.json"], /another format/],
    [["-o", "nowhere/out.jsonl"], /no such file or folder/],
    [["--game", "nowhere"], /nowhere: error: This is neither 0 A.D.'s program/],
  ])("%j is refused before the game starts", (args, message) => {
    const user = setUp(WHOLE);
    expect(user.run("record", "replay", ...args).stderr).toMatch(message);
    expect(() => user.given()).toThrow(/ENOENT/);
  });

  test.runIf(IS_ROOT)("root is told that the game refuses it", () => {
    const { options } = setUp(WHOLE);
    expect(warscore(["0ad", "record", "replay"], { ...options, uid: 0 }).stderr).toMatch(
      /refuses to run as root/,
    );
  });
});

describe.skipIf(onWindows)("watch", () => {
  test("opens the game with shots that are at a fight before it starts", () => {
    const user = setUp(WHOLE);
    expect(user.run("watch", "replay", "--highlights").status).toBe(0);
    const { args, warscore: task } = user.given();
    expect(args).toEqual(["-mod=public", "-mod=warscore", expect.stringMatching(/^-replay-visual=/)]);
    const [, x, y] = task.shots.find(({ end }) => end > 19000).path.at(-1);
    expect(Math.hypot(x - 400, y - 100)).toBeLessThan(20);
    expect(task.clips.filter(({ start, end }) => start < 20000 && end > 20000)).toHaveLength(1);
    user.expectNothingLeft();
  });

  test("refuses another match's log", () => {
    const user = setUp(WHOLE, commands(), {
      "other.jsonl": JSON.stringify({ ...HEADER, playedAt: "2020-01-01" }),
    });
    expect(user.run("watch", "replay", "--log", "other.jsonl").stderr).toMatch(/not a recording of replay/);
  });
});

test("on Windows the game is started in the copy's folder, whose path it may be unable to read", () => {
  const file = join("Документы", "commands.txt");
  expect([pathForGame(file, "win32"), pathForGame(file, "darwin")]).toEqual(["commands.txt", file]);
});

describe("install", () => {
  const SCRIPT = "gui/session/warscore.js";
  const hashOf = (text) => createHash("sha256").update(text).digest("hex");
  function installed() {
    const folder = join(scratch, `user-${count++}`);
    const install = () => warscore(["0ad", "install", "--user-folder", folder]);
    install();
    const path = (file) => join(folder, "mods/warscore", file);
    return { install, path, read: (file) => readFileSync(path(file), "utf8") };
  }

  test("puts in the mods folder what the .pyromod holds", () => {
    const { read } = installed();
    const packed = unzipSync(readFileSync("dist/mods/0ad/warscore.pyromod"));
    expect(Object.keys(packed)).toContain(SCRIPT);
    for (const [file, bytes] of Object.entries(packed))
      expect(read(file)).toBe(Buffer.from(bytes).toString());
    expect(JSON.parse(read("mod.json")).ignoreInCompatibilityChecks).toBe(true);
  });

  test("does not call it installed in a folder that the game has never used", () => {
    const { stdout, stderr } = installed().install();
    expect([stdout, stderr]).toEqual([
      expect.not.stringMatching(/Installed|enable/),
      expect.stringMatching(/never used/),
    ]);
  });

  test("keeps an edit, and sets it aside only when a release changes that file", () => {
    const { install, path, read } = installed();
    const shipped = read(SCRIPT);
    writeFileSync(path(SCRIPT), "mine");
    expect(install().stderr).toMatch(/left as it is/);
    expect(read(SCRIPT)).toBe("mine");

    writeFileSync(path("gone.js"), "old");
    writeFileSync(
      path("installed.json"),
      JSON.stringify({ [SCRIPT]: hashOf("old"), "gone.js": hashOf("old") }),
    );
    expect(install().stderr).toMatch(/Yours is kept as/);
    expect([read(SCRIPT), read(`${SCRIPT}.1.bak`), existsSync(path("gone.js"))]).toEqual([
      shipped,
      "mine",
      false,
    ]);
  });
});

test("batch takes each replay's metadata.json, and passes over its commands.txt", () => {
  const { home } = setUp("");
  const out = join(scratch, "results.jsonl");
  expect(warscore(["batch", home, "--out", out]).status).toBe(0);
  expect(readFileSync(out, "utf8").match(/"file":"[^"]*"/g)).toEqual(['"file":"replay/metadata.json"']);
});
