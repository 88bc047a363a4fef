import { expect, test } from "vitest";
import { warscore, writeScratch } from "../../../testing/cli.js";

const curves = writeScratch(
  "curves.csv",
  "turn,population,income,military,research\n1,100,0,0,0\n3,900,0,0,0\n",
);
const json = (...args) => JSON.parse(warscore(["galciv2", ...args, "--json"]).stdout);

test("the developer's reading stands beside the default, and both are called a model", () => {
  const { total, components, beside, sooner } = json(curves, "--victory", "conquest");
  expect([total, components.population]).toEqual([2 * (100 + 25 + 100), 100 + 50 + 300]);
  expect([beside.reading, beside.total]).toEqual(["galciv2-stardock", 20 * (10 + 5 + 10)]);
  expect(sooner).toEqual([{ turnsSooner: 1, total: 2 * (100 + 225), totalAtSameEnd: 2 * (100 + 225 + 100) }]);
  expect(warscore(["galciv2", curves]).stdout).toMatch(/score: 225\n.*This is a model/);
});

test("a fleet has a might, which can join the military curve", () => {
  expect(json("--fleet", "10x1/1/10", "--starbases", 2)).toEqual({ might: 10 * (3 + 128) });
  expect(json(curves, "--fleet", "12x1/1/10", "--fleet-turn", 2).shares.military).toBeCloseTo(9 + 4);
});

test("a negative value is bad input with its line, and a bad flag is bad usage", () => {
  const bad = warscore(["galciv2", writeScratch("bad.csv", "turn,income\n1,5\n2,-5\n")]);
  expect([bad.status, bad.stderr]).toEqual([1, expect.stringContaining("bad.csv:3: error: income is -5")]);
  expect(warscore(["galciv2", curves, "--difficulty", "hard"]).status).toBe(2);
});

test("a scorelog is sent to the command that can score it", () => {
  const { status, stderr } = warscore(["galciv2", writeScratch("score.log", "#FREECIV SCORELOG2 3.0.6\n")]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("warscore analyze FILE --rules galciv2")]);
});

test.each([
  // 100 / 1 + 500 / 4 + 900 / 9, where a held value gives 225.
  ["1,100\n3,900", /Had the curves run straight between them, the score would be 325\./],
  // 400 / 1 + 400 / 4.
  ["2,400", /before turn 2 are not given.*the score would be 500\./],
  ["1,100\n3,100", /^$/],
  ["1,100\n2,500\n3,900", /^$/],
])("what hangs on the turns that are left out is told (%j)", (rows, told) => {
  const table = `turn,population,income,military,research\n${rows.replace(/$/gm, ",0,0,0")}`;
  expect(warscore(["galciv2", writeScratch("gaps.csv", table)]).stderr).toMatch(told);
});
