import { expect, test } from "vitest";
import { gzippedSize, IMPORT_PATHS } from "../bench/sizes.js";

/** In kB, minified and gzipped. */
const BUDGETS = {
  warscore: 105,
  "warscore/standings": 42,
  "warscore/battles": 28,
  "warscore/influence": 28,
  "warscore/odds": 38,
  "warscore/director": 60,
  "warscore/formats": 184,
};

test("every import path has a budget", () => {
  expect(Object.keys(BUDGETS).sort()).toEqual([...IMPORT_PATHS].sort());
});

test.each(Object.entries(BUDGETS))("%s is within %d kB", (path, kilobytes) => {
  expect(gzippedSize(path)).toBeLessThanOrEqual(1000 * kilobytes);
});
