import fc from "fast-check";
import { expect, test } from "vitest";
import { clockOf } from "../../model/clock.js";
import { ArmyRecorder } from "../worker/army-history.js";
import { Markers } from "./markers.js";
import { Projection } from "./projection.js";

/** Each report is `[t, x, worth]`, of one unit. A second has ten ticks. */
function armiesOf(reports, map = {}) {
  const recorder = new ArmyRecorder();
  for (const [t, x, value = 100] of reports)
    recorder.record({ t, type: "forces", player: "a", groups: [{ at: [x, 0], value, units: 1 }] });
  const projection = new Projection({ width: 100, height: 100, ...map });
  return new Markers(recorder.armies, projection, clockOf({ ticksPerSecond: 10 }));
}

const xAt = (armies, t, glideTick = t) => armies.markersAt(t, glideTick)[0].trail[0][0];

// biome-ignore format: one march to a line
const MARCH = [[0, 10], [10, 14], [20, 22], [90, 30]];

test("an army glides to its last report in the time that a report takes", () => {
  expect([10, 15, 20, 25, 30].map((t) => xAt(armiesOf(MARCH), t))).toEqual([10, 12, 14, 18, 22]);
});

test("a halt in which nothing was reported does not slow the next glide", () => {
  expect([89, 95, 100].map((t) => xAt(armiesOf(MARCH), t))).toEqual([22, 26, 30]);
});

test("while the match is paused, an army goes on to its last report and no further", () => {
  const armies = armiesOf(MARCH);
  expect(armies.arrivalAt(12)).toBe(20);
  expect([20, 29].map((glideTick) => xAt(armies, 12, glideTick))).toEqual([14, 14]);
});

test("a trail has a point for each second, and is unbroken at a seam", () => {
  // biome-ignore format: one march to a line
  const armies = armiesOf([[0, 94], [10, 98], [20, 2]], { wrapX: true });
  const [{ trail }] = armies.markersAt(30, 30);
  expect(trail.slice(0, 4).map(([x]) => x)).toEqual([2, -2, -6, -6]);
});

test("the armies at any time do not depend on later reports", () => {
  const report = fc.tuple(fc.nat(200), fc.nat(99), fc.nat(5000));
  fc.assert(
    fc.property(fc.array(report), fc.nat(200), (unsorted, t) => {
      const all = unsorted.sort(([a], [b]) => a - b);
      const [whole, early] = [armiesOf(all), armiesOf(all.filter(([since]) => since <= t))];
      expect(whole.arrivalAt(t)).toBe(early.arrivalAt(t));
      for (const tick of [t, early.arrivalAt(t)])
        expect(whole.markersAt(t, tick)).toEqual(early.markersAt(t, tick));
    }),
  );
});
