import { expect, test } from "vitest";
import { everyTurn } from "../../games/galciv2/score/every-turn.js";
import { checkedRows, rowsOf } from "./milestones.js";

const row = (turn, population) => ({ turn, population, income: "", military: "", research: "" });
const read = (...rows) => checkedRows(rowsOf(rows));

test.each([
  ["level", "2:10 3:10 4:10 5:40 6:40"],
  ["straight", "2:10 3:20 4:30 5:40 6:40"],
])("curves run %s between the values given, in the order of their turns", (between, wanted) => {
  const turns = everyTurn(
    read(row("5", "40"), row("", "7"), row("3", ""), row("2", "10"), row("6", "")),
    between,
  );
  expect(turns.map(({ turn, population }) => `${turn}:${population}`).join(" ")).toBe(wanted);
});

test("a turn given twice, a turn out of range and a negative value are refused", () => {
  expect(() => read(row("2", "1"), row("2", "3"))).toThrow("Turn 2 is given twice.");
  expect(() => read(row("0", "1"))).toThrow("turn is 0; the model counts whole turns from 1.");
  expect(() => everyTurn(read(row("1", "1"), row("1e6", "3")), "straight")).toThrow("up to turn 20000");
  expect(() => read(row("3", "-1"))).toThrow("In the row of turn 3, population is -1");
  expect(() => read(row("3", "1e99"))).toThrow("In the row of turn 3, population must be at most");
});
