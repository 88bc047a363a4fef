import { expect, test } from "vitest";
import { clockOf } from "../model/clock.js";
import { clipsOf, parseSeconds, spansOf } from "./video-sync.js";

const clock = clockOf({ ticksPerSecond: 10 });
const points = (...pairs) => pairs.map(([t, videoSeconds]) => ({ t, videoSeconds }));
const spans = (...args) => spansOf(...args).map(({ startSeconds, endSeconds }) => [startSeconds, endSeconds]);

test("times are read as seconds, minutes and hours", () => {
  expect(["90", "1:30", "75:00", "1:02:03.5"].map(parseSeconds)).toEqual([90, 90, 4500, 3723.5]);
  expect(
    ["", "1:5", "1:60", "-3", "1e3", "1:2:3:4"].filter((text) => parseSeconds(text) !== undefined),
  ).toEqual([]);
});

test("without a point, the recording starts with the match", () => {
  expect(spans(600, 650, [], clockOf({ ticksPerSecond: 10, start: 500 }))).toEqual([[10, 15]]);
});

test("a point also holds for what comes before it", () => {
  expect(spans(100, 200, points([600, 90]), clock)).toEqual([[40, 50]]);
});

test("a pause within a clip is cut out, whether or not its start is given", () => {
  const expected = [
    [85, 90],
    [200, 205],
  ];
  expect(spans(550, 650, points([0, 30], [600, 200]), clock)).toEqual(expected);
  expect(spans(550, 650, points([600, 90], [600, 200]), clock)).toEqual(expected);
});

test("play that was edited out of the recording is not shown twice", () => {
  expect(spans(450, 650, points([0, 0], [600, 50]), clock)).toEqual([[45, 55]]);
});

test("turns are spread evenly between points", () => {
  const turns = clockOf({ clock: "turns", ticksPerSecond: 2 });
  expect(spans(5, 15, points([0, 0], [10, 100], [20, 500]), turns)).toEqual([[50, 300]]);
});

test("the reel holds only what was recorded, end to end", () => {
  const highlights = [100, 570, 900].map((start) => ({ start, end: start + 50 }));
  expect(clipsOf(highlights, points([600, 0]), clock).map(({ reel }) => reel)).toEqual([
    { startSeconds: 0, endSeconds: 2 },
    { startSeconds: 2, endSeconds: 7 },
  ]);
});
