import { expect, test } from "vitest";
import { gzippedSize } from "../bench/sizes.js";

test("the whole engine, without formats, is under 60 kB gzipped", () => {
  expect(gzippedSize("warscore")).toBeLessThan(60_000);
});
