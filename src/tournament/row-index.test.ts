import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratch, toLog, warscore, writeScratch } from "../testing/cli.js";
import { zipOf } from "../testing/zip.js";

const logOf = (winner, gold = 1) =>
  toLog([
    { players: [{ id: "a" }, { id: "b" }], clock: "turns", warscore: 1 },
    { t: 5, type: "stats", player: "a", values: { gold } },
    { t: 10, type: "end", winners: [winner] },
  ]);
const tableOf = (folder) => join(scratch, `${folder}.jsonl`);
const textOf = (folder) => readFileSync(tableOf(folder), "utf8");
const rowsOf = (folder) =>
  textOf(folder)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const resume = (folder, ...more) =>
  JSON.parse(
    warscore(["batch", folder, "-o", tableOf(folder), "--resume", "--json", "--workers", 1, ...more]).stdout,
  );
const winsOf = ({ players }) => Object.fromEntries(players.map(({ name, wins }) => [name, wins]));

test("matches that differ only in what is not scored are not copies, and packed or converted ones are", () => {
  for (const gold of [1, 2, 3]) writeScratch(`gold/${gold}.jsonl`, logOf("a", gold));
  writeScratch("gold/packed.gz", gzipSync(logOf("a").replaceAll("\n", "\r\n")));
  writeScratch("gold/packed.zip", zipOf([["x", logOf("a", 2)]]));
  warscore(["convert", "gold/3.jsonl", "-o", "gold/converted.jsonl"]);
  expect(resume("gold").files).toMatchObject({ matches: 3, copies: 3 });
});

test("a changed file gets a new row in place of its old one, and a wiped one keeps its row", () => {
  const files = { edited: logOf("a", 1), damaged: logOf("a", 2), wiped: logOf("a", 3), mended: "{" };
  for (const [name, log] of Object.entries(files)) writeScratch(`changes/${name}.jsonl`, log);
  const pack = zipOf([["x", logOf("b", 5)]]);
  writeScratch("changes/pack.zip", pack.subarray(0, 50));
  expect(winsOf(resume("changes"))).toEqual({ a: 3, b: 0 });

  writeScratch("changes/edited.jsonl", logOf("b", 1));
  writeScratch("changes/damaged.jsonl", `${files.damaged}oops\n`);
  writeScratch("changes/wiped.jsonl", new Uint8Array(files.wiped.length));
  writeScratch("changes/mended.jsonl", logOf("b", 4));
  writeScratch("changes/pack.zip", pack);
  expect(winsOf(resume("changes"))).toEqual({ a: 1, b: 3 });
  expect(rowsOf("changes").map(({ file, ok }) => `${file} ${ok}`)).toEqual([
    "wiped.jsonl true",
    "damaged.jsonl false",
    "edited.jsonl true",
    "mended.jsonl true",
    "pack.zip/x true",
  ]);
  const before = textOf("changes");
  resume("changes");
  expect(textOf("changes")).toBe(before);
});

test("a file that timed out is read again, and a run that was killed before it tidied up is finished", () => {
  writeScratch("slow/a.jsonl", logOf("a"));
  expect(resume("slow", "--timeout", 0.001).failures).toMatchObject([{ code: "timed-out" }]);
  const failed = textOf("slow");
  expect(resume("slow").files).toMatchObject({ rows: 1, matches: 1 });
  const whole = textOf("slow");
  writeScratch("slow.jsonl", failed + whole);
  expect(resume("slow").files).toMatchObject({ rows: 1, matches: 1 });
  expect(textOf("slow")).toBe(whole);
});

test("in the first release's table, whoever left the winning team has won", () => {
  writeScratch("first/notes.txt", "The match's file is gone.");
  writeScratch("first.jsonl", readFileSync("test/fixtures/format-1/batch.jsonl"));
  expect(winsOf(resume("first"))).toEqual({ Red: 0, blue: 1, green: 1 });
});

/** A table of these logs, in which each row has the same id, as an earlier release might have given them. */
function earlierTable(folder, ...logs) {
  logs.forEach((log, i) => writeScratch(`${folder}/${i}.jsonl`, log));
  resume(folder);
  const rows = rowsOf(folder).map((row) => ({
    ...row,
    digest: undefined,
    match: { ...row.match, id: "same" },
  }));
  writeScratch(`${folder}.jsonl`, toLog(rows));
  return textOf(folder);
}

test("an earlier release's row is kept and finds its copies, until its file says otherwise", () => {
  const before = earlierTable("earlier", logOf("a"));
  renameSync(join(scratch, "earlier/0.jsonl"), join(scratch, "earlier/renamed.jsonl"));
  expect(resume("earlier").files).toMatchObject({ matches: 1, copies: 1 });
  expect(textOf("earlier").startsWith(before)).toBe(true);

  writeScratch("earlier/0.jsonl", logOf("b"));
  expect(resume("earlier").files).toMatchObject({ rows: 2, matches: 2 });
});

test("an earlier release's row stays when its file now needs --encoding", () => {
  const before = earlierTable("western", logOf("a"));
  writeScratch("western/0.jsonl", Buffer.from(logOf("a").replace('"b"', '"Zo\xeb"'), "latin1"));
  expect(resume("western").files).toMatchObject({ matches: 1 });
  expect(textOf("western")).toBe(before);
});

test("matches that an earlier release took for copies are told apart, and their rows stay as they are", () => {
  const before = earlierTable("merged", logOf("a", 1), logOf("a", 2));
  expect(resume("merged").files).toMatchObject({ matches: 2, copies: 0 });
  expect(textOf("merged")).toBe(before);
});
