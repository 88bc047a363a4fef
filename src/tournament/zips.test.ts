import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, toLog, warscore, writeScratch } from "../testing/cli.js";
import { zipOf } from "../testing/zip.js";

const logOf = (t) =>
  toLog([
    { warscore: 1, players: [{ id: "a" }] },
    { t, type: "end", winners: ["a"] },
  ]);

function batch(folder, out, ...flags) {
  expect(warscore(["batch", folder, "-o", out, "--workers", 1, ...flags]).status).toBe(0);
  const rows = readFileSync(join(scratch, out), "utf8").trim().split("\n");
  return rows.map((line) => JSON.parse(line)).map(({ file, ok, error }) => [file, ok || error.code]);
}

const PACK = zipOf([
  ["round 1/a.jsonl", logOf(1)],
  ["round 1/b.SC2Replay", "not one"],
  ["round 1/c.jsonl", logOf(2), { size: 5 }],
  ["round 1/cast.mp4", "a recording", { size: 2 ** 31 }],
  [
    "round 2.zip",
    zipOf([
      ["a.jsonl", logOf(3)],
      ["deep.zip", zipOf([["a.jsonl", logOf(4)]])],
    ]),
  ],
]);
const ROWS = [
  ["round 1/a.jsonl", true],
  ["round 1/b.SC2Replay", "unknown-format"],
  ["round 1/c.jsonl", "bad-zip"],
  ["round 2.zip/a.jsonl", true],
  ["round 2.zip/deep.zip", true],
];

test("a zip counts as a folder, and resumes as one", () => {
  writeScratch("season/cup.ZIP", PACK);
  writeScratch("season/cut.zip", PACK.subarray(0, 200));
  writeScratch("season/groups.xlsx", zipOf([["xl/workbook.xml", "<workbook/>"]]));
  const rows = [...ROWS.map(([file, result]) => [`cup.ZIP/${file}`, result]), ["cut.zip", "bad-zip"]];
  expect(batch("season", "season.jsonl")).toEqual(rows);
  expect(batch("season", "season.jsonl", "--resume")).toEqual(rows);
});

test("a zip may be given in place of the folder, as other commands advise", () => {
  const pack = writeScratch("pack.zip", PACK);
  expect(batch(pack, "pack.jsonl")).toEqual(ROWS);
  expect(warscore(["analyze", pack]).stderr).toContain("warscore batch");
});

test.each(["analyze", "convert", "highlights"])("%s opens a zip of one match", (command) => {
  const zipped = warscore([command, writeScratch("one.zip", zipOf([["a", logOf(9), { method: 0 }]]))]);
  expect([zipped.status, zipped.stdout]).toEqual([
    0,
    warscore([command, writeScratch("one.jsonl", logOf(9))]).stdout,
  ]);
});

// Other systems allow no such name.
test.runIf(process.platform === "linux")(
  "a name that is not UTF-8 gets a row that says so, until it is renamed",
  () => {
    const pathOf = (name) => Buffer.concat([Buffer.from(scratch), Buffer.from(`/old/${name}`, "latin1")]);
    mkdirSync(join(scratch, "old"));
    mkdirSync(pathOf("round \xe0"));
    for (const name of ["round \xe0/a.jsonl", "b\xe0.jsonl"]) writeFileSync(pathOf(name), logOf(1));
    expect(batch("old", "old.jsonl")).toEqual([
      ["b\ufffd.jsonl", "cannot-read"],
      ["round \ufffd/", "cannot-read"],
    ]);
    expect(readFileSync(join(scratch, "old.jsonl"), "utf8").match(/its name is not UTF-8/g)).toHaveLength(2);
    renameSync(pathOf("round \xe0"), pathOf("round"));
    renameSync(pathOf("b\xe0.jsonl"), pathOf("b.jsonl"));
    expect(batch("old", "old.jsonl", "--resume")).toEqual([
      ["b.jsonl", true],
      ["round/a.jsonl", true],
    ]);
  },
);

test("a torn row is dropped under Windows' rule that what is open for appending cannot be truncated", () => {
  const windows = `const fs = require("node:fs");
    const { openSync, ftruncateSync } = fs;
    const flagsOf = new Map();
    fs.openSync = (path, flags, mode) => {
      const descriptor = openSync(path, flags, mode);
      flagsOf.set(descriptor, String(flags));
      return descriptor;
    };
    fs.ftruncateSync = (descriptor, size) =>
      flagsOf.get(descriptor).startsWith("a") ? process.exit(9) : ftruncateSync(descriptor, size);
    require("node:module").syncBuiltinESMExports();`;
  writeScratch("windows.cjs", windows);
  writeScratch("torn/a.jsonl", logOf(1));
  const out = writeScratch("torn.jsonl", '{"file":"a.js');
  const env = { ...process.env, NODE_OPTIONS: "--require ./windows.cjs" };
  expect(warscore(["batch", "torn", "-o", out, "--resume"], { env }).status).toBe(0);
  expect(JSON.parse(readFileSync(out, "utf8"))).toMatchObject({ file: "a.jsonl", ok: true });
});
