import fc from "fast-check";
import { expect, test } from "vitest";
import { bestClips } from "./best-clips.js";

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Tries every way to begin a clip at a beat and to end it at any step. */
function bruteForce(steps, worths, limits, earliest = -Infinity, left = limits.budget) {
  let best = 0;
  for (const from of steps.filter((step) => step >= earliest)) {
    for (let length = Math.max(limits.minClip, limits.padding + 1); length <= left; length++) {
      const held = sum(
        worths.filter((_, i) => steps[i] >= from && steps[i] < from + length - limits.padding),
      );
      best = Math.max(
        best,
        held + bruteForce(steps, worths, limits, from + length + limits.minGap, left - length),
      );
      if (length >= limits.maxClip) break;
    }
  }
  return best;
}

test("two middling fights beat the densest one when both fit only without it", () => {
  const limits = { budget: 10, minClip: 5, maxClip: 90, minGap: 0, padding: 4 };
  expect(bestClips([0, 2, 50, 90], [5, 4, 6, 6], limits)).toEqual([
    [2, 2, 5],
    [3, 3, 5],
  ]);
});

test("a lull is sat through when that costs less than another lead-in", () => {
  expect(bestClips([0, 3], [1, 1], { budget: 8, minClip: 5, maxClip: 90, minGap: 0, padding: 4 })).toEqual([
    [0, 1, 8],
  ]);
});

test("a long lull is cut, even with length to spare", () => {
  expect(
    bestClips([0, 30], [0.1, 0.2], { budget: 90, minClip: 5, maxClip: 90, minGap: 0, padding: 4 }),
  ).toEqual([
    [0, 0, 5],
    [1, 1, 5],
  ]);
});

test("the clips keep every limit, and no other choice holds more", () => {
  const beats = fc.array(fc.tuple(fc.integer({ min: 1, max: 7 }), fc.nat(20)), { maxLength: 8 });
  const anyLimits = fc.record({
    budget: fc.nat(16),
    minClip: fc.integer({ min: 1, max: 6 }),
    minGap: fc.nat(3),
    padding: fc.nat(3),
    maxClip: fc.nat(16),
  });
  fc.assert(
    fc.property(beats, anyLimits, (pairs, limits) => {
      const steps = pairs.map((_, i) => sum(pairs.slice(0, i + 1).map(([gap]) => gap)));
      const worths = pairs.map(([, worth]) => worth);
      const clips = bestClips(steps, worths, limits);
      expect(sum(clips.map(([, , length]) => length))).toBeLessThanOrEqual(limits.budget);
      let earliest = -Infinity;
      for (const [first, last, length] of clips) {
        expect(length).toBeGreaterThanOrEqual(
          Math.max(limits.minClip, steps[last] - steps[first] + 1 + limits.padding),
        );
        expect(length).toBeLessThanOrEqual(Math.max(limits.maxClip, limits.minClip, limits.padding + 1));
        expect(steps[first]).toBeGreaterThanOrEqual(earliest);
        earliest = steps[first] + length + limits.minGap;
      }
      const held = sum(clips.flatMap(([first, last]) => worths.slice(first, last + 1)));
      expect(held).toBe(bruteForce(steps, worths, limits));
    }),
    { numRuns: 400 },
  );
});
