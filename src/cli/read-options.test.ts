import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { civ4Save } from "../testing/civ4-save.js";
import { scratch, warscore, writeScratch } from "../testing/cli.js";
import { eventually, historyAt, startWatch } from "../testing/watching.js";

const IVAN = "\xc8\xe2\xe0\xed";
const NAMED = ["--encoding", "windows-1251"];
const write = (name, text) => writeScratch(name, Buffer.from(text, "latin1"));

const table = write("league/t.csv", `turn;player;income\n1;${IVAN};5\n`);
const rules = write("r.ini", `FactionVictoryData ${IVAN}\nVictoryThreshold = 5\nEnd\n`);
const logOf = (lines) =>
  `{"warscore":1,"players":[{"id":"a"}]}\n${'{"t":1,"type":"stats","player":"a","values":{"land":1}}\n'.repeat(lines)}{"t":2,"type":"player","change":"renamed","player":"a","name":"${IVAN}"}\n`;

test.each([
  ["analyze", [table], "Иван"],
  ["convert", [table], "Иван"],
  ["galciv2", [table, "--csv"], "turn"],
  ["highlights", [table], ""],
  ["report", [table, "-o", "t.html"], ""],
  ["rules show", [rules], "Иван"],
  ["rules diff", [table, rules], ""],
])("%s refuses text that is not UTF-8, and takes --encoding", (command, args, shown) => {
  const run = (...flags) => warscore([...command.split(" "), ...args, ...flags]);
  expect(run()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("--encoding") });
  const { status, stdout, stderr } = run(...NAMED);
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining(shown),
    expect.not.stringContaining("--encoding"),
  ]);
});

test.each([10, 80_000])("a log's first letter beyond ASCII may come after %i events", (lines) => {
  write("late.jsonl", logOf(lines));
  expect(warscore(["analyze", "late.jsonl"]).stderr).toContain(`late.jsonl:${lines + 2}: error: The text`);
  expect(warscore(["analyze", "late.jsonl", ...NAMED]).stdout).toContain("Иван");
});

test("the workers of a batch get the encoding", () => {
  warscore(["batch", "league", "--out", "rows.jsonl", "--workers", 1, ...NAMED]);
  const row = JSON.parse(readFileSync(join(scratch, "rows.jsonl"), "utf8"));
  expect(row).toMatchObject({ match: { players: [{ name: "Иван" }] }, warnings: [] });
  // Or one player would have two names in one table.
  expect(warscore(["batch", "league", "--out", "rows.jsonl", "--resume"]).stderr).toContain(
    "--encoding as then",
  );
});

test("watch follows a log in the encoding", async () => {
  const watch = await startWatch(write("live.jsonl", logOf(1)), ...NAMED);
  const messages = await historyAt(watch.origin);
  await eventually(() => JSON.stringify(messages)).toContain("Иван");
});

test("an unknown encoding is bad usage", () => {
  expect(warscore(["analyze", table, "--encoding", "klingon"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no encoding "klingon".'),
  });
});

test.each(["civ4", "analyze"])("%s reads a gzipped save as it reads the save", (command) => {
  const { stdout } = warscore([command, writeScratch("save", civ4Save())]);
  expect(warscore([command, writeScratch("save.gz", gzipSync(civ4Save()))])).toMatchObject({
    status: 0,
    stdout,
  });
});

test.each(["analyze", "convert"])("%s names cut gzip as the cause of a broken header, once", (command) => {
  const cut = writeScratch("cut.gz", gzipSync(logOf(1), { level: 0 }).subarray(0, 30));
  const { status, stderr } = warscore([command, cut]);
  expect([status, stderr.match(/gzip data is cut short/g)?.length]).toEqual([1, 1]);
});
