import fc from "fast-check";
import { expect, test } from "vitest";
import { dryLandOf } from "./dry-land.js";

test("a plot is dry unless the tile under its corner is water, however the terrain is stretched", () => {
  const side = fc.integer({ min: 1, max: 300 });
  const lakes = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 20 });
  fc.assert(
    fc.property(side, side, side, side, lakes, (width, height, columns, count, wet) => {
      const tiles = Array.from({ length: count }, () => Array(columns).fill("."));
      for (const [x, y] of wet) tiles[y % count][x % columns] = "~";
      const terrain = { legend: { "~": "ocean" }, rows: tiles.map((row) => row.join("")) };
      const isDry = dryLandOf({ width, height, terrain });
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) {
          const tile = tiles[Math.floor((y * count) / height)][Math.floor((x * columns) / width)];
          if (isDry([x, y]) !== (tile === ".")) expect.fail(`wrong at ${x}, ${y}`);
        }
    }),
    { numRuns: 40 },
  );
});
