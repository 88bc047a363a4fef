import { chmodSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { warscore, writeScratch } from "../../../testing/cli.js";
import { definesXml } from "../../../testing/rule-files.js";

const xmlOf = (radius) => definesXml(["MAX_HIT_POINTS", 100], ["IDW_INFLUENCE_RADIUS", radius]);
const edit = (file, ...args) => warscore(["rules", "edit", file, "--set", ...args]);

test("a file is changed in place, or copied with -o", () => {
  const [file, copy] = [writeScratch("Defines.xml", xmlOf(2)), writeScratch("copy.xml", "")];
  expect(edit(file, "influence.radius=3").stderr).toContain("Set 1 value in");
  expect(edit(file, "influence.radius=4", "-o", copy).status).toBe(0);
  expect(edit(file, "influence.radius=1", "-o", "-").stdout).toBe(xmlOf(1));
  expect([readFileSync(file, "utf8"), readFileSync(copy, "utf8")]).toEqual([xmlOf(3), xmlOf(4)]);
});

test("nothing is written if one setting is refused, or the file is write-protected", () => {
  const file = writeScratch("kept.xml", xmlOf(2));
  const { status, stderr } = edit(file, "influence.radius=3", "--set", "battles.minDeaths=3");
  expect([status, stderr]).toEqual([1, expect.stringContaining("cannot hold battles.minDeaths")]);
  chmodSync(file, 0o444);
  expect(edit(file, "influence.radius=3").stderr).toContain("write-protected");
  expect(readFileSync(file, "utf8")).toBe(xmlOf(2));
});

test("an INI file may use another's defines", () => {
  const iniOf = (size) => `VictorySystemData default\nCellSize = ${size}\nCellBonusRadius = WIDE\nEnd\n`;
  const file = writeScratch("Victory.ini", iniOf(1));
  edit(file, "victoryCells.cellSize=9", "--rules", writeScratch("GameData.ini", "#define WIDE 2\n"));
  expect(readFileSync(file, "utf8")).toBe(iniOf(9));
});

test("an export of a mod's file says that it is no copy", () => {
  const { stderr } = warscore(["rules", "show", writeScratch("mod.xml", xmlOf(2)), "-o", "export.xml"]);
  expect(stderr).toContain("use warscore rules edit");
});
