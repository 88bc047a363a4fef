import { expect, test } from "vitest";
import { EAST, film, hero, NORTH, staged, WEST } from "../../../testing/director.js";

const busy = (player, at, weight, kind = "work") =>
  Array.from({ length: 60 }, (_, t) => ({ t, type: "activity", at, player, weight, kind }));

test("the park goes round main characters, sides and the whole map, then rests", () => {
  const events = [
    hero(0, "Ada", "red", WEST, { change: "appeared" }),
    { t: 0, type: "activity", at: EAST, player: "blue" },
  ];
  expect(film(events, 1000).map(({ caption }) => caption)).toEqual([
    "The field",
    "Ada joins Red",
    "Following Ada in the west",
    "The scene in the west",
    "The scene in the east",
    "The field",
  ]);
});

test("parking on activity finds the busiest place, by the weight of its kind", () => {
  const events = [...busy("red", WEST, 1), ...busy("blue", NORTH, 9, "march")];
  const seen = (activityWeights) =>
    staged(events, { camera: { parkOnActivity: true, activityWeights } }).until(60);
  expect(seen({})).toMatchObject({ at: NORTH, caption: "Blue is busy in the north" });
  expect(seen({ march: 0 })).toMatchObject({ at: WEST, caption: "Red is busy in the west" });
});

test("two sides that are as busy as each other are shown in turn", () => {
  const shots = film([...busy("red", WEST, 1), ...busy("blue", EAST, 1)], 60, {
    camera: { parkOnActivity: true },
  });
  expect(shots.slice(1, 4).map(({ players }) => players[0])).toEqual(["red", "blue", "red"]);
});
