import { expect, test } from "vitest";
import { restoreDirector } from "../../entries/director.js";
import { EAST, fight, founding, hero, kill, NORTH, staged, WEST } from "../../testing/director.js";

test("the viewer has the camera at once, and keeps it until 5 s after letting go", () => {
  const { match, until, push, end } = staged(fight(10, 20, WEST));
  until(20.2);
  match.director.takeControl({ at: NORTH, zoom: 2 });
  expect(match.camera()).toMatchObject({ at: NORTH, size: [14, 10], mode: "manual" });
  push(...fight(21, 30, WEST));
  match.director.release();
  push(...fight(31, 34, WEST));
  expect([until(34.9).at, until(35).at]).toEqual([NORTH, WEST]);
  expect(
    end(40)
      .slice(1)
      .map(({ start, beganBy }) => [start, beganBy]),
  ).toEqual([
    [10.5, "outscored"],
    [20.2, "manual"],
    [35, "recover"],
  ]);
});

test("a long drag is recorded in shots of bounded length", () => {
  const { match, until, end } = staged([]);
  for (let t = 1; t <= 600; t++) match.director.takeControl({ at: [until(t).t / 4, 50], zoom: 1 });
  const shots = end(601);
  expect(Math.max(...shots.map(({ path }) => path.length))).toBeLessThan(260);
  expect(shots.at(-1).path.at(-1)).toEqual([600, 150, 50, 1]);
});

test("a pinned character is followed between fights, however long the lull, until unpinned", () => {
  const { match, until, push } = staged([hero(0, "Ada", "red", WEST)]);
  until(500);
  match.director.pin("Ada");
  expect(until(501)).toMatchObject({ at: WEST, caption: "Following Ada" });
  push(hero(600, "Ada", "red", EAST));
  expect(until(1e9).at).toEqual(EAST);
  push({ t: 1e9, type: "activity", at: WEST, player: "blue" });
  expect(until(1e9 + 100).at).toEqual(EAST);
  match.director.unpin("Ada");
  expect(until(1e9 + 102)).toMatchObject({ at: WEST, caption: "" });
});

test("a pin tips the choice between two fights", () => {
  const { match, push, until } = staged([hero(0, "Ada", "red", EAST, { notability: 0 })]);
  match.director.pin("Ada");
  push(...fight(10, 10, WEST, { value: 3 }), ...fight(10, 10, EAST));
  expect(until(12)).toMatchObject({ at: EAST, mode: "soft" });
});

test("a view that is no view is refused", () => {
  const { director } = staged([]).match;
  expect(() => director.takeControl({ at: [Number.NaN, 0] })).toThrow("at.0 is NaN");
  expect(() => director.pin(7)).toThrow("The id is 7");
});

test("a host plays the camera within an open turn, and still pushes that turn's events", () => {
  const { match, push, end } = staged([founding(5, "Ur", WEST)], {}, { clock: "turns" });
  match.director.play(1);
  expect(match.camera()).toMatchObject({ t: 6, at: WEST, caption: "Red founds Ur" });
  match.director.play(60);
  push(kill(5, EAST));
  const resumed = restoreDirector(JSON.parse(JSON.stringify(match.snapshot())));
  for (const one of [match, resumed]) {
    one.director.play(1);
    expect(one.camera()).toMatchObject({ t: 67, at: EAST, entry: "duel", players: ["red", "blue"] });
  }
  const shots = end(7);
  expect(shots.slice(1).map(({ start }) => start)).toEqual(shots.slice(0, -1).map((shot) => shot.end));
  expect(shots.at(-1).end).toBe(7 + 62);
  expect(() => match.director.play(-1)).toThrow("The time to play is -1");
});
