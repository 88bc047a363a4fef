import { expect, test } from "vitest";
import { runAlone } from "../../../testing/systems.js";
import {
  EAST,
  fight,
  film,
  founding,
  HEADER,
  hero,
  shotsOf,
  staged,
  WEST,
} from "../../../testing/director.js";
import { directorSystem } from "../system.js";

/** The captions of the tips that come of outcomes at tick 10. */
function heard(outcomes, director = {}, events = []) {
  const { match, system } = runAlone(directorSystem, HEADER, { director });
  for (const event of events) match.push(event);
  match.advanceTo(10);
  for (const outcome of outcomes) system.hear({ t: 10, ...outcome });
  return shotsOf(match.push({ t: 60, type: "end" }))
    .filter(({ start, score }) => score && start > 10)
    .map(({ caption }) => caption);
}

const WON = { winner: "blue", sides: [["blue"], ["red"]], losses: {}, gained: {} };
const siege = { at: WEST, city: "Ur", player: "red", attacker: "blue" };
const border = (plots, to = "blue", from = "red") => ({
  type: "border",
  takenFrom: from,
  from,
  to,
  plots: Array(plots).fill(EAST),
});

test.each([
  [{ type: "battle-ended", battle: { ...WON, at: EAST, value: 9 } }, "Blue has beaten Red"],
  [{ type: "victory", player: "red", at: EAST }, "Red takes the field"],
  [{ type: "militia", ...siege }, "Ur rises against Blue"],
  [{ type: "city-falls", ...siege }, "Ur lies open to Blue"],
  [{ type: "lead", player: "blue", previous: "red" }, "Blue takes the lead"],
  [border(8), "Blue gains ground on Red"],
])("$type is a tip", (outcome, caption) => {
  expect(heard([outcome], {}, [founding(0, "Ur", WEST)])).toEqual([caption]);
});

test("a barbarian camp is no founding", () => {
  const players = [{ id: "red", role: "barbarian" }, { id: "blue" }];
  const shots = film([founding(1, "Ur", WEST), founding(9, "Kish", EAST, "blue")], 30, {}, { players });
  expect(shots.filter(({ tip }) => tip).map(({ caption }) => caption)).toEqual(["blue founds Kish"]);
});

test("a border swing is a net gain, summed over small changes", () => {
  expect(heard([border(4), border(4), border(9)])).toHaveLength(1);
  expect(heard([border(4), border(4, "red", "blue"), border(4)])).toEqual([]);
});

test("captures and razings are told, and growth is not", () => {
  const change = (t, how) => ({ ...founding(t, "Ur", WEST, "blue"), change: how, name: undefined });
  const shots = film(
    [founding(10, "Ur", WEST), change(30, "captured"), change(50, "grown"), change(70, "razed")],
    90,
  );
  expect(shots.filter(({ score }) => score).map(({ caption }) => caption)).toEqual([
    "Red founds Ur",
    "Blue captures Ur",
    "Ur is razed",
  ]);
});

test("Civilization IV's own sentence is the caption, and its two accounts of a capture are one shot", () => {
  const told = {
    t: 10,
    type: "moment",
    moment: "city_captured",
    at: WEST,
    player: "blue",
    detail: "Ur was captured!",
  };
  const shots = film(
    [{ ...founding(10, "Ur", WEST, "blue"), change: "captured" }, told],
    40,
    {},
    { game: "civ4" },
  );
  expect(shots.filter(({ score }) => score).map(({ caption }) => caption)).toEqual(["Ur was captured!"]);
});

test("under fog, what the viewer did not see leaves no trace", () => {
  const seen = fight(10, 14, WEST, { seenBy: ["red", "blue"] });
  const hidden = [...fight(5, 40, EAST, { value: 99 }), founding(20, "Ur", EAST, "blue")].map((event) => ({
    ...event,
    seenBy: ["blue"],
  }));
  expect(film([...seen, ...hidden], 60, { viewer: "red" })).toEqual(film(seen, 60));
});

test("under fog, an outcome is a tip only where the viewer saw something", () => {
  const victory = [{ type: "victory", player: "red", at: EAST }];
  expect(heard(victory, { viewer: "red" })).toEqual([]);
  expect(heard(victory, { viewer: "red" }, [{ t: 5, type: "activity", at: EAST }])).toHaveLength(1);
});

test("a character who walks into the fog is let go at once", () => {
  const events = [
    hero(10, "Bo", "blue", WEST, { change: "appeared" }),
    hero(11, "Bo", "blue", EAST, { seenBy: ["blue"] }),
  ];
  const shots = film(events, 40, { viewer: "red" });
  expect(shots[1]).toMatchObject({ caption: "Bo joins Blue", end: 11.5, endedBy: "recover" });
  expect(shots.flatMap(({ path }) => path).some(([, x]) => x === EAST[0])).toBe(false);
});

test("a viewer who is not in the match earns a warning", () => {
  expect(staged([], { viewer: "rde" }).match.diagnostics()).toMatchObject([{ code: "unknown-viewer" }]);
});

test("news that is out of date before its turn comes is never shown", () => {
  const taken = (t, player) => ({ ...founding(t, "Ur", EAST, player), change: "captured" });
  const shots = film([...fight(10, 20, WEST, { value: 99 }), taken(20, "blue"), taken(24, "red")], 60);
  expect(shots.map(({ caption }) => caption).filter((text) => text.includes("captures"))).toEqual([
    "Red captures Ur",
  ]);
});

test("a battle's result is no tip for those who watched it end", () => {
  const won = (at) => [{ type: "battle-ended", battle: { ...WON, at, value: 3 } }];
  expect([WEST, EAST].map((at) => heard(won(at), {}, fight(0, 0, WEST)).length)).toEqual([0, 1]);
});
