import { expect, test } from "vitest";
import { resolveRules } from "../rules/rules.js";
import { tryInfluence } from "./try-influence.js";

const tried = (preset, raid = {}, influence = {}) =>
  tryInfluence(resolveRules({ extends: [preset], influence }).rules.influence, { culture: 1000, ...raid });

test("the mod's code moves what it does when compiled", () => {
  const { moves } = tried("idw-shipped");
  expect(Object.entries(moves).map(([act, { moved }]) => `${act} ${moved}`)).toEqual([
    "field 123",
    "fort 244",
    "lastInFort 123",
    "lastInCity 302",
    "pillage 63",
  ]);
  expect(tried("idw-shipped", { experience: 10 }).moves.field.moved).toBe(136);
  expect(tried("idw-shipped", { warlord: true }).moves.field.moved).toBe(160);
});

test("a kill's plots have the shares of the mod's published table", () => {
  // 4 × √625 is 100, so an amount is its percentage.
  const { plots, total } = tried("idw", { culture: 625 }).moves.field;
  const rowOf = (y) => plots.filter(({ at }) => at[1] === y).map(({ moved }) => moved);
  expect([-2, -1, 0].map(rowOf)).toEqual([
    [20, 40, 40, 20],
    [20, 60, 80, 80, 60, 20],
    [20, 60, 100, 100, 60, 20],
  ]);
  expect(total).toBe(2 * 120 + 2 * 320 + 360);
});

test("a plot flips when the attacker has more, and not at a tie", () => {
  // Of 64, the first kill moves 32.
  expect(tried("idw", { culture: 64 }).killsToFlip).toBe(2);
  expect(tried("idw", { culture: 49 }).killsToFlip).toBe(1);
  // Of 100, pillage moves 20, 17 and 15.
  expect(tried("idw", { culture: 100 }).pillagesToFlip).toBe(3);
});

test.each([
  [100, 1],
  [1000, 2],
  [10_000, 6],
  [100_000, 19],
])("a city of culture %i falls to kill %i of its last defender", (culture, killsToFall) => {
  const militia = killsToFall - 1;
  expect(tried("idw-shipped", { culture }, { militia: true }).city).toMatchObject({
    killsToFall,
    militia,
    angerTurns: 5 * militia,
  });
});

test("a city drafts all its citizens but one, and none where militia are off", () => {
  expect(tried("idw", { culture: 100_000, population: 4 }).city).toMatchObject({
    killsToFall: 4,
    militia: 3,
    healthPercent: 25,
  });
  expect(tried("idw-shipped", { culture: 100_000 }).city).toMatchObject({ killsToFall: 1, militia: 0 });
});

test("where too little moves, no plot flips and the militia never end", () => {
  expect(tried("idw", {}, { combatBase: 0.01 })).toMatchObject({
    killsToFlip: null,
    city: { killsToFall: null, militia: null },
  });
});

test("the figures are in the rules' own plots, however wide those are", () => {
  expect(tried("default", {}, { plotScale: 6 })).toEqual(tried("default"));
});
