import fc from "fast-check";
import { expect, test } from "vitest";
import { Geometry } from "../../../model/geometry.js";
import { HeatField } from "./heat-field.js";
import { Screen } from "../screen.js";

const screen = new Screen(new Geometry({ width: 1000, height: 1000 }), [8, 8]);
const newField = (keepTicks) =>
  new HeatField(screen, { cellsAcross: 8, halfLifeTicks: 2, pastWeight: 0.25, grainTicks: 1, keepTicks });

function add(field, t, x, y, weight) {
  const key = field.keyOf(x, y);
  field.warm(field.find(key) ?? field.open(key, null), t, x, y, weight);
}

test("heat is the sum of every loss, halved for each half-life between it and the camera", () => {
  const ticks = fc.array(fc.array(fc.tuple(fc.nat(3), fc.nat(90)), { maxLength: 3 }), { maxLength: 25 });
  fc.assert(
    fc.property(ticks, fc.nat(9), fc.integer({ min: 1, max: 3 }), (byTick, lookahead, stride) => {
      const field = newField(100);
      const losses = [];
      byTick.forEach((batch, now) => {
        for (const [x, value] of batch) add(field, now, x, 0, value);
        losses.push(...batch.map(([, value]) => [now, value]));
        if (now % stride > 0) return;
        const t = now - lookahead;
        field.fade(t);
        const slow = losses.reduce(
          (sum, [at, value]) => sum + value * 0.5 ** (Math.abs(t - at) / 2) * (at < t ? 0.25 : 1),
          0,
        );
        expect(field.cells.reduce((sum, { heat }) => sum + heat, 0)).toBeCloseTo(slow, 8);
      });
    }),
  );
});

test("cells are forgotten with time, and the coolest when there are too many", () => {
  const field = newField(5);
  for (let i = 0; i < 3000; i++) add(field, 0, i % 1000, Math.floor(i / 1000), i + 1);
  field.fade(0);
  expect([field.cells.length, Math.min(...field.cells.map(({ heat }) => heat))]).toEqual([1024, 3000 - 1023]);
  field.fade(6);
  expect(field.cells).toEqual([]);
});

test("when the screen changes size, old cells keep their heat and their places", () => {
  const resized = { geometry: screen.geometry, width: 8, height: 8 };
  const field = new HeatField(resized, {
    cellsAcross: 8,
    halfLifeTicks: 2,
    pastWeight: 1,
    grainTicks: 1,
    keepTicks: 9,
  });
  add(field, 0, 10, 0, 1);
  Object.assign(resized, { width: 80, height: 80 });
  // All three are in the eleventh column of their time.
  add(field, 0, 100, 0, 2);
  add(field, 0, 102, 0, 2);
  field.fade(0);
  expect(field.cells.map(({ x, heat }) => [x, heat])).toEqual([
    [10, 1],
    [101, 4],
  ]);
});
