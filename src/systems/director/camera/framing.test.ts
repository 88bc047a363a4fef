import { expect, test } from "vitest";
import { Geometry } from "../../../model/geometry.js";
import { frame } from "./framing.js";
import { Screen } from "../screen.js";

const screenOf = (map) => new Screen(new Geometry({ width: 200, height: 200, ...map }), [28, 20]);
const row = (...spots) => spots.map(([x, heat]) => ({ x, y: 50, heat }));

test("losses that fit in view are framed on their weighted centre", () => {
  const spots = row([50, 3], [58, 1]);
  expect(frame(screenOf(), spots, spots[0])).toEqual({ x: 52, y: 50, heat: 4 });
});

test("the centre gives way to keep a lesser loss in view", () => {
  const spots = row([50, 9], [70, 1]);
  const { x, heat } = frame(screenOf(), spots, spots[0]);
  expect(heat).toBe(10);
  expect(70 - x).toBeLessThan(14);
});

test("of two fronts that do not both fit, the hotter is framed", () => {
  const spots = row([50, 5], [32, 1], [68, 4]);
  expect(frame(screenOf(), spots, spots[0])).toMatchObject({ x: expect.closeTo(58), heat: 9 });
});

test("a fight across a wrapped edge is one fight", () => {
  const spots = row([198, 1], [2, 1]);
  expect(frame(screenOf({ wrapX: true }), spots, spots[0]).x).toBeCloseTo(200);
});

test("the view leans towards the armies, but never off the losses", () => {
  const spots = row([50, 1]);
  const leaning = (x) => frame(screenOf(), spots, spots[0], { x, y: 50 }).x;
  expect(leaning(60)).toBeGreaterThan(52);
  expect(leaning(140)).toBeLessThan(64);
});
