import { expect, test } from "vitest";
import { city, culture, kill, start } from "../../testing/influence.js";

const LAST = { site: "city", lastDefender: true };
const storm = (match, event = kill({}, LAST)) => match.push(event).at(-1);

function besieged(amount, settings = {}, population = 5, preset = "idw") {
  const match = start(preset, { emission: false, ...settings });
  match.push(city({ population }));
  match.push(culture(amount));
  return match;
}

test("a city that resists drafts one citizen, at 25% health and half the anger", () => {
  // 10,000 loses 1,000, so the shares are 90% and 10%.
  const match = besieged(10_000);
  expect(match.resistancePercentAt([4, 4], "l", "w")).toBe(50);
  expect(storm(match)).toEqual({
    t: 0,
    type: "militia",
    at: [4, 4],
    city: "Ur",
    player: "l",
    attacker: "w",
    resistancePercent: 40,
    healthPercent: 25,
    angerTurns: 5,
    population: 4,
  });
  expect(match.resistancePercentAt([4, 4], "l", "w")).toBe(40);
});

test("as shipped, a militia's damage is rounded down", () => {
  // 66.7 damage becomes 66.
  const match = besieged(10_000, { militia: true, militiaStrength: 0.333 }, 5, "idw-shipped");
  expect(storm(match).healthPercent).toBe(34);
});

test("the test comes after the transfer, and equal culture resists", () => {
  expect(storm(besieged(100))).toMatchObject({ type: "city-falls", resistancePercent: -50 });
  expect(storm(besieged(400))).toMatchObject({ type: "militia", resistancePercent: 0 });
});

test.each([
  [100, 1],
  [1000, 2],
  [10_000, 6],
  [100_000, 19],
])("as shipped, a city of culture %i falls at kill %i", (amount, kills) => {
  const match = besieged(amount, { militia: true }, 50, "idw-shipped");
  const types = Array.from({ length: kills }, () => storm(match).type);
  expect(types).toEqual([...Array(kills - 1).fill("militia"), "city-falls"]);
});

test("drafts never take a city below 1, until the host restates its size", () => {
  const match = besieged(1e6, { militiaMinPopulation: 0 }, 3);
  expect([storm(match), storm(match), storm(match)]).toMatchObject([
    { population: 2 },
    { population: 1 },
    { type: "city-falls" },
  ]);
  match.push(city({ change: "grown", population: 2 }));
  expect(storm(match)).toMatchObject({ type: "militia", population: 1 });
});

test("a city below militiaMinPopulation falls", () => {
  expect(storm(besieged(1e6, { militiaMinPopulation: 6 })).type).toBe("city-falls");
});

test.each([
  [67, 3],
  [100, 5],
  [150, 7],
  [300, 15],
])("at %i%% speed a draft angers for %i turns", (speedPercent, angerTurns) => {
  expect(storm(besieged(1e6, { speedPercent }))).toMatchObject({ angerTurns });
});

test("as shipped there is no militia, nor is there in a fight that the switches exempt", () => {
  expect(storm(besieged(1e6, {}, 5, "idw-shipped")).type).toBe("city-falls");
  const raid = kill({ player: "horde" }, LAST);
  expect(storm(besieged(1e6, { noBarbarianInfluence: true }), raid).type).toBe("city-falls");
});

test("an event's site is trusted where no city is known, and a known city stands in for a missing site", () => {
  const match = start("idw");
  match.push(culture(10_000));
  expect(storm(match)).toMatchObject({ type: "militia", city: null, population: null });
  expect(storm(besieged(10_000), kill({}, { lastDefender: true })).type).toBe("militia");
  expect(storm(besieged(10_000), kill({}, { site: "field", lastDefender: true })).type).toBe("culture-moved");
});

test("the sc2 preset has no sieges", () => {
  const match = start("sc2");
  match.push(city());
  const types = match.push(kill({}, LAST)).map(({ type }) => type);
  expect(types).toContain("culture-moved");
  expect(types.filter((type) => type === "militia" || type === "city-falls")).toEqual([]);
});
