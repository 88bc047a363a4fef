import { expect, test } from "vitest";
import { turnsThrough } from "./milestones.js";

const row = (turn, population) => ({ turn, population, income: "", military: "", research: "" });

test("curves run straight between milestones, in the order of their turns", () => {
  const turns = turnsThrough([row("5", "40"), row("", "7"), row("2", "10")]);
  expect(turns.map(({ turn, population }) => `${turn}:${population}`)).toEqual([
    "2:10",
    "3:20",
    "4:30",
    "5:40",
  ]);
});

test("a turn given twice, a turn out of range and a negative value are refused", () => {
  expect(() => turnsThrough([row("2", "1"), row("2", "3")])).toThrow("Turn 2 is given twice.");
  expect(() => turnsThrough([row("1", "1"), row("1e9", "3")])).toThrow("from 1 to 20000");
  expect(() => turnsThrough([row("3", "-1")])).toThrow("On turn 3, population is -1");
});
