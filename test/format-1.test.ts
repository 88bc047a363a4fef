// What users stored with the first release opens whole in every later one. The fixtures are never rewritten.
import { copyFileSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { analyze, resolveRules, restoreMatch } from "warscore";
import { readMatch, readRules } from "warscore/formats";
import { warscore, writeScratch } from "../src/testing/cli.js";

const pathOf = (name) => `test/fixtures/format-1/${name}`;
const log = readMatch(readFileSync(pathOf("match.jsonl")));

// Blue has 2 x 15 gold, 100 killed and a battle; red 2 x 40 gold; green 2 x 1.
const FINAL = [
  { player: "blue", score: 230 },
  { player: "red", score: 80 },
  { player: "green", score: 2 },
];
const BATTLE = { start: 50, end: 70, at: [5, 5], winner: "blue", losses: { red: { units: 5, value: 100 } } };

test("a log with every type of event and every field opens", () => {
  expect(analyze(log)).toMatchObject({
    match: { title: "Ford", victory: "conquest" },
    standings: { final: FINAL },
    battles: [BATTLE],
    territory: { source: "recorded", land: { blue: 2 } },
    diagnostics: [],
  });
});

test("a snapshot taken in mid-battle, at tick 65, goes on to the same end", () => {
  const match = restoreMatch(JSON.parse(readFileSync(pathOf("snapshot.json"), "utf8")));
  // Three kills took 126, 118 and 109 of red's 1,000, and the fourth takes 101.
  expect(match.cultureAt([5, 5], "blue")).toBe(353);
  expect(match.ownerAt([14, 5])).toBe("red");
  expect(match.director.roster().map(({ name }) => name)).toContain("Ur");
  const outcomes = [...log.events].filter(({ t }) => t > 65).flatMap((event) => match.push(event));
  expect(match.cultureAt([5, 5], "blue")).toBe(454);
  expect(match.standings()).toMatchObject(FINAL);
  expect(outcomes.flatMap(({ battle }) => battle ?? [])).toMatchObject([BATTLE]);
  expect(outcomes.flatMap(({ shot }) => shot ?? []).at(-1).end).toBe(300);
});

test("a rule file that states every setting keeps every value", () => {
  const bytes = readFileSync(pathOf("rules.json"));
  const { rules, diagnostics } = readRules(bytes);
  expect(diagnostics).toEqual([]);
  expect(resolveRules(rules).rules).toMatchObject(JSON.parse(bytes.toString()));
});

test.each(["batch.jsonl", "batch.csv"])("the table %s resumes with its row kept", (name) => {
  const folder = dirname(writeScratch(`${name}-in/match.jsonl`, "not read again"));
  const out = writeScratch(name, "");
  copyFileSync(pathOf(name), out);
  const { status, stdout } = warscore(["batch", folder, "--out", out, "--resume"]);
  expect([status, readFileSync(out, "utf8")]).toEqual([0, readFileSync(pathOf(name), "utf8")]);
  expect(stdout).toContain("Red");
});

test("a snapshot goes on whose camera still shows a fight that is over", () => {
  // Blue killed four of red's units, worth 50 each, at ticks 10 to 13. The first release took this at tick 80.
  const match = restoreMatch(JSON.parse(readFileSync("test/fixtures/snapshots/after-a-fight.json", "utf8")));
  match.advanceTo(90);
  expect(match.camera().caption).toMatch(/^blue comes out ahead/);
  const shots = match.push({ t: 500, type: "end" }).flatMap(({ shot }) => shot ?? []);
  expect([shots[0].mode, shots.at(-1).end]).toEqual(["aftermath", 500]);
  expect(match.standings().map(({ parts }) => parts.destroyed)).toEqual([200, 0]);
});
