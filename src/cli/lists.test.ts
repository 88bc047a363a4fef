import { expect, test } from "vitest";
import { warscore, writeScratch } from "../testing/cli.js";

const CIV4 =
  "civ4 --population 476/820 --land 739/1299 --tech 200/334 --wonders 95/310 --turn 356 --json".split(" ");
const curves = writeScratch("curves.csv", "turn,population\n1,5\n90,50\n");

test.each([
  [[...CIV4, "--growth"], "population=9,land=6,tech=2"],
  [[...CIV4, "--initial"], "2,21,6,0"],
  [["galciv2", curves, "--sooner"], "12,48"],
  [["rules", "show", "--changed", "--set"], "director.camera.viewport=[20,10]"],
])("a list means the same with the spaces that PowerShell makes of its commas: %#", (args, list) => {
  const [typed, passed] = [list, list.replaceAll(",", " ")].map((text) => warscore([...args, text]));
  expect([passed.status, passed.stdout]).toEqual([0, typed.stdout]);
});

test.each(["7 5", "land=2 5"])("a decimal comma that became a space is still refused: %s", (growth) => {
  expect(warscore([...CIV4, "--growth", growth]).status).toBe(2);
});
