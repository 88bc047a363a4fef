import { expect, test } from "vitest";
import { gzippedSize, IMPORT_PATHS } from "../bench/sizes.js";

/** In kB, minified and gzipped. */
const BUDGETS = {
  warscore: 98,
  "warscore/standings": 42,
  "warscore/battles": 26,
  "warscore/influence": 26,
  "warscore/odds": 39,
  "warscore/director": 54,
  "warscore/formats": 181,
};

test("every import path has a budget", () => {
  expect(Object.keys(BUDGETS).sort()).toEqual([...IMPORT_PATHS].sort());
});

test.each(Object.entries(BUDGETS))("%s is within %d kB", (path, kilobytes) => {
  expect(gzippedSize(path)).toBeLessThanOrEqual(1000 * kilobytes);
});
