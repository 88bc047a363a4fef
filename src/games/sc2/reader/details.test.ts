import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFileTime } from "./details.js";

test("a file time is the date that Date makes of it", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: Date.UTC(2001, 0) / 1000, max: Date.UTC(2100, 0) / 1000 - 1 }),
      (seconds) => {
        const expected = new Date(seconds * 1000).toISOString().replace(".000", "");
        expect(formatFileTime((seconds + 11_644_473_600.5) * 1e7)).toBe(expected);
      },
    ),
  );
});

test("a time that cannot be true is left out", () => {
  expect([0, -1, 1e19].map(formatFileTime)).toEqual([undefined, undefined, undefined]);
});
