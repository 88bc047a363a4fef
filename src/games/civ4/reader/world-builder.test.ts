import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { civ4Map } from "../../../testing/civ4-map.js";
import { readCiv4 } from "./index.js";

const read = (text, rules = {}) => readCiv4(Buffer.from(text), { rules });
const foodOf = (rows, options = {}, rules = {}) =>
  read(civ4Map(rows, options), { foodPerPopulation: 1, ...rules }).rules.max.population;

test.each([
  ["grassland feeds 2, plains 1 and desert nothing", ["gpd"], 3],
  ["hills cost 1, but never go below nothing", ["hs"], 1],
  ["a peak feeds nothing", ["m"], 0],
  ["flood plains add 3, and jungle can be cleared", ["Fj"], 5],
  ["only water beside land counts, and not under ice", ["d-~~~~~~~~", "*-~~~~~~~~"], 2],
  ["nine tiles of water are a lake, which feeds 1 more", ["d---------"], 2],
  ["ten are not", ["d----------"], 1],
  ["water that meets at a corner is two lakes", ["-----ddddd", "ddddd-----"], 20],
])("%s", (_, rows, food) => {
  expect(foodOf(rows)).toBe(food);
});

test("shores and lakes reach across a wrapped edge", () => {
  expect([false, true].map((wrapX) => foodOf(["d----------"], { wrapX }))).toEqual([1, 2]);
  expect([false, true].map((wrapX) => foodOf(["-----d-----"], { wrapX }))).toEqual([4, 2]);
});

test("a mod's lake size and appetite change the maximum", () => {
  expect(foodOf(["d--------"], {}, { lakeMaxPlots: 7 })).toBe(1);
  expect([2, 3].map((foodPerPopulation) => foodOf(["ggggp"], {}, { foodPerPopulation }))).toEqual([4, 3]);
});

test("a map's era, speed and turn limit set its start and end", () => {
  const game = [
    "Era=ERA_RENAISSANCE",
    "Speed=GAMESPEED_EPIC",
    "Calendar=CALENDAR_BI_YEARLY",
    "GameTurn=0",
    "MaxTurns=100",
    "StartYear=1000",
  ];
  expect(read(civ4Map(["gm-"], { game }))).toMatchObject({
    turn: 277,
    calendar: { speed: "epic", kind: "bi-yearly", startYear: 1000 },
    rules: { endTurn: 377, max: { land: 2, tech: 334 }, initial: { population: 4, land: 42, tech: 81 } },
  });
});

test("a mod's terrain leaves the maximum population unknown", () => {
  const { rules, diagnostics } = read(civ4Map(["gg?"]));
  expect(rules.max).toEqual({ land: 3, tech: 334, wonders: 310 });
  expect(diagnostics[0].message).toMatch(/"TERRAIN_MARSH".*other plots feed 2/);
});

const text = civ4Map(["gp", "-h"]);

test("line endings, a byte-order mark and UTF-16 change nothing", () => {
  const variants = [
    text.replaceAll("\r\n", "\n"),
    text.replaceAll("\r\n", "\r"),
    `\ufeff${text}`,
    text.trimEnd(),
  ].map((variant) => Buffer.from(variant));
  for (const bytes of [...variants, Buffer.from(`\ufeff${text}`, "utf16le")])
    expect(readCiv4(bytes)).toEqual(read(text));
});

test.each([
  [text.slice(0, text.lastIndexOf("BeginPlot")), "3 of its 4 plots; x=1, y=1 is missing"],
  [text.slice(0, text.lastIndexOf("EndPlot")), "never ends"],
  [text.slice(0, text.indexOf("BeginPlot")), "no plots"],
  [text.replace("x=0,y=0", "x=2,y=0"), 'line 13: x is "2"; it must be a whole number from 0 to 1.'],
  [text.replace("x=1,y=1", "x=0,y=0"), "given twice"],
  [text.replace("grid width=2", "grid width=1e9"), 'line 7: grid width is "1e9"'],
])("a broken map is refused with its place and cause (%#)", (broken, message) => {
  expect(() => read(broken)).toThrow(message);
});

test("a damaged map gives a result or an InputError", () => {
  fc.assert(
    fc.property(
      fc.nat(text.length),
      fc.nat(20),
      fc.constantFrom("", "-1", "999", ",", "=", "\n", "BeginMap\n"),
      (at, cut, insert) => {
        try {
          expect(read(text.slice(0, at) + insert + text.slice(at + cut)).rules.max.land).toBeLessThanOrEqual(
            4,
          );
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(InputError);
        }
      },
    ),
  );
});

test("a map that names a mod says that it got the unmodded game's maxima", () => {
  const { diagnostics } = readCiv4(Buffer.from(civ4Map(["gg"], { game: ["ModPath=Mods\\Rhye's"] })));
  expect(diagnostics).toMatchObject([
    { code: "civ4-mod-map", message: expect.stringMatching(/"Rhye's".*unmodded game's maxima/) },
  ]);
});
