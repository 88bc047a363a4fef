import { describe, expect, test } from "vitest";
import { EAST, film, HEADER, hero, kill, NORTH, staged, WEST } from "../../../testing/director.js";

const busy = (player, at, weight, kind = "work") =>
  Array.from({ length: 60 }, (_, t) => ({ t, type: "activity", at, player, weight, kind }));

const CENTRE = [100, 100];
const placeOf = ({ path }) => path.at(-1).slice(1, 3).map(Math.round);

const WITH_WILD = { players: [...HEADER.players, { id: "wild", role: "barbarian" }] };
const BUSIEST = { camera: { parkOnActivity: true } };
const town = (id, player, at) => ({ t: 0, type: "city", change: "founded", city: id, player, at });
const stats = Array.from({ length: 60 }, (_, i) => ({ t: 5 * i, type: "stats", player: "red", values: {} }));

/** Where the camera is at each second from `from` until `to`, with the events pushed as they happen. */
function watched(events, from, to, director = {}) {
  const { push, until } = staged([], director, WITH_WILD);
  const places = [];
  for (let t = 0; t < to; t++) {
    const { at } = until(t);
    if (t >= from) places.push(at.map(Math.round).join());
    push(...events.filter((event) => event.t === t));
  }
  return places;
}
const distinct = (places) => [...new Set(places)].sort();
const longestStay = (places) =>
  Math.max(
    ...places.map((place, i) => [...places, ""].findIndex((other, j) => j > i && other !== place) - i),
  );

test("the park goes round main characters and sides, then rests", () => {
  const events = [
    hero(0, "Ada", "red", WEST, { change: "appeared" }),
    { t: 0, type: "activity", at: EAST, player: "blue" },
  ];
  const shots = film(events, 1000);
  expect(shots.slice(0, 4).map(({ caption }) => caption)).toEqual(["", "Ada joins Red", "Following Ada", ""]);
  expect(shots.slice(0, 6).map(placeOf)).toEqual([CENTRE, WEST, WEST, EAST, WEST, EAST]);
  // The opening, the news, its main character, and eight stops.
  expect(shots).toHaveLength(3 + 8);
});

describe.each([{}, BUSIEST])("with %j", (director) => {
  const towns = [town("a", "red", WEST), town("b", "blue", EAST), ...stats];

  test("while the match goes on, the camera goes round the players' towns, and not the barbarians'", () => {
    const places = watched(
      [...towns, town("c", "wild", NORTH), ...busy("wild", NORTH, 9)],
      20,
      200,
      director,
    );
    expect(distinct(places)).toEqual(["160,100", "40,100"]);
    expect(longestStay(places)).toBeLessThanOrEqual(16);
  });

  test("it does not go back to where a fight was", () => {
    expect(distinct(watched([...towns, kill(10, NORTH)], 60, 200, director))).toEqual(["160,100", "40,100"]);
  });

  test("nor to a player who is out", () => {
    const out = { t: 10, type: "player", change: "eliminated", player: "blue" };
    expect(distinct(watched([...towns, out], 60, 200, director))).toEqual(["40,100"]);
  });
});

test("the only busy place is left after four stays", () => {
  const places = watched([...busy("red", WEST, 1), town("b", "blue", EAST)], 5, 60, BUSIEST);
  expect(distinct(places)).toEqual(["160,100", "40,100"]);
  expect(longestStay(places)).toBeLessThanOrEqual(4 * 8);
});

test("the camera does not settle between two busy places", () => {
  // They are 0.79 of a screen apart, so that each would draw a view of the other.
  const places = watched([...busy("red", [40, 100], 1), ...busy("red", [62, 100], 1)], 5, 30, BUSIEST);
  expect(distinct(places)).toEqual(["40,100"]);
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
