import { expect, test } from "vitest";
import { foldsOf } from "./folds.js";
import { beatsCoin, gradesOf } from "./grades.js";
import { Regression } from "./regression.js";
import { bestScaleOf, bestScalesOf } from "./scales.js";

/** One value for each side, the winner's first. */
const contest = (...values) => ({
  sides: values.length,
  parts: values.map((value, side) => ({ side, column: 0, share: 1, values: Float64Array.of(value) })),
});
const weightOf = (contests, ridge, steps?) =>
  new Regression(contests, Float64Array.of(1), steps).fit(contests, { ridge, steps: 0.8 })[0];
const THREE_OF_FOUR = [contest(1, 0), contest(1, 0), contest(1, 0), contest(0, 1)];

test("a mark that wins three duels of four has odds of 3", () => {
  expect(weightOf(THREE_OF_FOUR, 1e-9)).toBeCloseTo(Math.log(3), 2);
});

test("a mark that wins half of its games of three has odds of 2", () => {
  expect(weightOf([contest(1, 0, 0), contest(0, 1, 0)], 1e-9)).toBeCloseTo(Math.log(2), 2);
});

test("the ridge holds a mark that always wins to where 1 - p = ridge * weight", () => {
  expect(weightOf([contest(1, 0)], 0.25 / Math.log(3))).toBeCloseTo(Math.log(3), 2);
});

test("a value that jumps about gets less weight", () => {
  // A step of 2 has a Hessian of 1, so 0.75 - p = 0.8 * weight.
  expect(weightOf(THREE_OF_FOUR, 1e-9, [contest(2, 0)])).toBeCloseTo(0.2384, 2);
});

test("strengths that say 2 to 1 and win 3 to 1 are scaled up to say so", () => {
  const [won, lost] = [
    [Math.LN2, 0],
    [0, Math.LN2],
  ];
  expect(bestScaleOf([won, won, won, lost]).scale).toBeCloseTo(Math.log2(3), 1);
});

test("a part that is too timid is scaled up, and one that is right is left", () => {
  const [won, lost, even] = [
    [Math.LN2, 0],
    [0, Math.LN2],
    [0, 0],
  ];
  const early = [won, won, won, lost].map((own) => [own, even]);
  const late = [won, won, lost].map((own) => [even, own]);
  const scales = bestScalesOf(
    Array(5000)
      .fill([...early, ...late])
      .flat(),
    1,
  );
  expect(scales).toEqual([expect.closeTo(Math.log2(3), 1), 1]);
});

const forecasts = (...chances) =>
  chances.map((own, match) => ({ match, percent: 50, chances: [own, 1 - own] }));

test("grades are those worked by hand", () => {
  // 75% is stated four times and comes true twice.
  expect(gradesOf(forecasts(0.75, 0.75, 0.25, 0.25))).toMatchObject({
    brier: (1 / 16 + 9 / 16) / 2,
    right: 0.5,
    rightAt: { 50: 0.5 },
    calibrationError: 0.25,
  });
  expect(gradesOf(forecasts(0.5))).toMatchObject({ brier: 0.25, right: 0.5, calibrationError: 0 });
});

test("a gain that luck could give does not beat a coin, however many positions show it", () => {
  const few = forecasts(0.6, 0.6, 0.6, 0.4);
  expect(beatsCoin(Array(20).fill(few).flat())).toBe(false);
  expect(beatsCoin(forecasts(...Array(20).fill([0.6, 0.6, 0.6, 0.4]).flat()))).toBe(true);
});

test("subfolders are left out whole, below any folder that all share", () => {
  expect(foldsOf(["x/a/1", "x/a/deep/2", "x/b/3", "x/4"])).toEqual({ of: [0, 0, 1, 2], subfolders: 3 });
});

test("where one folder holds nearly all, matches are dealt out", () => {
  expect(foldsOf(["a/1", "a/2", "a/3", "a/4", "a/5", "b/6"])).toEqual({
    of: [0, 1, 2, 3, 4, 0],
    subfolders: 0,
  });
});
