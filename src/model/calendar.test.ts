import { expect, test } from "vitest";
import { clockOf, formatTime, yearAt } from "./clock.js";
import { checkHeader } from "./header.js";

// Two turns of 40 years reach 20 BC, three of 10 reach 10 AD, and then two turns make a year.
const calendar = {
  startYear: -100,
  steps: [
    { turns: 2, months: 480 },
    { turns: 3, months: 120 },
    { turns: 2, months: 6 },
  ],
};

test.each([
  [-1, "turn -1 (140 BC)"],
  [0, "turn 0 (100 BC)"],
  [2.9, "turn 2 (20 BC)"],
  [4, "turn 4 (1 AD)"],
  [6, "turn 6 (10 AD)"],
  [7, "turn 7 (11 AD)"],
  [105, "turn 105 (60 AD)"],
])("tick %d is %s, wherever the match starts", (t, time) => {
  expect(formatTime(t, clockOf({ clock: "turns", start: -5, calendar }))).toBe(time);
});

test("on a clock of ticks, turns count from the start", () => {
  const clock = clockOf({ start: 1000, ticksPerSecond: 10, ticksPerTurn: 600, calendar });
  expect([1599, 1600].map((t) => formatTime(t, clock))).toEqual(["0:59 (100 BC)", "1:00 (60 BC)"]);
});

test("without a calendar there is no year", () => {
  expect(yearAt(3, clockOf({ clock: "turns" }))).toBeNull();
});

test.each(["gregorian", { season: "spring" }])(
  "a log's own calendar, %j, is passed over as any unknown field is",
  (own) => {
    expect(checkHeader({ warscore: 1, players: [], calendar: own })).toEqual({ warscore: 1, players: [] });
  },
);

test.each([
  [{ steps: calendar.steps }, "calendar.startYear is missing"],
  [{ ...calendar, startYear: 0.5 }, "calendar.startYear is 0.5; it must be a whole number"],
  [{ startYear: 1, steps: [] }, /calendar.steps is .*one item or more/],
  [{ startYear: 1, steps: [{ turns: 0, months: 1 }] }, "calendar.steps.0.turns is 0; it must be at least 1"],
  [
    { startYear: 1, steps: [{ turns: 1, months: -1 }] },
    "calendar.steps.0.months is -1; it must be at least 0",
  ],
])("the calendar %j is refused", (bad, message) => {
  expect(() => checkHeader({ warscore: 1, players: [], calendar: bad })).toThrow(message);
});
