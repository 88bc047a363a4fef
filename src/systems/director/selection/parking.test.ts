import { expect, test } from "vitest";
import { EAST, film, hero, NORTH, staged, WEST } from "../../../testing/director.js";

const busy = (player, at, weight, kind = "work") =>
  Array.from({ length: 60 }, (_, t) => ({ t, type: "activity", at, player, weight, kind }));

const CENTRE = [100, 100];
const placeOf = ({ path }) => path.at(-1).slice(1, 3).map(Math.round);

test("the park goes round main characters, sides and the whole map, then rests", () => {
  const events = [
    hero(0, "Ada", "red", WEST, { change: "appeared" }),
    { t: 0, type: "activity", at: EAST, player: "blue" },
  ];
  const shots = film(events, 1000);
  expect(shots.map(({ caption }) => caption)).toEqual(["", "Ada joins Red", "Following Ada", "", "", ""]);
  expect(shots.map(placeOf)).toEqual([CENTRE, WEST, WEST, WEST, EAST, CENTRE]);
});

test("parking on activity finds the busiest place, by the weight of its kind", () => {
  const events = [...busy("red", WEST, 1), ...busy("blue", NORTH, 9, "march")];
  const seen = (activityWeights) =>
    staged(events, { camera: { parkOnActivity: true, activityWeights } }).until(60);
  expect(seen({})).toMatchObject({ at: NORTH, caption: "" });
  expect(seen({ march: 0 })).toMatchObject({ at: WEST, caption: "" });
});

test("two sides that are as busy as each other are shown in turn", () => {
  const shots = film([...busy("red", WEST, 1), ...busy("blue", EAST, 1)], 60, {
    camera: { parkOnActivity: true },
  });
  expect(shots.slice(1, 4).map(placeOf)).toEqual([WEST, EAST, WEST]);
});
