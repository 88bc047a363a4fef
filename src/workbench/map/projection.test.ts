import { expect, test } from "vitest";
import { Projection } from "./projection.js";

const screen = { width: 400, height: 200 };

test("where y grows upwards, the frame and the places are turned over together", () => {
  const projection = new Projection({ width: 100, height: 100, yAxis: "up", frame: [10, 20, 50, 80] });
  expect(projection.frame).toEqual({ left: 10, top: -80, width: 40, height: 60 });
  expect(projection.place([10, 80])).toEqual([10, -80]);
});

test("a frame that is empty gives way to the whole map", () => {
  expect(new Projection({ width: 9, height: 5, frame: [4, 4, 2, 2] }).frame).toMatchObject({
    width: 9,
    height: 5,
  });
});

test("a wrapped map is drawn once more for each seam in view", () => {
  const projection = new Projection({ width: 100, height: 50, wrapX: true });
  const shifts = (x) => projection.copies({ x, y: 25, scale: 10 }, screen).map(([dx]) => dx);
  expect(shifts(50)).toEqual([0]);
  expect(shifts(95)).toEqual([0, 100]);
  expect(shifts(-195)).toEqual([-300, -200]);
});

test("a sliver of a wrapped map is not repeated without end", () => {
  const projection = new Projection({ width: 0.001, height: 1e6, wrapX: true });
  expect(projection.copies(projection.overview(screen), screen).length).toBeLessThan(10);
});
