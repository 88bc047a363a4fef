import { expect, test } from "vitest";
import { CIV4_EDITIONS, CIV4_SPEEDS, civ4Setup, civ4Year, formatCiv4Year } from "./index.js";

test.each([
  [1, {}, "3960 BC"],
  [115, {}, "1 AD"],
  [120, {}, "125 AD"],
  [257, {}, "1735 AD"],
  [356, {}, "1936 AD"],
  [503, {}, "2051 AD"],
  [360, { speed: "marathon" }, "100 AD"],
  [10, { kind: "bi-yearly", startYear: 1000 }, "1020 AD"],
  [7, { kind: "seasons", startYear: 1939 }, "1940 AD"],
  [47, { kind: "weeks", startYear: 1939 }, "1939 AD"],
  [1, { kind: "months", startYear: -50 }, "49 BC"],
])("turn %i with %j is %s", (turn, calendar, year) => {
  expect(formatCiv4Year(civ4Year(turn, calendar))).toBe(year);
});

test("every speed of every edition ends in 2050", () => {
  for (const edition of CIV4_EDITIONS)
    for (const speed of CIV4_SPEEDS)
      expect(civ4Year(civ4Setup({ edition, speed }).rules.endTurn, { edition, speed })).toBe(2050);
});

test("a later era starts later and with more, by edition", () => {
  expect(civ4Setup({ era: "renaissance", speed: "quick", difficulty: "deity" })).toEqual({
    startTurn: 122,
    rules: {
      max: { tech: 334, wonders: 310 },
      initial: { population: 4, land: 42, tech: 81, wonders: 0 },
      endTurn: 330,
      difficulty: 8,
    },
  });
  expect(civ4Setup({ era: "renaissance", edition: "warlords" })).toMatchObject({
    startTurn: 138,
    rules: { max: { tech: 301, wonders: 245 }, initial: { tech: 79 } },
  });
});

test("an unknown speed is refused with the known ones", () => {
  expect(() => civ4Setup({ speed: "fast" })).toThrow('speed is "fast"; it must be "marathon" or');
});
