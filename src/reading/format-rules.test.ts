import fc from "fast-check";
import { expect, test } from "vitest";
import { leavesOf } from "../formats/rules/paths.js";
import { PRESET_NAMES, resolveRules } from "../rules/rules.js";
import { read } from "../testing/rule-files.js";
import { formatRules } from "./format-rules.js";

const amount = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const some = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });
const faction = {
  deathFactor: amount(-9, 9),
  killFactor: amount(-9, 9),
  threshold: amount(-1e30, 1e30),
  cellRatio: amount(0, 2),
  majorUnitValue: amount(0, 99),
};
const victoryCells = some({
  ...faction,
  cellSize: amount(0, 1e9),
  scalePerFrame: amount(0, 1),
  subtractPerFrame: amount(0, 3),
  bonusRadius: amount(1, 9),
  factions: fc.dictionary(fc.constantFrom("gondor", "constructor", "númenor", "7", "end"), some(faction), {
    noNullPrototype: true,
  }),
});
const influence = some({
  combatBase: amount(0, 1e6),
  radius: fc.integer({ min: -1, max: 9 }),
  militia: fc.boolean(),
});
const standings = some({ civ4: some({ startYear: fc.integer({ min: -9999, max: 9999 }) }) });
const valuesOf = (rules) => [...leavesOf(rules)].filter(([, value]) => typeof value !== "object");

test.each([
  ["json", /./],
  ["ini", /^victoryCells/],
  ["xml", /^(influence|standings)/],
])("%s reads back what it can hold, and names the rest", (format, held) => {
  fc.assert(
    fc.property(fc.record({ victoryCells, influence, standings }), (rules) => {
      const { text, omitted } = formatRules(rules, format);
      const again = leavesOf(read(text).rules);
      for (const [path, value] of valuesOf(rules)) {
        expect(again.get(path)).toBe(held.test(path) ? value : undefined);
        expect(omitted.includes(path)).toBe(!held.test(path));
      }
    }),
    { numRuns: 40 },
  );
});

test.each(PRESET_NAMES)("the %s preset, written out in full as JSON, resolves to itself", (name) => {
  const { rules } = resolveRules({ extends: [name] });
  const { text, omitted } = formatRules(rules, "json");
  expect(omitted).toEqual([]);
  expect(resolveRules(read(text).rules).rules).toEqual(rules);
});

test("INI leaves out numbers that would mean something else in the game", () => {
  const { text, omitted } = formatRules(
    { victoryCells: { cellSize: 32, cellUnit: "plots", weigh: "value", threshold: 9 } },
    "ini",
  );
  expect(text).not.toMatch(/\d/);
  expect(omitted).toEqual(["cellSize", "cellUnit", "weigh", "threshold"].map((key) => `victoryCells.${key}`));
});

test("INI spells out what a faction inherits, and names a faction that it cannot spell", () => {
  const factions = { Elves: { threshold: 3 }, "Free Folk": { threshold: 4 } };
  const { text, omitted } = formatRules(
    { victoryCells: { killFactor: 2, factionsInherit: true, factions } },
    "ini",
  );
  expect(read(text).rules.victoryCells.factions).toEqual({ Elves: { killFactor: 2, threshold: 3 } });
  expect(omitted).toContain("victoryCells.factions.Free Folk.threshold");
});

test("INI has no faction blocks for rules that weigh ground, since any would make them count deaths", () => {
  const { text } = formatRules({ victoryCells: { weigh: "ground", threshold: 3, bonusRadius: 2 } }, "ini");
  expect(read(text).rules).toEqual({ victoryCells: { bonusRadius: 2 } });
});
