import { expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
import { createMatch, restoreMatch } from "../engine/match.js";

const players = [
  { id: "a", name: "Ada" },
  { id: "b", name: "Bo" },
  { id: "c", name: "Cy" },
];
const city = (t, id, at, more) => ({
  t,
  type: "city",
  change: "founded",
  city: id,
  at,
  player: "a",
  ...more,
});
const battle = (at) => ({ t: 100, type: "death", at, owner: "a", count: 9, killer: { player: "b" } });
const headerOf = (map, more) => ({ warscore: 1, players, map: { width: 90, height: 90, ...map }, ...more });
const placeOf = (at, events = [], map = {}, more = {}) =>
  analyze({ header: headerOf(map, more), events: [...events, battle(at)].sort((a, b) => a.t - b.t) })
    .battles[0].place;

test.each([
  [[80, 10], {}, "in the north-east"],
  [[80, 10], { yAxis: "up" }, "in the south-east"],
  [[45, 45], {}, "in the centre"],
  [[-5, 45], { wrapX: true }, "in the east"],
  [[-5, 45], {}, "in the west"],
  [[25, 25], { frame: [0, 0, 30, 30] }, "in the south-east"],
])("%j on the map %j is %s", (at, map, place) => {
  expect(placeOf(at, [], map)).toBe(place);
});

test("a city names the plots beside it and those near it, across a wrapped edge too", () => {
  const places = [0, 87, 80].map((x) =>
    placeOf([x, 45], [city(0, "k", [0, 45], { name: "Kish" })], { grid: "square", wrapX: true }),
  );
  expect(places).toEqual(["at Kish", "near Kish", "in the east"]);
});

const halls = [
  city(0, "1", [10, 10], { name: "Nexus" }),
  city(5, "macro", [15, 10], { name: "Nexus" }),
  city(10, "2", [40, 10], { name: "Nexus" }),
  city(20, "3", [70, 10], { name: "Nexus" }),
];

test("cities named for their type are numbered bases, which keep their numbers when one is razed", () => {
  const razed = [...halls, city(30, "2", [40, 10], { change: "razed" })];
  expect([10, 40, 70].map((x) => placeOf([x, 10], razed))).toEqual([
    "at Ada's main base",
    "in the north",
    "at Ada's third base",
  ]);
});

test("a base names the battle that razed it, but no battle of other players", () => {
  expect(placeOf([40, 10], [...halls, city(100, "2", [40, 10], { change: "razed" })])).toBe(
    "at Ada's second base",
  );
  expect(placeOf([10, 10], [city(0, "1", [10, 10], { player: "c" })])).toBe("in the north-west");
});

test("in StarCraft II even a lone hall's name is a type", () => {
  const rules = { battles: { minValue: 0 } };
  expect(placeOf([10, 10], halls.slice(0, 1), {}, { game: "sc2", rules })).toBe("at Ada's main base");
});

test("a restored match knows its cities", () => {
  const match = createMatch(headerOf());
  for (const event of [...halls, battle([70, 10])]) match.push(event);
  expect(restoreMatch(match.snapshot()).openBattles()[0].place).toBe("at Ada's third base");
});
