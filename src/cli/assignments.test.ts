import { expect, test } from "vitest";
import { MOD_NAMES } from "../games/mod-names.js";
import { warscore, writeScratch } from "../testing/cli.js";
import { factionBlock, refusal } from "../testing/rule-files.js";
import { layerOfAssignments } from "./assignments.js";

const layerOf = (...assignments) => layerOfAssignments(assignments, () => ["Gondor"]);
const GONDOR = { victoryCells: { factions: { Gondor: { threshold: 80 } } } };

test.each([
  ["IDW_BASE_COMBAT_INFLUENCE=6", { influence: { combatBase: 6 } }],
  ["influence.idw_base_combat_influence=.5f", { influence: { combatBase: 0.5 } }],
  ["IDW_EMERGENCY_DRAFT_ENABLED=0", { influence: { militia: false } }],
  ["IDW_ENABLED=true", { influence: { transfers: true } }],
  ["SCORE_LAND_FACTOR=1", { standings: { civ4: { factors: { land: 1 } } } }],
  ["Gondor.VictoryThreshold=80", GONDOR],
  ["victoryCells.factions.Gondor.VictoryThreshold=80", GONDOR],
  ["Default.VictoryThreshold=80", { victoryCells: { threshold: 80 } }],
  ["CellSize=500", { victoryCells: { cellSize: 500, cellUnit: "map" } }],
  ["victoryCells.cellSize=8", { victoryCells: { cellSize: 8 } }],
])("--set %s", (assignment, settings) => {
  expect(layerOf(assignment)).toMatchObject({ diagnostics: [] });
  expect(layerOf(assignment).settings).toEqual(settings);
});

test("every name of a mod is a setting that can be set", () => {
  const { status, stderr } = warscore([
    "rules",
    "check",
    ...[...MOD_NAMES.keys()].flatMap((name) => ["--set", `${name}=1`]),
  ]);
  expect([status, stderr]).toEqual([0, ""]);
});

test.each([
  ["ScalePerLogicFrame=1.5", "ScalePerLogicFrame is 1.5; it must be at most 1."],
  ["Gondr.VictoryThreshold=1", 'no faction "Gondr". Did you mean "gondor"? They have gondor, rohan,'],
  ["Gondor.VictoryTreshold=1", 'Did you mean "VictoryThreshold"?'],
  ["IDW_BASE_COMBAT_INFLUENC=1", 'Did you mean "IDW_BASE_COMBAT_INFLUENCE"?'],
  ["battles.VictoryThreshold=1", "is not a setting. Here VictoryThreshold is called victoryCells.threshold"],
  ["cellSize=8", 'Did you mean "victoryCells.cellSize"?'],
])("--set %s is refused in the words that were typed", (assignment, message) => {
  const { status, stderr } = warscore(["rules", "check", "bfme", "--set", assignment]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("a faction's field without a faction gets a warning, since the factions keep their own", () => {
  expect(layerOf("VictoryThreshold=80").diagnostics).toMatchObject([
    { severity: "warning", code: "no-faction" },
  ]);
});

test("rules edit knows the factions of the file that it edits", () => {
  const file = writeScratch("mod.ini", factionBlock("Elves", 200));
  const edit = (assignment) => warscore(["rules", "edit", file, "--set", assignment, "-o", "-"]);
  expect(edit("elves.VictoryThreshold=80").stdout).toBe(factionBlock("Elves", 80));
  expect(edit("Elfs.VictoryThreshold=80")).toMatchObject({ status: 1, stdout: "" });
  expect(edit("Rohan.VictoryThreshold=80").stdout).toContain("FactionVictoryData Rohan");
  expect(edit("ScalePerLogicFrame=2").stderr).toBe(
    "--set: error: ScalePerLogicFrame is 2; it must be at most 1.\n",
  );
});

test("a JSON file that uses a mod's name is told ours", () => {
  expect(refusal('{ "IDW_ENABLED": 1 }')[0].message).toContain("IDW_ENABLED is called influence.transfers");
});
