import { expect, test } from "vitest";
import { cameraAt } from "./playback.js";

const shot = (start, path, more = {}) => ({
  start,
  path,
  viewport: [28, 20],
  caption: `from ${start}`,
  earlierCaptions: [],
  mode: "park",
  ...more,
});
const shots = [
  shot(
    0,
    [
      [0, 96, 10, 1],
      [4, 4, 30, 1],
    ],
    { earlierCaptions: [[2, "first"]] },
  ),
  shot(10, [[10, 50, 50, 0.5]]),
];

test("the camera moves straight between keyframes, the short way across a wrap", () => {
  expect(cameraAt(shots, 1).at).toEqual([73, 15]);
  expect(cameraAt(shots, 3, { width: 100, height: 100, wrapX: true }).at).toEqual([2, 25]);
});

test("it holds the last keyframe until the cut, and stands still outside the match", () => {
  expect([-5, 9.9, 10, 1e9].map((t) => cameraAt(shots, t).at)).toEqual([
    [96, 10],
    [4, 30],
    [50, 50],
    [50, 50],
  ]);
  expect(cameraAt(shots, 10).size).toEqual([56, 40]);
  expect(cameraAt([], 0)).toBeUndefined();
});

test("each caption has its time", () => {
  expect([1.9, 2].map((t) => cameraAt(shots, t).caption)).toEqual(["first", "from 0"]);
});
