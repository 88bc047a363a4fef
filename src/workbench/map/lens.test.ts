import { expect, test } from "vitest";
import { Lens } from "./lens.js";
import { Projection } from "./projection.js";

test("on an iso-hex map the director's view is measured on the plane, where rows are half a plot apart", () => {
  const lens = new Lens(new Projection({ width: 40, height: 80, grid: "iso-hex" }));
  const scaleFor = (size) => {
    lens.glide({ width: 1000, height: 1000 }, { at: [20, 40], size }, Infinity);
    return lens.view.scale;
  };
  // The view fills 860 of the 1,000 pixels. Columns are the root of 3 apart.
  expect(scaleFor([1, 20])).toBeCloseTo(860 / 10);
  expect(scaleFor([10, 1])).toBeCloseTo(860 / (10 * Math.sqrt(3)));
});
