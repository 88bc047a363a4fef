import { expect, test } from "vitest";
import { gzippedSize, IMPORT_PATHS } from "../bench/sizes.js";

/** In kB, minified and gzipped. */
const BUDGETS = {
  warscore: 129,
  "warscore/standings": 46,
  "warscore/battles": 32,
  "warscore/influence": 31,
  "warscore/odds": 43,
  "warscore/director": 70,
  "warscore/formats": 203,
};

test("every import path has a budget", () => {
  expect(Object.keys(BUDGETS).sort()).toEqual([...IMPORT_PATHS].sort());
});

test.each(Object.entries(BUDGETS))("%s is within %d kB", (path, kilobytes) => {
  expect(gzippedSize(path)).toBeLessThanOrEqual(1000 * kilobytes);
});
