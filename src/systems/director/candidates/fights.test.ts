import { expect, test } from "vitest";
import { createMatch } from "warscore";
import { EAST, fight, founding, hero, kill, NORTH, staged, WEST } from "../../../testing/director.js";
import { cameraAt } from "../camera/playback.js";

const attacks = (from, to, more = {}) =>
  fight(from, to, WEST).map(({ t, at }) => ({
    t,
    type: "attack",
    at,
    player: "blue",
    against: "red",
    ...more,
  }));
const FOUR = { players: ["red", "blue", "gold", "green"].map((id) => ({ id })) };
const OTHERS = { owner: "gold", killer: { player: "green" } };

test("a duel of two notables is held from its first attack, and its fall comes last", () => {
  const events = [
    hero(0, "Ada", "red", WEST),
    hero(0, "Bo", "blue", WEST),
    ...attacks(10, 40, { unit: "Bo", target: "Ada" }),
    founding(20, "Ur", EAST),
    kill(41, WEST, { unit: "Ada", killer: { player: "blue", unit: "Bo" } }),
  ];
  const shots = staged(events).end(80);
  for (const t of [11, 25, 40])
    expect(cameraAt(shots, t)).toMatchObject({ at: WEST, mode: "hard", caption: "Ada duels Bo" });
  expect(cameraAt(shots, 42).caption).toBe("Ada falls to Bo");
  expect(shots.filter(({ start, tip }) => start > 41 && tip?.entry === "duel")).toEqual([]);
});

test("a duel of nobodies gives way to a story after 8 s", () => {
  const events = [...attacks(10, 40, { unit: "a", target: "b" }), { ...founding(12, "Ur", EAST) }];
  const [, duel] = staged(events, { catalogue: { worldLog: { new_city: { strength: 50 } } } }).end(60);
  expect(duel).toMatchObject({ mode: "soft", start: 10.5, end: 18.5, endedBy: "story-yield" });
});

test("attacks between allies make no fight", () => {
  const players = ["red", "blue"].map((id) => ({ id, team: "one" }));
  expect(staged(attacks(10, 12), {}, { players }).until(13).mode).toBe("park");
});

test("two pairs who fight side by side are two fights", () => {
  const events = [...fight(10, 20, WEST, { value: 9 }), ...fight(10, 20, WEST, OTHERS)];
  expect(staged(events, {}, FOUR).until(20).players).toEqual(["red", "blue"]);
});

test("of two like fights, the great powers' is shown", () => {
  const shownWith = (...rich) => {
    const stats = rich.map((player) => ({ t: 0, type: "stats", player, values: { gold: 100 } }));
    const events = [...stats, ...fight(10, 12, EAST), ...fight(10, 12, NORTH, OTHERS)];
    return staged(events, { extends: [], standings: { parts: { gold: "gold" } } }, FOUR, createMatch).until(
      13,
    ).at;
  };
  expect([shownWith("red", "blue"), shownWith("gold", "green")]).toEqual([EAST, NORTH]);
});

test("the camera zooms out until a long front fits", () => {
  // The front is 40 long, and the viewport 28 wide.
  const front = [80, 88, 96, 104, 112, 120];
  const events = front.flatMap((x) => fight(10, 30, [x, 100])).sort((a, b) => a.t - b.t);
  const { at, size } = staged(events).until(30);
  expect(front.filter((x) => Math.abs(x - at[0]) <= size[0] / 2)).toEqual(front);
  expect(staged(fight(10, 30, WEST)).until(30).zoom).toBe(1);
});
