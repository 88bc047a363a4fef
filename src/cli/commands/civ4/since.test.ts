import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { earlierSave } from "../../../testing/civ4-earlier.js";
import { civ4Map } from "../../../testing/civ4-map.js";
import { civ4Save } from "../../../testing/civ4-save.js";
import { warscore, writeScratch } from "../../../testing/cli.js";

const later = writeScratch("later.sav", civ4Save());
// An ending that `-o` accepts.
const earlier = writeScratch("earlier.txt", earlierSave());
const since = (...flags) => warscore(["civ4", later, "--since", earlier, ...flags]);

test("the text says what was measured and when, and plans with it", () => {
  const { stdout, status } = since();
  expect(status).toBe(0);
  expect(stdout).toMatch(/from turn 60 \(1600 BC\) to turn 100 \(375 BC\)[^]*Population +14 +24 +0\.25\n/);
  expect(stdout).toContain("Gaining 0.25 citizens, 0.1 tiles, 0.5 tech points and 0.25 wonder points a turn");
  expect(warscore(["civ4", later]).stdout).toContain("--since EARLIER");
});

test("--growth replaces only the components that it names", () => {
  const { plan, since: measured } = JSON.parse(since("--growth", "land=0,tech=3", "--json").stdout);
  expect(plan.growth).toEqual({ population: 0.25, land: 0, tech: 3, wonders: 0.25 });
  expect(measured).toMatchObject({ fromTurn: 60, toTurn: 100, growth: { land: 0.1, tech: 0.5 } });
  expect(since("--growth", "land=0").stdout).toMatch(/Land +10 +14 +0\.1 +replaced by --growth/);
});

test("another player's plan is exported, losses and all", () => {
  // 20 turns of -0.15, -0.075 and 0.25 from 4, 2 and 40, in whole units.
  expect(since("--player", "mali", "--csv").stdout).toMatch(/\n120,125,1,1,45,5,/);
});

test("either save may come from standard input", () => {
  const { stdout } = since();
  expect(warscore(["civ4", later, "--since", "-"], { input: earlierSave() }).stdout).toBe(stdout);
  expect(warscore(["civ4", "-", "--since", earlier], { input: civ4Save() }).stdout).toBe(stdout);
});

test("the output never replaces the earlier save", () => {
  expect(since("-o", earlier)).toMatchObject({ status: 1, stderr: expect.stringContaining("another name") });
  expect(new Uint8Array(readFileSync(earlier))).toEqual(earlierSave());
});

test("growth that is unknown leaves the score, and no advice", () => {
  const wide = writeScratch("wide.sav", earlierSave({ modPath: "Mods\\Wide\\", playerBytes: 900 }));
  const { stdout, stderr, status } = warscore(["civ4", later, "--since", wide]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("The growth of Gandhi is unknown")]);
  expect(stdout).toMatch(/104,679[^]*--growth/);
  expect(stdout).not.toMatch(/Gaining|--since/);
});

test.each([
  [["--since", earlier], 2, "--since needs a later save"],
  [["-", "--since", "-"], 2, "standard input"],
  [[later, "--since", "-", "--rules", "-"], 2, "standard input"],
  [[earlier, "--since", later], 1, "Swap them"],
  [[later, "--since", writeScratch("deity.sav", earlierSave({ difficulty: 8 }))], 1, "not of one game"],
  [[later, "--since", writeScratch("map.txt", civ4Map(["gg"]))], 1, "a map has no players"],
  [[later, "--since", writeScratch("notes.txt", "Notes")], 1, "notes.txt"],
])("a mistake is named (%#)", (args, status, message) => {
  expect(warscore(["civ4", ...args])).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
