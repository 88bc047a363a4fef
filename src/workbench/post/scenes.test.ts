import { expect, test } from "vitest";
import { Projection } from "../map/projection.js";
import { cameraOn, reelScenes, timelapseScenes } from "./scenes.js";

const clip = (start, peak, end, caption) => ({ start, peak, end, caption, neutralCaption: "A clash" });
const brief = (scenes) => scenes.map(({ start, end, seconds, caption }) => [start, end, seconds, caption]);
const MATCH = {
  start: 0,
  end: 6000,
  ticksPerSecond: 10,
  highlights: [],
  opening: "Ada vs Bo",
  closing: "Ada won",
};

test("a clip plays in real time, and tells its outcome only on its last moment", () => {
  const long = "x".repeat(75);
  expect(brief(reelScenes([clip(100, 130, 160, "Ada wins"), clip(300, 310, 400, long)], 10))).toEqual([
    [100, 160, 6, "A clash"],
    [160, 160, 2, "Ada wins"],
    [300, 400, 10, "A clash"],
    [400, 400, 3, long],
  ]);
});

test("a timelapse takes 30 seconds and stands on the result, but is never slower than the match", () => {
  expect(brief(timelapseScenes(MATCH))).toEqual([
    [0, 6000, 30, "Ada vs Bo"],
    [6000, 6000, 4, "Ada won"],
  ]);
  expect(timelapseScenes({ ...MATCH, end: 120 })[0].seconds).toBe(12);
});

test("a timelapse tells of a highlight once it is over, with its time, and slows until that is read", () => {
  const highlights = [
    clip(900, 950, 1000, "Ur falls"),
    clip(1100, 1150, 1200, "Kish falls"),
    clip(5900, 6000, 6000, "Ada wins"),
  ];
  const scenes = timelapseScenes({ ...MATCH, highlights });
  expect(brief(scenes)).toEqual([
    [0, 1000, 5, "Ada vs Bo"],
    [1000, 1200, 2, "Ur falls"],
    [1200, 6000, 24, "Kish falls"],
    [6000, 6000, 4, "Ada won"],
  ]);
  expect(scenes.map(({ dated }) => dated)).toEqual([undefined, 950, 1150, undefined]);
});

test("a clip's camera leaves the director's when that looks elsewhere", () => {
  const projection = new Projection({ width: 100, height: 100, grid: "square", wrapX: true });
  const placeOf = (at, looksAt) => cameraOn(at, { at: looksAt, size: [20, 10] }, projection).at;
  expect(placeOf([50, 50], [55, 52])).toEqual([55, 52]);
  expect(placeOf([50, 50], [50, 56])).toEqual([50, 50]);
  expect(placeOf([2, 50], [98, 50])).toEqual([98, 50]);
});
