import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, toLog, warscore, writeScratch } from "../../../testing/cli.js";
import { zipOf } from "../../../testing/zip.js";

const logOf = (time, winner, loser) =>
  toLog([
    { warscore: 1, playedAt: `2026-03-01T${time}:00Z`, players: [{ id: winner }, { id: loser }] },
    { t: 600, type: "end", winners: [winner] },
  ]);
const FILES = [
  ["final/b.jsonl", logOf("10:00", "Bo", "Ada")],
  ["final/a.jsonl", logOf("10:20", "Ada", "Bo")],
  ["c.jsonl", logOf("10:40", "Ada", "Bo")],
  ["damaged.SC2Replay", ""],
  ["notes.txt", "Round one"],
];
for (const [name, content] of FILES) writeScratch(`Spring Cup/${name}`, content);
writeScratch("Spring Cup.zip", zipOf(FILES));

const read = (name) => readFileSync(join(scratch, name), "utf8");
const recap = (...args) => warscore(["recap", ...args, "--workers", 1]);

test.each(["Spring Cup", "Spring Cup.zip"])(
  "%s becomes a series, and its damaged file is named",
  (folder) => {
    const { status, stdout, stderr } = recap(folder, "--json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      title: "Spring Cup",
      players: [
        { name: "Ada", wins: 2, losses: 1 },
        { name: "Bo", wins: 1, losses: 2 },
      ],
      series: [
        { players: ["Ada", "Bo"], wins: [2, 1], files: ["final/b.jsonl", "final/a.jsonl", "c.jsonl"] },
      ],
      notes: ["1 file could not be read, so a series may lack games."],
    });
    expect(stderr).toMatch(/damaged\.SC2Replay.*empty/);
  },
);

test("the output's name chooses Markdown or a page, and a name of another format is refused", () => {
  recap("Spring Cup", "-o", "post.MD", "--title", "The final");
  expect(read("post.MD")).toMatch(/^# The final\n[^]*^1\. Ada 2–1 Bo$/m);
  expect(recap("Spring Cup", "-o", "-", "--title", "The final").stdout).toBe(read("post.MD"));
  expect(recap("Spring Cup", "-o", "post.png")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(".html"),
  });
});

test("without -o it replaces its own page, and no other file", () => {
  recap("Spring Cup");
  expect(read("warscore-recap.html")).toContain("Ada beat Bo");
  recap("Spring Cup", "--no-spoilers");
  expect(read("warscore-recap.html")).not.toContain("beat");
  writeScratch("warscore-recap.html", "mine");
  expect(recap("Spring Cup").status).toBe(1);
  expect(read("warscore-recap.html")).toBe("mine");
});

test("a folder without a readable match is refused, with each cause", () => {
  writeScratch("broken/one.SC2Replay", "");
  const { status, stderr } = recap("broken", "--json");
  expect(status).toBe(1);
  expect(stderr).toMatch(/one\.SC2Replay.*empty[^]*None of its match files could be read/);
});
