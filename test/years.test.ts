// A header's calendar reaches every output. The workbench's part is in its browser tests.
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { analyze, createMatch, restoreMatch } from "warscore";
import { Broadcast } from "../src/live/broadcast.js";
import { TABLES, tableOf } from "../src/export/tables.js";
import { civ4Save } from "../src/testing/civ4-save.js";
import { toLog, warscore, writeScratch } from "../src/testing/cli.js";

describe("a Civilization IV save", () => {
  const bytes = civ4Save();
  const save = writeScratch("game.sav", bytes);
  // At Normal speed, 75 turns of 40 years and 25 of 25 take 4000 BC to 375 BC.
  test.each([
    ["a file", () => warscore(["analyze", save])],
    ["a pipe", () => warscore(["analyze", "-"], { input: bytes })],
    ["a gzipped file", () => warscore(["analyze", writeScratch("game.gz", gzipSync(bytes))])],
    ["a converted log", () => warscore(["analyze", "-"], { input: warscore(["convert", save]).stdout })],
  ])("has its years from %s", (_, run) => {
    expect(run().stdout).toContain("turns 0 to 100, 4000 BC to 375 BC");
  });
});

describe("a log in which a turn is ten years from 100 BC", () => {
  const calendar = { startYear: -100, steps: [{ turns: 1, months: 120 }] };
  const players = [{ id: "Ada" }, { id: "Bo" }];
  const undated = { warscore: 1, clock: "turns", map: { width: 20, height: 20, grid: "square" }, players };
  const header = { ...undated, calendar };
  const death = { t: 4, type: "death", at: [5, 5], owner: "Bo", value: 500, killer: { player: "Ada" } };
  const events = [
    ...Array.from({ length: 6 }, () => death),
    { t: 12, type: "player", change: "eliminated", player: "Bo" },
    { t: 30, type: "end", winners: ["Ada"] },
  ];
  const log = writeScratch("logs/dated.jsonl", toLog([header, ...events]));
  const dated = analyze({ header, events });
  const plain = analyze({ header: undated, events });

  test("gives its calendar to the analysis, and to a snapshot", () => {
    expect([dated.match.calendar, plain.match.calendar]).toEqual([calendar, null]);
    const snapshot = restoreMatch(createMatch(header).snapshot()).snapshot();
    expect(snapshot.header.calendar).toEqual(calendar);
  });

  test("dates the summary's result, exits and battles", () => {
    expect(warscore(["analyze", log]).stdout).toMatch(
      /on turn 30 \(200 AD\)[^]*eliminated, turn 12 \(20 AD\)[^]*turn 4 \(60 BC\) +Ada beat Bo/,
    );
  });

  test.each(TABLES)("moves no cell of the table of %s", (name) => {
    const before = tableOf(plain, name);
    expect(tableOf(dated, name).map((row) => row.slice(0, before[0].length))).toEqual(before);
    expect(before[0].join()).not.toMatch(/year/i);
  });

  test("ends each table that has times with their years", () => {
    const last = (name) => tableOf(dated, name).map((row) => row.at(-1));
    expect(last("standings")).toEqual(["eliminatedYear", null, 20]);
    expect(last("battles")).toEqual(["year", -60]);
    for (const name of ["timeline", "victories", "shots", "highlights"] as const) {
      const years = tableOf(dated, name).map(([t]) => -100 + 10 * Math.floor(Number(t)));
      expect(last(name)).toEqual(["year", ...years.slice(1)]);
    }
  });

  test("dates highlights, unless that would be a spoiler", () => {
    const [clip] = JSON.parse(warscore(["highlights", log, "--json"]).stdout).highlights;
    expect(clip.year).toBe(-100 + 10 * Math.floor(clip.start));
    expect(warscore(["highlights", log]).stdout).toMatch(/turn \d+ \(\d+ BC\)/);
    expect(warscore(["highlights", log, "--json", "--no-spoilers"]).stdout).not.toContain("year");
  });

  test("dates the best fights of a batch", () => {
    const { stdout } = warscore(["batch", dirname(log), "--out", "rows.jsonl"]);
    expect(stdout).toMatch(/Ada beat Bo +turn 4 \(60 BC\)/);
  });

  test("dates the overlay's clock and battles", () => {
    const broadcast = new Broadcast(header, []);
    broadcast.push(events);
    broadcast.playOut(100);
    expect(broadcast.frame()).toMatchObject({
      time: "turn 30",
      year: 200,
      battles: [{ time: "turn 4", year: -60 }],
    });
  });
});
