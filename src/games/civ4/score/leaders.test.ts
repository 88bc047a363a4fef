import { expect, test } from "vitest";
import { civ4Leader } from "./index.js";

test.each([
  [15001, "Augustus Caesar", 1],
  [15000, "Hammurabi", 2],
  [10001, "Emperor Constantine", 7],
  [3001, "Ethelred the Unready", 19],
  [3000, "Dan Quayle", 20],
])("a bound must be exceeded: %i is %s", (score, name, rank) => {
  expect(civ4Leader(score)).toEqual({ name, rank });
});

test("the bounds grow with the factors and the victory bonus", () => {
  expect(civ4Leader(15001, { victoryPercent: 100 }).name).toBe("Ivan the Terrible");
  expect(civ4Leader(15001, { factors: { population: 0, land: 0, tech: 0, wonders: 0 } }).name).toBe(
    "Dan Quayle",
  );
});
