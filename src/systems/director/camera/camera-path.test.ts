import { expect, test } from "vitest";
import { film, kill, staged } from "../../../testing/director.js";

const marching = (step) => Array.from({ length: 20 }, (_, i) => kill(10 + i, [40 + step * i, 100]));
const ofFight = (shots) => shots.filter(({ score }) => score);

test("drift within the dead zone moves nothing", () => {
  const [shot] = ofFight(film(marching(0.1), 40));
  expect(shot.path).toEqual([[10.5, 40, 100, 1]]);
});

test("a moving fight is followed by pans no faster than panSpeed", () => {
  const shots = ofFight(film(marching(3), 40, { camera: { panSpeed: 0.1 } }));
  const speeds = shots.flatMap(({ path }) =>
    path.slice(1).map(([t, x], i) => (x - path[i][1]) / (t - path[i][0])),
  );
  expect(Math.max(...speeds)).toBeCloseTo(2.8, 1);
});

test("a near target is panned to, and a far one cut to", () => {
  const transitionTo = (x) =>
    ofFight(film([kill(10, [40, 100]), kill(21, [x, 100])], 30, { story: { aftermathSeconds: 9 } }))[1]
      .transition;
  expect([transitionTo(65), transitionTo(70)]).toEqual(["pan", "cut"]);
});

test("with reduced motion the camera only ever cuts, and keeps up", () => {
  const shots = film(marching(3), 40, { camera: { reducedMotion: true } });
  expect(shots.every(({ path, transition }) => path.length === 1 && transition === "cut")).toBe(true);
  expect(Math.abs(ofFight(shots).at(-1).path[0][1] - 97)).toBeLessThan(14);
});

test("the view stays on the map, except across a wrap, and is measured in plots", () => {
  const corner = (map) => staged([kill(10, [1, 1])], {}, { map }).until(12);
  expect(corner({ width: 200, height: 200 }).at).toEqual([14, 10]);
  expect(corner({ width: 200, height: 12, wrapX: true }).at).toEqual([1, 6]);
  expect(corner({ width: 2560, height: 2560 })).toMatchObject({ at: [140, 100], size: [280, 200] });
});
