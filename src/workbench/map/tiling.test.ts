import fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "../../model/header.js";
import { Projection } from "./projection.js";
import { Tiling } from "./tiling.js";

/** How often the loops wind round a point. */
function winding(loops, [x, y]) {
  const turn = loops
    .flatMap((loop) => loop.map((from, index) => [from, loop[(index + 1) % loop.length]]))
    .map(([[ax, ay], [bx, by]]) =>
      Math.atan2((ax - x) * (by - y) - (ay - y) * (bx - x), (ax - x) * (bx - x) + (ay - y) * (by - y)),
    )
    .reduce((sum, angle) => sum + angle, 0);
  return Math.abs(Math.round(turn / (2 * Math.PI)));
}

const maps = fc.record({
  width: fc.integer({ min: 1, max: 7 }),
  height: fc.constantFrom(2, 4, 6),
  grid: fc.constantFrom(...GRIDS),
  wrapX: fc.boolean(),
  wrapY: fc.boolean(),
  yAxis: fc.constantFrom("up", "down"),
});

test("a plot's place lies within its owner's outline and no other, on every grid", () => {
  fc.assert(
    fc.property(maps, fc.array(fc.nat(2), { minLength: 42, maxLength: 42 }), (map, drawn) => {
      const owners = drawn.slice(0, map.width * map.height);
      const projection = new Projection(map);
      const tiling = new Tiling(projection, { columns: map.width, rows: map.height }, [1, 1]);
      const outlines = tiling.outlines(new Map([...owners.entries()].filter(([, owner]) => owner > 0)));
      for (const [plot, owner] of owners.entries()) {
        const place = projection.place([plot % map.width, Math.floor(plot / map.width)]);
        for (const [kind, loops] of outlines) expect(winding(loops, place)).toBe(kind === owner ? 1 : 0);
      }
    }),
  );
});

test("land that runs round a wrapped map has no border at the seam", () => {
  const projection = new Projection({ width: 8, height: 1, grid: "square", wrapX: true });
  const tiling = new Tiling(projection, { columns: 8, rows: 1 }, [1, 1]);
  const [loop, ...others] = tiling
    .outlines(new Map([0, 1, 2, 3, 4, 5, 6, 7].map((plot) => [plot, "a"])))
    .get("a");
  const ends = loop.filter(([x], index) => x === loop.at(index - 1)[0]).map(([x]) => x);
  expect(others).toEqual([]);
  expect(ends.sort((a, b) => a - b)).toEqual([-4.5, 11.5]);
});

test("without a grid, a plot's middle is half a plot from its corner", () => {
  const projection = new Projection({ width: 100, height: 50, yAxis: "up" });
  expect(new Tiling(projection, { columns: 25, rows: 13 }, [4, 4]).middle(2, 1)).toEqual([10, -6]);
});
