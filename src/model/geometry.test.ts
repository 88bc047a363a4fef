import fc from "fast-check";
import { expect, test } from "vitest";
import { neighbours, plotDistance } from "../testing/plots.js";
import { Geometry } from "./geometry.js";
import { GRIDS } from "./header.js";

const geometry = (grid, more = {}) => new Geometry({ width: 20, height: 32, grid, ...more });
const sorted = (points) => points.map(String).sort();

test("distances and midpoints take the short way across a wrapped edge", () => {
  const world = geometry("square", { wrapX: true });
  expect(world.distance([19, 0], [2, 4])).toBe(5);
  expect(world.between([18, 0], [4, 10], 0.5)).toEqual([1, 5]);
  expect(geometry("square").distance([19, 0], [2, 0])).toBe(17);
});

test("on squares a diagonal step is 1, a knight's move 2, and radius 2 has 21 plots", () => {
  const flat = geometry("square");
  expect(
    [
      [6, 6],
      [7, 6],
      [7, 7],
    ].map(([x, y]) => plotDistance(flat, [5, 5], [x, y])),
  ).toEqual([1, 2, 3]);
  expect(flat.offsets(2, 0)).toHaveLength(21);
  expect(geometry("iso").offsets(2, 1)).toHaveLength(21);
  expect(geometry("hex").offsets(2, 1)).toHaveLength(19);
});

test("each grid has its own neighbours", () => {
  const diagonals = [
    [5, 3],
    [4, 3],
    [5, 5],
    [4, 5],
  ];
  const [across, upDown] = [
    [
      [4, 4],
      [6, 4],
    ],
    [
      [5, 2],
      [5, 6],
    ],
  ];
  expect(sorted(neighbours(geometry("hex"), [5, 4]))).toEqual(sorted([...diagonals, ...across]));
  expect(sorted(neighbours(geometry("iso-hex"), [5, 4]))).toEqual(sorted([...diagonals, ...upDown]));
  expect(sorted(neighbours(geometry("iso"), [5, 4]))).toEqual(sorted([...diagonals, ...across, ...upDown]));
  expect(sorted(neighbours(geometry("square"), [0, 0]))).toEqual(["0,1", "1,0", "1,1"]);
});

test.each(["hex", "iso-hex"])("on a wrapped %s map, plot distance counts the steps of a search", (grid) => {
  const world = geometry(grid, { width: 7, height: 10, wrapX: true, wrapY: true });
  const steps = new Map([["6,9", 0]]);
  for (const [key, count] of steps) {
    const [x, y] = key.split(",").map(Number);
    expect(plotDistance(world, [6, 9], [x, y])).toBe(count);
    for (const next of neighbours(world, [x, y])) {
      expect(world.distance([x, y], next)).toBeCloseTo(1, 12);
      if (!steps.has(String(next))) steps.set(String(next), count + 1);
    }
  }
  expect(steps.size).toBe(70);
});

test("any place comes back from the plane where it was", () => {
  const eighths = (most) => fc.nat(8 * most - 1).map((n) => n / 8);
  fc.assert(
    fc.property(fc.constantFrom(...GRIDS), fc.boolean(), eighths(20), eighths(32), (grid, wraps, x, y) => {
      const world = geometry(grid, { wrapX: wraps, wrapY: wraps });
      expect(world.distance(world.toMap(...world.toPlane([x, y])), [x, y])).toBeLessThan(1e-9);
    }),
  );
});
