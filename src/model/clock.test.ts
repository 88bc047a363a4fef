import { expect, test } from "vitest";
import { clockOf, formatTime } from "./clock.js";

test("a tick reads as the game's clock would show it", () => {
  const faster = clockOf({ ticksPerSecond: 22.4 });
  expect([0, 1343, 1344, 83_440].map((t) => formatTime(t, faster))).toEqual([
    "0:00",
    "0:59",
    "1:00",
    "1:02:05",
  ]);
  expect(formatTime(1065, clockOf({ start: 1000 }))).toBe("1:05");
  expect(formatTime(88.5, clockOf({ clock: "turns", ticksPerSecond: 4 }))).toBe("turn 88");
});
