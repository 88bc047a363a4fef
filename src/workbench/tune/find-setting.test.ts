import { expect, test } from "vitest";
import { findSettings } from "./find-setting.js";
import { formGroups } from "./form-schema.js";

const RULES = { victoryCells: { factions: { Gondor: {} } } };
const found = (query) => findSettings(query, formGroups(), RULES).map(({ path }) => path.join("."));

test.each([
  ["victories", "victoryCells.threshold"],
  ["cities", "influence.cityPlotMultiplier"],
  ["fade", "influence.quietTurns"],
  ["thresholds", "victoryCells.threshold"],
  ["Cell sizes", "victoryCells.cellSize"],
  ["idw_base_combat", "influence.combatBase"],
  ["emergency draft", "influence.militia"],
  ["ScalePerLogicFrame", "victoryCells.scalePerFrame"],
  ["gondor", "victoryCells.factions"],
])("%s finds %s", (query, path) => {
  expect(found(query)).toContain(path);
});

test("a faction's field finds the common setting and the factions, and no more", () => {
  expect(found("VictoryThreshold")).toEqual(["victoryCells.threshold", "victoryCells.factions"]);
});

test.each([
  "Rank",
  "Score",
  "Battles won",
  "Victories",
  "Militia",
  "Land",
  "Cell victories",
  "Wars",
  "Shots",
  "Highlights",
])("%s, a figure of What moved, finds a setting", (query) => expect(found(query)).not.toEqual([]));

test("a word that is in no setting finds none", () => {
  expect([...found("zebras"), ...found("!")]).toEqual([]);
});
