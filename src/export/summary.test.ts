import { expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
import { formatSummary } from "./summary.js";

const duel = [{ id: "Ada" }, { id: "Bo" }];
const scores = (t, all) =>
  Object.entries(all).map(([player, x]) => ({ t, type: "stats", player, values: { x } }));
const end = (t, ...winners) => ({ t, type: "end", winners });
const summaryOf = (events, { players = duel, parts = { x: "optional(x)" }, dateOf = undefined } = {}) =>
  formatSummary(
    analyze({ header: { warscore: 1, clock: "turns", players }, events }, { standings: { parts } }),
    dateOf,
  );
const comeback = [...scores(1, { Ada: 5, Bo: 1 }), ...scores(4, { Bo: 9 }), ...scores(8, { Bo: 10 })];

test("a lead is for good only once the game is over", () => {
  expect(summaryOf(comeback)).toContain("Bo leads on turn 8.\nBo has led since turn 4.\n");
  expect(summaryOf([...comeback, end(9, "Bo")])).toContain("Bo took the lead for good on turn 4.\n");
  expect(summaryOf([...comeback, end(9, "Ada")])).toContain(
    "Bo ended ahead in the score, and lost all the same.",
  );
});

test("nobody has the lead to itself in a game that stands level", () => {
  expect(summaryOf([...comeback, ...scores(9, { Ada: 10 })])).toContain("No result is recorded.\n\n");
});

test("a team leads by its total, though the best player is on the other side", () => {
  const players = [{ id: "Ada", team: "n" }, { id: "Bo", team: "n" }, { id: "Cy" }];
  const events = [...scores(1, { Ada: 3, Bo: 4, Cy: 5 }), ...scores(6, { Ada: 4 })];
  expect(summaryOf(events, { players })).toContain(
    "Ada and Bo lead on turn 6.\nAda and Bo have led since turn 1.",
  );
});

test("a match without scores lists its players, and no noughts", () => {
  expect(summaryOf([end(9, "Bo")])).toContain("Players\n  Ada\n  Bo   winner\n");
});

test("parts that do not fit are summed in one column, so that a row still adds up", () => {
  const parts = Object.fromEntries([..."abcdefghi"].map((name) => [name, "1"]));
  expect(summaryOf([], { parts })).toMatch(/g +2 more\n +1 +Ada +9( +1){7} +2\n/);
});

test("a calendar dates the turns", () => {
  const dateOf = (turn) => `${1900 + turn} AD`;
  expect(summaryOf([...comeback, end(9, "Bo")], { dateOf })).toContain(
    "Bo beat Ada on turn 9 (1909 AD).\nBo took the lead for good on turn 4 (1904 AD).",
  );
});

test("small scores keep enough decimals to be told apart", () => {
  expect(summaryOf(scores(1, { Ada: 0.0042, Bo: 0.0031 }))).toMatch(/Ada +0\.0042 .*\n.*Bo +0\.0031 /);
});
