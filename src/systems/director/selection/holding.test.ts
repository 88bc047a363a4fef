import { expect, test } from "vitest";
import { candidate, IDLE } from "../../../testing/director.js";
import { cutFor } from "./holding.js";

function ruleFor(mode, total, age, others, { spent = false, plan = undefined, ...weights } = {}) {
  const current = candidate({ hard: "battle", soft: "duel" }[mode] ?? "new_city", total);
  const isUrgent = ({ entry }) => entry.class === "combat";
  const hold = { mode, current, age, shotAge: age, spent, others, isUrgent, plan };
  return cutFor(hold, { ...IDLE, weights: { ...IDLE.weights, ...weights } })?.rule;
}

test("against a hard hold at 90, a challenger at 140 fails and one at 141 cuts", () => {
  expect(ruleFor("hard", 90, 10, [candidate("battle", 140)])).toBeUndefined();
  expect(ruleFor("hard", 90, 10, [candidate("battle", 141)])).toBe("outscored");
});

test("a live soft duel at 60 yields to a story at 55 from 8 s on, and never to a skirmish at 70", () => {
  const at = (age, other) => ruleFor("soft", 60, age, [other]);
  expect([at(7.5, candidate("new_city", 55)), at(8, candidate("new_city", 55))]).toEqual([
    undefined,
    "story-yield",
  ]);
  expect([at(7.5, candidate("skirmish", 70)), at(8, candidate("skirmish", 70))]).toEqual([
    undefined,
    undefined,
  ]);
  expect(at(8, candidate("new_city", 49))).toBeUndefined();
});

test("the only fight is not left for filler, however long it has run", () => {
  expect(ruleFor("hard", 90, 61, [candidate("pillage", 200)])).toBeUndefined();
});

test("a hard hold ends at 60 s and a soft one at 24 s, if anything else is on", () => {
  const weak = [candidate("duel", 1)];
  expect([59, 60].map((age) => ruleFor("hard", 90, age, weak))).toEqual([undefined, "max-watch"]);
  expect([23, 24].map((age) => ruleFor("soft", 90, age, weak))).toEqual([undefined, "max-watch"]);
});

test("the variety valve waits for the duel to go cold, unless holdLiveCombat is off", () => {
  const peer = [candidate("skirmish", 55)];
  expect(ruleFor("soft", 60, 8, peer, { holdLiveCombat: false })).toBe("variety-valve");
  expect([7, 8].map((age) => ruleFor("soft", 60, age, peer, { spent: true }))).toEqual([
    "cold",
    "variety-valve",
  ]);
  expect(ruleFor("hard", 60, 30, peer, { spent: true })).toBe("cold");
});

test("nothing cuts the shortest shot but a tip marked interrupt, after 1 s", () => {
  const urgent = [candidate("new_city", 1, {}, { interrupt: true })];
  expect(ruleFor("normal", 10, 2.5, [candidate("battle", 500)])).toBeUndefined();
  expect([0.5, 1].map((age) => ruleFor("hard", 90, age, urgent))).toEqual([undefined, "interrupt"]);
});

test("with combatInterrupts, a fight cuts short anything but another fight", () => {
  const early = (mode) => ruleFor(mode, 30, 0.5, [candidate("duel", 200)], { combatInterrupts: true });
  expect(["park", "fill", "aftermath", "normal", "soft"].map(early)).toEqual([
    ...Array(4).fill("interrupt"),
    undefined,
  ]);
});

test("only a fight ends an aftermath early", () => {
  expect(
    [candidate("new_city", 99), candidate("duel", 1)].map((other) => ruleFor("aftermath", 0, 4, [other])),
  ).toEqual([undefined, "outscored"]);
});

test("a plan replaces the margin between fights, but not for stories", () => {
  const weak = candidate("duel", 1);
  expect(ruleFor("hard", 90, 5, [weak], { plan: () => weak })).toBe("outscored");
  expect(ruleFor("hard", 90, 5, [candidate("battle", 500)], { plan: () => undefined })).toBeUndefined();
  expect(ruleFor("hard", 90, 5, [weak, candidate("new_city", 500)], { plan: () => undefined })).toBe(
    "outscored",
  );
});
