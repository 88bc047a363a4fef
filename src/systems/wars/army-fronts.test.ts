import { expect, test } from "vitest";
import { analyze, createMatch } from "../../index.js";

// Armies face each other within 160 / 7 = 22.9, along a line of 20. An advance gains 5 in three seconds.
const HEADER = { warscore: 1, map: { width: 160, height: 160 }, players: [{ id: "red" }, { id: "blue" }] };
const city = (player, x) => ({ t: 0, type: "city", change: "founded", city: player, player, at: [x, 80] });
const army = (t, player, x, units = 20) => ({
  t,
  type: "forces",
  player,
  groups: [{ at: [x, 80], value: 1000, units }],
});
const march = (player, from, step) => [0, 1, 2, 3, 4].map((t) => army(t, player, from + step * t));

function frontsOf(events, { rules = {}, t = 4 } = {}) {
  const match = createMatch(HEADER, rules);
  for (const event of [city("red", 20), city("blue", 140), ...events].sort((a, b) => a.t - b.t))
    match.push(event);
  match.advanceTo(t);
  return match.fronts();
}

test("a front runs midway between armies that face each other, with the first player on its right", () => {
  expect(frontsOf([army(0, "red", 70), army(0, "blue", 90)])).toEqual([
    {
      players: ["red", "blue"],
      lines: [
        [
          [80, 70],
          [80, 90],
        ],
      ],
      advancing: null,
    },
  ]);
  expect(frontsOf([army(0, "red", 70), army(0, "blue", 93)])).toEqual([]);
});

test("an army has a front with an enemy's building, and a scout has none", () => {
  const tower = { t: 0, type: "site", change: "built", site: "s", player: "blue", at: [100, 80] };
  expect(frontsOf([tower, army(0, "red", 90)])[0].lines).toEqual([
    [
      [95, 70],
      [95, 90],
    ],
  ]);
  expect(frontsOf([tower, army(0, "red", 90, 1)])).toEqual([]);
  expect(frontsOf([tower, army(0, "red", 90), { ...tower, t: 1, change: "removed" }])).toEqual([]);
});

test.each([
  ["closes on the enemy's city", [...march("red", 98, 3), army(0, "blue", 120)], 4, "red"],
  ["did, and has stopped", [...march("red", 98, 3), army(0, "blue", 120)], 8, null],
  ["creeps", [...march("red", 106, 1), army(0, "blue", 120)], 4, null],
  ["falls back", [...march("red", 122, -3), army(0, "blue", 120)], 4, null],
  ["comes out to defend its own half", [...march("red", 38, 3), army(0, "blue", 60)], 4, null],
])("who is advancing, when an army %s", (_, events, t, advancing) => {
  expect(frontsOf(events, { t })).toMatchObject([{ advancing }]);
});

test("a game that tells of its land keeps the fronts of its land", () => {
  const events = [army(0, "red", 70), army(0, "blue", 90)];
  const land = { t: 0, type: "territory", player: "red", plots: [[1, 1]] };
  expect(frontsOf([land, ...events])).toEqual([]);
  expect(
    [[land, ...events], events].map((some) => analyze({ header: HEADER, events: some }).frontsFrom),
  ).toEqual(["land", "armies"]);
});

test("StarCraft II without its armies has no front, though its modelled land meets", () => {
  const kills = [1, 2, 3].map((t) => ({
    t,
    type: "death",
    at: [136, 80],
    owner: "blue",
    killer: { player: "red", at: [128, 80] },
  }));
  const withRules = (wars) => frontsOf([city("red", 132), ...kills], { rules: { extends: ["sc2"], wars } });
  expect(withRules({ frontsFrom: "land" })).toHaveLength(1);
  expect(withRules({})).toEqual([]);
});

test("a group that grows has not marched, and nor has one that was last seen long ago", () => {
  const two = (t, value) => ({
    ...army(t, "red", 0),
    groups: [
      { at: [90, 80], value: 1000 },
      { at: [110, 80], value },
    ],
  });
  const blue = army(0, "blue", 120);
  expect(frontsOf([two(0, 200), two(4, 1000), blue])).toMatchObject([{ advancing: null }]);
  expect(frontsOf([army(0, "red", 100), army(60, "red", 110), blue], { t: 60 })).toMatchObject([
    { advancing: null },
  ]);
});

test("an army that makes for a city of its own side is not advancing on one behind it", () => {
  const outpost = { ...city("red", 112), city: "outpost" };
  expect(frontsOf([outpost, ...march("red", 98, 3), army(0, "blue", 120)])).toMatchObject([
    { advancing: null },
  ]);
});

test("a long line of battle has a front all along, and so has a melee on one point", () => {
  const line = (player, x) => ({
    ...army(0, player, x),
    groups: [20, 50, 80, 110, 140].map((y) => ({ at: [x, y], value: 9 })),
  });
  expect(frontsOf([line("red", 75), line("blue", 85)])[0].lines).toHaveLength(5);
  expect(frontsOf([army(0, "red", 80), army(0, "blue", 80)])).toHaveLength(1);
});
