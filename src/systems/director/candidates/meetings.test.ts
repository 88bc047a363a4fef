import { expect, test } from "vitest";
import { createMatch } from "../../../index.js";
import { EAST, fight, founding, hero, NORTH, staged, WEST } from "../../../testing/director.js";

const forces = (t, player, at, value = 40, more = {}) => ({
  t,
  type: "forces",
  player,
  groups: [{ at, value, units: 40 }],
  ...more,
});

/** From `from` on, the two close on `at` by a plot a second each, from 12 plots away. */
const closing = (from, [x, y], more = {}) =>
  Array.from({ length: 10 }, (_, i) => [
    forces(from + i, "red", [x - 12 + i, y]),
    forces(from + i, "blue", [x + 12 - i, y], 40, more),
  ]).flat();

const LIVE = { extends: ["broadcast"], director: { camera: { lookaheadSeconds: 0 } } };
const TOWN = founding(0, "Kish", NORTH);

test.each([
  ["idle", {}],
  ["broadcast", LIVE],
])("the %s camera waits between armies that are about to meet, and tells of no fight", (_, rules) => {
  const { match, until, end } = staged([TOWN, ...closing(20, EAST)], rules, {}, createMatch);
  expect(until(30)).toMatchObject({ at: EAST, mode: "park", caption: "" });
  expect(match.openBattles()).toEqual([]);
  expect(end(31).filter(({ tip }) => tip?.class === "combat")).toEqual([]);
});

test("it is there behind a delay too, and no sooner than the armies are", () => {
  const { push, until } = staged([TOWN, ...closing(30, EAST)], { camera: { lookaheadSeconds: 10 } });
  expect(until(39).at).toEqual(NORTH);
  push(forces(40, "red", [157, 100]));
  expect(until(50).at[0]).toBeCloseTo(160, -1);
});

test.each([
  ["allies", [{ t: 0, type: "relation", players: ["red", "blue"], relation: "allied" }]],
  ["players at peace", [{ t: 0, type: "relation", players: ["red", "blue"], relation: "peace" }]],
  ["a player and one who is out", [{ t: 0, type: "player", change: "eliminated", player: "blue" }]],
])("the armies of %s are not about to meet", (_, before) => {
  expect(staged([TOWN, ...before, ...closing(20, EAST)]).until(30).at).toEqual(NORTH);
});

test("under fog, an army that the viewer cannot see draws nothing", () => {
  const events = [TOWN, ...closing(20, EAST, { seenBy: ["blue"] })];
  expect(staged(events, { viewer: "red" }).until(30).at).toEqual(NORTH);
});

test("a pinned character keeps the camera", () => {
  const { match, push, until } = staged([hero(0, "Ada", "red", WEST)]);
  match.director.pin("Ada");
  push(...closing(20, EAST));
  expect(until(30).at).toEqual(WEST);
});

test("with a character pinned, a fight does not give way to a meeting that the camera would not show", () => {
  const { match, push, until } = staged([hero(0, "Ada", "red", NORTH)], LIVE);
  match.director.pin("Ada");
  push(...[...fight(15, 29, WEST), ...closing(20, EAST)].sort((a, b) => a.t - b.t));
  expect(until(30).at).toEqual(WEST);
});

test("a live broadcast leaves a trifle for armies that are about to meet, and stays with a slaughter", () => {
  const at = (value) =>
    staged([...fight(15, 29, WEST, { value }), ...closing(20, EAST)], {
      ...LIVE,
      director: { ...LIVE.director, weights: { scaleUnit: 1 } },
    }).until(30).at;
  expect([at(1), at(50)]).toEqual([EAST, WEST]);
});

test("an army that closes on an enemy's city is said to, and one that leaves it is not", () => {
  const towns = [founding(0, "Ur", WEST), founding(0, "Kish", EAST, "blue")];
  const march = (from, step) =>
    Array.from({ length: 8 }, (_, i) => forces(30 + i, "red", [from + step * i, 100], 400));
  expect(staged([...towns, ...march(118, 4)]).until(38)).toMatchObject({
    caption: "Red's army closes on Kish",
    entry: "march",
  });
  expect(staged([...towns, ...march(156, -4)]).until(38).caption).toBe("");
});

test("the caption of a march goes when its reports stop, and lasts through a turn that is played", () => {
  const towns = [founding(0, "Ur", WEST), founding(0, "Kish", EAST, "blue")];
  const march = Array.from({ length: 8 }, (_, i) => forces(30 + i, "red", [118 + 4 * i, 100], 400));
  expect(staged([...towns, ...march]).until(41).caption).toBe("");

  const { match, push } = staged(towns, {}, { clock: "turns", ticksPerSecond: 1 });
  for (const turn of [1, 2, 3]) {
    match.director.play(20);
    push(forces(turn, "red", [110 + 10 * turn, 100], 400));
    match.director.play(2);
    push(forces(turn, "blue", NORTH));
    match.director.play(1);
  }
  expect(match.camera().entry).toBe("march");
});

test("a standoff does not hold the camera, and armies that circle each other let it finish a stop", () => {
  const parks = (sway) => {
    const events = Array.from({ length: 100 }, (_, t) => [
      forces(t, "red", [155, 100 + sway * (t % 4)]),
      forces(t, "blue", [165, 100]),
    ]);
    return staged([TOWN, ...events.flat()])
      .end(100)
      .filter(({ start }) => start > 20);
  };
  expect(parks(0).filter(({ path }) => path[0][1] > 150)).toEqual([]);
  const stops = parks(2).filter(({ path }) => path[0][1] < 150);
  expect(stops.map(({ start, end }) => end - start)).toEqual([8, 8]);
});

test("a report that the viewer does not see changes nothing", () => {
  const film = (...more) => staged([TOWN, ...closing(20, EAST), ...more], { viewer: "red" }).end(200);
  const hidden = [30, 90, 150].map((t) => forces(t, "blue", WEST, 40, { seenBy: ["blue"] }));
  expect(film(...hidden)).toEqual(film());
});
