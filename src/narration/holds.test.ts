import { expect, test } from "vitest";
import { holds } from "./holds.js";
import { Timeline } from "./timeline.js";

const about = { t: 10, players: ["red"], against: ["blue"] };
const out = (player) => (timeline) => timeline.noteOut(20, player, true);
const change = (topic, ids, value) => (timeline) => timeline.note(20, topic, ids, value);

test.each([
  ["a fight", "a side is out", { type: "fight" }, out("blue")],
  ["a fight", "they make peace", { type: "fight" }, change("treaty", ["blue", "red"], "peace")],
  [
    "a duel",
    "one of the two dies",
    { type: "fight", subjects: [{ id: "Ada" }] },
    change("owner", ["Ada"], null),
  ],
  [
    "a capture",
    "the city is retaken",
    { type: "city", city: "Ur", owner: "red" },
    change("owner", ["Ur"], "blue"),
  ],
  ["a war", "a peace", { type: "treaty", relation: "war" }, change("treaty", ["red", "blue"], "peace")],
  ["a vassal's oath", "it is free", { type: "vassal" }, change("master", ["red"], null)],
  ["a lead", "another leads", { type: "lead" }, change("leader", [], "blue")],
  ["a gain of ground", "it is won back", { type: "ground" }, change("gainer", ["blue", "red"], "blue")],
  ["a swing", "its side is out", { type: "swing" }, out("red")],
])("%s holds until %s", (_, __, claim, happen) => {
  const timeline = new Timeline();
  happen(timeline);
  const restored = new Timeline(JSON.parse(JSON.stringify(timeline.save())));
  expect([19, 20].map((t) => holds({ ...about, ...claim }, restored.at(t)))).toEqual([true, false]);
});

test("a fall holds only while the player is out", () => {
  const timeline = new Timeline();
  timeline.noteOut(10, "red", true);
  timeline.noteOut(20, "red", false);
  const fall = { ...about, type: "fall" };
  expect([9, 10, 19, 20].map((t) => holds(fall, timeline.at(t)))).toEqual([false, true, true, false]);
});

test("those who kill each other in a peace made earlier are fighting", () => {
  const timeline = new Timeline();
  timeline.note(5, "treaty", ["red", "blue"], "peace");
  expect(holds({ ...about, type: "fight" }, timeline.at(12))).toBe(true);
});

test("old changes are forgotten, but not who is out", () => {
  const timeline = new Timeline();
  timeline.noteOut(5, "red", true);
  timeline.note(5, "owner", ["Ur"], "blue");
  timeline.forget(100);
  expect([timeline.at(100).outSince("red"), timeline.at(100).owner("Ur")]).toEqual([5, undefined]);
});

test("two pairs whose ids run together are not one pair", () => {
  const timeline = new Timeline();
  timeline.note(5, "treaty", ["a", "bc"], "peace");
  expect(timeline.at(9).treaty("ab", "c")).toBeUndefined();
});
