import { expect, test } from "vitest";
import { city, culture, plotsOf, start } from "../../testing/influence.js";

const WIDE = { map: { width: 15, height: 9 } };
const row = (match, player = "l") => [4, 5, 6, 7, 8].map((x) => match.cultureAt([x, 4], player));
const land = (match) => plotsOf(15, 9).filter((at) => match.ownerAt(at) === "l").length;

test("founding gives 2 on the city's plot and 1 beside it, and claims those nine plots", () => {
  const match = start("idw");
  const [border, ...rest] = match.push(city());
  expect(row(match)).toEqual([2, 1, 0, 0, 0]);
  expect(border).toMatchObject({ type: "border", cause: "city", from: null, to: "l" });
  expect([border.plots.length, rest]).toEqual([9, []]);
});

test("each turn a plot gains 20 for each ring of range beyond it, the city's rate, and 1", () => {
  const match = start("idw");
  match.push(city({ culture: 100, culturePerTurn: 4.5 }));
  match.advanceTo(2);
  expect(row(match)).toEqual([2 + 2 * 45, 1 + 2 * 45, 2 * 25, 2 * 5, 0]);
});

test("a city that has stored no culture emits none", () => {
  const match = start("idw");
  match.push(city());
  match.advanceTo(50);
  expect(row(match)).toEqual([2, 1, 0, 0, 0]);
});

test.each([
  [67, 5],
  [100, 10],
  [150, 15],
  [300, 30],
])(
  "at %i%% speed a city's range grows to 21 plots in the turn that brings it to %i",
  (speedPercent, needed) => {
    const match = start("idw", { speedPercent }, WIDE);
    match.push(city({ culturePerTurn: 1 }));
    match.advanceTo(needed - 1);
    expect(land(match)).toBe(9);
    expect(match.advanceTo(needed)).toMatchObject([{ t: needed - 1, type: "border", cause: "culture" }]);
    expect(land(match)).toBe(21);
  },
);

test("turns are paced by ticksPerTurn from the match's start", () => {
  const match = start("default", {}, { start: 1001, ticksPerTurn: 22.4 });
  match.push(city({ t: 1002, culturePerTurn: 1 }));
  match.advanceTo(1001 + 22.4 * 5.5);
  expect(row(match)[0]).toBe(2 + 5 * 2);
});

test("emission pauses after quietTurns without an event, and goes on at the next", () => {
  const match = start("default", { quietTurns: 3 });
  match.push(city({ culturePerTurn: 1 }));
  match.advanceTo(1e12);
  expect(row(match)[0]).toBe(2 + 3 * 2);
  match.push({ t: 1e12, type: "stats", player: "w", values: {} });
  match.advanceTo(1e12 + 1);
  expect(row(match)[0]).toBe(2 + 4 * 2);
});

test("a turn too short to move a huge tick does not stall the match", () => {
  const match = start("default", {}, { ticksPerTurn: 1e-6 });
  match.push(city({ t: 9e12, culturePerTurn: 1 }));
  match.advanceTo(1e13);
  expect(row(match)[0]).toBe(2 + 2);
});

test("a captured city starts again from no culture, and the old owner's stays on the plots", () => {
  const match = start("idw");
  match.push(city({ culture: 100, culturePerTurn: 4 }));
  match.push(city({ t: 1, change: "captured", player: "w" }));
  match.advanceTo(2);
  expect(row(match)).toEqual([47, 46, 25, 5, 0]);
  expect(row(match, "w")).toEqual([2 + 5, 1 + 5, 0, 0, 0]);
  expect([4, 5, 6].map((x) => match.ownerAt([x, 4]))).toEqual(["w", "w", null]);
});

test("a plot's culture stops at the largest exact integer", () => {
  const match = start();
  match.push(city({ culturePerTurn: 1e15 }));
  match.advanceTo(50);
  match.push(culture(1e15, { t: 50, player: "w" }));
  expect([row(match)[0], row(match, "w")[0]]).toEqual([Number.MAX_SAFE_INTEGER, 0]);
  expect(match.diagnostics()).toMatchObject([{ code: "culture-cut" }]);
});

test("culture fades by its percentage, rounded to reach zero, and the land goes with it", () => {
  const match = start("default", { fadePercent: 50 });
  match.push(culture(5));
  match.advanceTo(1);
  expect(row(match)[0]).toBe(2);
  expect(match.advanceTo(10)).toMatchObject([{ t: 2, type: "border", from: "l", to: null }]);
});

test("a city or culture off the map is reported", () => {
  const match = start();
  expect([city({ at: [40, 4] }), culture(5, { at: [4, -1] })].flatMap(match.push)).toEqual([]);
  expect(match.diagnostics().map(({ code }) => code)).toEqual(["off-map", "off-map"]);
});

test("under sc2 a town hall reaches 18 units at once and 48 after five minutes, and its land fades once it is razed", () => {
  const match = start("sc2", {}, { map: { width: 200, height: 200 }, ticksPerTurn: 15 });
  const owners = (...xs) => xs.map((x) => match.ownerAt([100 + x, 100]));
  match.push(city({ at: [100, 100] }));
  match.advanceTo(1);
  expect(owners(18, 24)).toEqual(["l", null]);
  match.advanceTo(300);
  expect(owners(48, 54)).toEqual(["l", null]);
  match.push(city({ t: 300, at: [100, 100], change: "razed" }));
  match.advanceTo(1000);
  expect(owners(0, 18, 48)).toEqual([null, null, null]);
});
