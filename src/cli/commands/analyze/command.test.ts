import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { longWar } from "../../../../bench/long-war.js";
import { bin, toLog, warscore, writeScratch } from "../../../testing/cli.js";

const players = [
  { id: "red", name: "=Red\u001b[2J" },
  { id: "blue", name: "Blue" },
];
const header = { warscore: 1, title: "Ford", ticksPerSecond: 20, map: { width: 96, height: 64 }, players };
const kill = (t, owner, player, value) => ({
  t,
  type: "death",
  at: [31, 18],
  owner,
  value,
  unitType: "Pike",
  killer: { player },
});
const events = [
  kill(1300, "red", "blue", 700),
  kill(1320, "red", "blue", 550),
  kill(1400, "blue", "red", 300),
  { t: 2500, type: "end", winners: ["blue"], victory: "conquest" },
];
const text = toLog([header, ...events]);
const log = writeScratch("ford.jsonl", text);

test("the summary tells the result and the battles on the game's clock, with names as plain text", () => {
  const { status, stdout } = warscore(["analyze", log]);
  expect(status).toBe(0);
  expect(stdout).toContain("Ford (2:05)\nBlue beat =Red [2J by conquest at 2:05.");
  expect(stdout).toContain(
    "1:05-1:10  Blue beat =Red [2J in the north-west, losing 300 in value against 1,250",
  );
  expect(stdout).toContain("Blue lost one Pike");
});

test("standard input, gzip and a converted log all give the same analysis", () => {
  const { stdout } = warscore(["analyze", log, "--json"]);
  expect(JSON.parse(stdout).battles).toHaveLength(1);
  expect(warscore(["analyze", "-", "--json"], { input: gzipSync(text) }).stdout).toBe(stdout);
  expect(warscore(["convert", log, "-o", "ford.jsonl.gz"]).status).toBe(0);
  expect(warscore(["analyze", "ford.jsonl.gz", "--json"]).stdout).toBe(stdout);
  expect(warscore(["analyze", "ford.jsonl.gz", "--json", "--set", "battles.minDeaths=4"]).stdout).toContain(
    '"battles":[]',
  );
});

test("a table keeps a name that starts with = as text", () => {
  expect(warscore(["analyze", log, "--csv", "losses"]).stdout).toBe(
    `battle,player,name,unitType,units,value\n1,red,"'=Red\\u001b[2J",Pike,2,1250\n1,blue,Blue,Pike,1,300\n`,
  );
});

test("a table in a file opens with the mark by which Excel knows UTF-8", () => {
  const out = writeScratch("losses.csv", "");
  warscore(["analyze", log, "--csv", "losses", "-o", out]);
  expect(readFileSync(out, "utf8")).toMatch(/^\ufeffbattle,player,/);
});

test("a match saved as one JSON value gives the same analysis as its log", () => {
  const saved = writeScratch("ford.json", JSON.stringify({ header, events }, null, 2));
  expect(warscore(["analyze", saved, "--json"]).stdout).toBe(warscore(["analyze", log, "--json"]).stdout);
});

test("bad input exits 1 with its place and no stack trace, and bad usage exits 2", () => {
  writeScratch("bad.jsonl", toLog([header, events[1], events[0]]));
  expect(warscore(["analyze", "bad.jsonl"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: "bad.jsonl:3: error: t is 1300, but time has reached 1320. Sort the events by t.\n",
  });
  expect(warscore(["analyze", "absent"])).toMatchObject({
    status: 1,
    stderr: "absent: error: Cannot read it: there is no such file or folder.\n",
  });
  for (const usage of [["analyse", log], ["analyze"], ["analyze", log, "--csv", "everything"]])
    expect(warscore(usage).status).toBe(2);
});

test("a log of many chunks gives the same analysis and the same errors as a pipe", () => {
  const large = toLog([...longWar(40_000)]);
  expect(large.length).toBeGreaterThan(4 * 1024 * 1024);
  const piped = warscore(["analyze", "-", "--json"], { input: large });
  expect(warscore(["analyze", writeScratch("large.jsonl", large), "--json"]).stdout).toBe(piped.stdout);
  writeScratch("late.jsonl", large + toLog([{ t: 5, type: "end" }]));
  expect(warscore(["analyze", "late.jsonl"]).stderr).toMatch(/^late.jsonl:56386: error: t is 5, but/);
});

test("a closed pipe ends quietly", async () => {
  const child = spawn(process.execPath, [
    bin,
    "convert",
    writeScratch("war.jsonl", toLog([...longWar(100)])),
  ]);
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  child.stdout.once("data", () => child.stdout.destroy());
  expect([(await once(child, "close"))[0], stderr]).toEqual([0, ""]);
});

test.skipIf(!existsSync("/dev/full"))("a full disk under standard output is reported", () => {
  const full = openSync("/dev/full", "w");
  const { status, stderr } = warscore(["convert", log], { stdio: ["ignore", full, "pipe"] });
  closeSync(full);
  expect([status, stderr]).toEqual([1, "(standard output): error: Cannot write it: the disk is full.\n"]);
});

test.skipIf(process.platform === "win32")(
  "a write that fails halfway leaves the earlier file, and nothing else",
  async () => {
    const war = writeScratch("big.jsonl", toLog([...longWar(100)]));
    const out = writeScratch("kept/out.jsonl", "earlier");
    // A limit on the size of files fails a write partway, as a disk that fills up does.
    const child = spawn("sh", [
      "-c",
      'ulimit -f 8 && exec "$@"',
      "sh",
      process.execPath,
      bin,
      "convert",
      war,
      "-o",
      out,
    ]);
    expect((await once(child, "close"))[0]).toBe(1);
    expect([readFileSync(out, "utf8"), readdirSync(dirname(out))]).toEqual(["earlier", ["out.jsonl"]]);
  },
);
