import fc from "fast-check";
import { expect, test } from "vitest";
import { EAST, film, kill, WEST } from "../../../testing/director.js";
import { bestPlan } from "./cut-plan.js";
import { cameraAt } from "../camera/playback.js";

/** Tries every plan. `first` forces the opening move. */
function slowBest(worth, terms, slot, on, first = undefined) {
  if (slot >= worth[0].length) return 0;
  const moves = worth.map((row, to) => {
    if (to === on) return row[slot] + slowBest(worth, terms, slot + 1, on);
    const held = row.slice(slot + terms.settle, slot + terms.lock).reduce((a, b) => a + b, 0);
    return held - terms.cutCost + slowBest(worth, terms, slot + terms.lock, to);
  });
  return first === undefined ? Math.max(...moves) : moves[first];
}

test("the plan earns as much as the best of all plans, and so does its first move", () => {
  const worths = fc.array(fc.array(fc.nat(9), { minLength: 7, maxLength: 7 }), {
    minLength: 1,
    maxLength: 3,
  });
  const allTerms = fc.record({ lock: fc.integer({ min: 2, max: 4 }), settle: fc.nat(1), cutCost: fc.nat(3) });
  fc.assert(
    fc.property(worths, allTerms, (worth, terms) => {
      const [first, earned] = bestPlan(worth, terms);
      expect(earned).toBe(slowBest(worth, terms, 0, 0));
      expect(slowBest(worth, terms, 0, 0, first)).toBe(earned);
    }),
  );
});

test("a camera that decides seldom still catches two losses that are under a second apart", () => {
  for (const t of [20.1, 20.4, 20.6, 20.9]) {
    const losses = [kill(t, WEST, { value: 5 }), kill(t + 0.6, EAST, { value: 5 })];
    const shots = film(losses, 40, { extends: ["broadcast"] });
    for (const loss of losses) expect(cameraAt(shots, loss.t).at).toEqual(loss.at);
  }
});

test("the camera sees a small loss out before it leaves for a great one", () => {
  const losses = [kill(20, WEST, { value: 5 }), kill(22, WEST, { value: 5 }), kill(23, EAST, { value: 50 })];
  const shots = film(losses, 40, { extends: ["broadcast"] });
  for (const { t, at } of losses) expect(cameraAt(shots, t).at).toEqual(at);
});
