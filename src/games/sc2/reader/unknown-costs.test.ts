import { expect, test } from "vitest";
import { withFittedCosts } from "./unknown-costs.js";

const death = (unitType, value, owner = "1") => ({ t: 1, type: "death", owner, unitType, value });
const valuesOf = (deaths, lostValue) =>
  withFittedCosts(
    [...deaths, { t: 2, type: "stats", player: "1", values: { lostValue } }],
    new Set(["Raptor"]),
  )
    .filter(({ type }) => type === "death")
    .map(({ value }) => value);
const raptors = [death("Raptor", 100), death("Raptor", 100)];

test("units of unknown type share what the known ones leave of the game's own count", () => {
  expect(valuesOf([death("Queen", 150), ...raptors], 200)).toEqual([150, 25, 25]);
  expect(valuesOf([death("Queen", 150), ...raptors], 100)).toEqual([150, 0, 0]);
});

test("the guess stands where such losses are few, or their owner has no statistics", () => {
  expect(valuesOf([death("Mothership", 800), death("Raptor", 100)], 750)).toEqual([800, 100]);
  expect(valuesOf([death("Raptor", 100, "3")], 0)).toEqual([100]);
});
