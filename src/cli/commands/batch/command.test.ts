import { once } from "node:events";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { scratch, startWarscore, toLog, warscore, writeScratch } from "../../../testing/cli.js";

function logOf(winner, title, deaths = 3) {
  const owner = winner === "a" ? "b" : "a";
  return toLog([
    {
      warscore: 1,
      title,
      map: { width: 9, height: 9 },
      players: [
        { id: "a", name: "Ada" },
        { id: "b", name: "Bob" },
      ],
    },
    ...Array(deaths).fill({ t: 5, type: "death", at: [1, 1], owner, killer: { player: winner } }),
    { t: 100, type: "end", winners: [winner] },
  ]);
}

const read = (name) => readFileSync(join(scratch, name), "utf8");
const linesOf = (name) => read(name).trim().split("\n").sort();
const batch = (folder, out, ...more) => warscore(["batch", folder, "--out", out, "--workers", 1, ...more]);

writeScratch("cup/one.jsonl", logOf("a", "One"));
writeScratch("cup/copies/one.gz", gzipSync(logOf("a", "One")));
writeScratch("cup/final/two.jsonl", logOf("b", "Two", 4));
writeScratch("cup/bad.jsonl", `${toLog([{ warscore: 1, players: [] }])}oops\n`);
writeScratch("cup/blank.SC2Replay", "");
writeScratch("cup/._blank.SC2Replay", "\0\x05\x16\x07");
writeScratch("cup/notes.txt", "Round one");
writeScratch("cup/rules.json", '{"battles":{}}');
// Sparse, and over the limit for a file that is read whole.
truncateSync(writeScratch("cup/cast.mp4", "\0\0\0 ftyp"), 300 * 2 ** 20);

test("each match file gets a row, and both kinds of results give one summary", () => {
  const summary = JSON.parse(batch("cup", "cup/results.jsonl", "--json").stdout);
  expect(summary.files).toEqual({ rows: 5, matches: 2, copies: 1, failed: 2, passedOver: 4 });
  expect(summary.failures.map(({ file, code }) => [file, code])).toEqual([
    ["bad.jsonl", "bad-json"],
    ["blank.SC2Replay", "empty-file"],
  ]);
  expect(summary.failures[0].message).toMatch(/^line 2/);
  expect(summary.players).toMatchObject([
    { name: "Ada", games: 2, wins: 1, placings: { 1: 1, 2: 1 }, battlesWon: 1 },
    { name: "Bob", games: 2, wins: 1, placings: { 1: 1, 2: 1 }, battlesWon: 1 },
  ]);
  expect(summary.bestBattles[0]).toMatchObject({
    file: "final/two.jsonl",
    value: 4,
    sides: [["Bob"], ["Ada"]],
  });
  // The first run's results are now one more file to pass over.
  const ofCsv = JSON.parse(batch("cup", "cup/results.csv", "--json").stdout);
  expect(ofCsv).toEqual({ ...summary, files: { ...summary.files, passedOver: 5 } });
});

test("results are neither overwritten nor resumed under other rules", () => {
  const rulesOf = (parts) => ["--rules", writeScratch("mine.json", JSON.stringify({ standings: { parts } }))];
  expect(batch("cup/final", "kept.jsonl", ...rulesOf({ x: "kills" })).status).toBe(0);
  const before = read("kept.jsonl");
  expect(batch("cup/final", "kept.jsonl")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--resume"),
  });
  expect(batch("cup/final", "kept.jsonl", "--resume", ...rulesOf({ x: "losses" }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("other rules"),
  });
  expect(batch("cup/final", "kept.jsonl", "--resume", ...rulesOf({ x: "kills" })).status).toBe(0);
  expect(read("kept.jsonl")).toBe(before);
});

test("bad rules, a missing folder and one without matches leave no file behind", () => {
  writeScratch("papers/notes.txt", "Round one");
  for (const [folder, ...more] of [["cup", "--set", "battles.typo=1"], ["missing"], ["papers"]]) {
    expect(batch(folder, "none.jsonl", ...more).status).toBe(1);
    expect(existsSync(join(scratch, "none.jsonl"))).toBe(false);
  }
  expect(batch("cup", "results.xlsx").status).toBe(2);
});

test("after Ctrl-C, --resume loses no row and doubles none", async () => {
  const names = Array.from({ length: 60 }, (_, i) => `${i}.jsonl`);
  for (const name of names) writeScratch(`league/${name}`, logOf("a", name, 2000));
  const { child, interrupt } = startWarscore(["batch", "league", "-o", "league.jsonl", "--workers", "1"]);
  await vi.waitFor(() => expect(read("league.jsonl")).toContain("\n"), { timeout: 30_000, interval: 2 });
  interrupt();
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(batch("league", "league.jsonl", "--resume").status).toBe(0);
  expect(linesOf("league.jsonl").map((line) => JSON.parse(line).file)).toEqual(names.sort());
});
