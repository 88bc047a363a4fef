import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, warscore, writeScratch } from "../testing/cli.js";
import { checkEnding } from "./endings.js";

test.each([
  [
    "text",
    "a a.txt a.MD a.log a.v2 tmp.Xk3j9sLq2a dir.png/a -",
    "a.json a.csv a.PDF a.SC2Replay a.CivBeyondSwordWBSave a.txt.gz",
  ],
  ["page", "a.html a.htm", "a.png a.md a.txt a.html.gz"],
  ["json", "a.json a.txt", "a.jsonl a.yaml"],
  ["csv", "a.csv", "a.xlsx a.tsv"],
  ["log", "a.jsonl a.ndjson a.jsonl.gz a.gz a.log.gz", "a.json a.zip a.csv.gz a.tar.gz"],
  ["vtt", "a.vtt", "a.srt a.mp4"],
])("%s may be named %s, and not %s", (format, honest, lies) => {
  for (const name of honest.split(" ")) expect(() => checkEnding(name, format), name).not.toThrow();
  for (const name of lies.split(" ")) expect(() => checkEnding(name, format), name).toThrow("another format");
});

writeScratch("kept.SC2Replay", "a replay");
writeScratch("mod.json", "{}");
mkdirSync(join(scratch, "folder.html"));

// The inputs are missing, so a command that began its work would complain of that.
test.each([
  [
    "analyze none -o kept.SC2Replay",
    "plain text. Give a name that ends in .txt. With --json it writes .json.",
  ],
  ["analyze none --json -o a.csv", "With --csv it writes .csv"],
  ["civ4 none --csv -o a.xlsx", "ends in .csv"],
  ["galciv2 none -o a.pdf", "ends in .txt"],
  ["report none -o a.png", "ends in .html"],
  ["workbench -o a.zip", "ends in .html"],
  ["demo --log a.jsonl -o a.png", "ends in .html"],
  ["demo --log a.csv", "ends in .jsonl"],
  ["convert none -o a.json", "ends in .jsonl"],
  ["highlights none -o a.mp4", "With --format concat it writes .ffconcat"],
  ["highlights none --format chapters -o a.vtt", "ends in .txt"],
  ["rules show --format ini -o a.xml", "ends in .ini"],
  ["rules schema -o a.ini", "ends in .json"],
  ["rules edit mod.json --set battles.minDeaths=2 -o a.ini", "ends in .json"],
  ["0ad record none -o a.mp4", "ends in .jsonl"],
  ["report none -o folder.html", "it is a folder"],
  ["analyze none -o new/", "it is a folder"],
  ["analyze none -o missing/a.txt", "a.txt: error: Cannot write it: there is no such file or folder"],
  ["fit none -o missing/a.json", "Cannot write it"],
  ["demo --log a.jsonl -o missing/a.html", "Cannot write it"],
])("%s is refused before any work", (line, message) => {
  const { status, stderr } = warscore(line.split(" "));
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(readdirSync(scratch).sort()).toEqual(["folder.html", "kept.SC2Replay", "mod.json"]);
  expect(readFileSync(join(scratch, "kept.SC2Replay"), "utf8")).toBe("a replay");
});

test("a match is not replaced whatever its ending, but for a match log by another", () => {
  const scorelog = "#FREECIV SCORELOG2 3.0.6\nid game\ntag 0 pop\n";
  const log = '{"warscore":1,"players":[{"id":"a"}]}\n';
  const [game, converted, input] = [scorelog, log, log].map((text, i) =>
    writeScratch(`games/${i}.log`, text),
  );
  const statusOf = (command, out) => warscore([command, "-o", out, input]).status;
  expect([statusOf("analyze", game), statusOf("convert", game), statusOf("analyze", converted)]).toEqual([
    1, 1, 1,
  ]);
  expect([readFileSync(game, "utf8"), readFileSync(converted, "utf8")]).toEqual([scorelog, log]);
  expect(statusOf("convert", converted)).toBe(0);
});

test.each(["demo --no-open --log", "rules edit mod.json --set battles.minDeaths=2 -o"])(
  "%s leaves a scorelog alone",
  (line) => {
    const scorelog = "#FREECIV SCORELOG2 3.0.6\nid game\ntag 0 pop\n";
    const file = writeScratch("games/score.log", scorelog);
    const { status, stderr } = warscore([...line.split(" "), file]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("which would be lost")]);
    expect(readFileSync(file, "utf8")).toBe(scorelog);
  },
);
