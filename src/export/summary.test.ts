import { expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
import { formatSummary } from "./summary.js";

const duel = [{ id: "Ada" }, { id: "Bo" }];
const scores = (t, all) =>
  Object.entries(all).map(([player, x]) => ({ t, type: "stats", player, values: { x } }));
const end = (t, ...winners) => ({ t, type: "end", winners });
const summaryOf = (events, { players = duel, parts = { x: "optional(x)" }, calendar = undefined } = {}) =>
  formatSummary(
    analyze({ header: { warscore: 1, clock: "turns", players, calendar }, events }, { standings: { parts } }),
  );
const comeback = [...scores(1, { Ada: 5, Bo: 1 }), ...scores(4, { Bo: 9 }), ...scores(8, { Bo: 10 })];

test("a lead is for good only once the game is over", () => {
  expect(summaryOf(comeback)).toContain("No result is recorded. Bo has led since turn 4.\n");
  expect(summaryOf([...comeback, end(9, "Bo")])).toContain("Bo took the lead for good on turn 4.\n");
  expect(summaryOf([...comeback, end(9, "Ada")])).toContain("Ada beat Bo on turn 9, though Bo led on score.");
  expect(summaryOf([...comeback, ...scores(8, { Ada: 9.8 }), end(9, "Ada")])).toContain(
    "Ada beat Bo on turn 9.\n",
  );
});

test("nobody has the lead to itself in a game that stands level", () => {
  expect(summaryOf([...comeback, ...scores(9, { Ada: 10 })])).toContain("No result is recorded.\n\n");
});

test("a team leads by its total, though the best player is on the other side", () => {
  const players = [{ id: "Ada", team: "n" }, { id: "Bo", team: "n" }, { id: "Cy" }];
  const events = [...scores(1, { Ada: 3, Bo: 4, Cy: 5 }), ...scores(6, { Ada: 4 })];
  expect(summaryOf(events, { players })).toContain("Ada and Bo have led since turn 1.");
});

test("a match without scores lists its players, and no noughts", () => {
  expect(summaryOf([end(9, "Bo")])).toContain("Players\n  Ada\n  Bo   winner\n");
});

test("parts that do not fit are summed in one column, so that a row still adds up", () => {
  const parts = Object.fromEntries([..."abcdefghi"].map((name) => [name, "1"]));
  expect(summaryOf([], { parts })).toMatch(/g +2 more\n +1 +Ada +9( +1){7} +2\n/);
});

test("a calendar dates the turns", () => {
  const calendar = { startYear: 1900, steps: [{ turns: 1, months: 12 }] };
  expect(summaryOf([...comeback, end(9, "Bo")], { calendar })).toContain(
    "(turns 0 to 9, 1900 AD to 1909 AD)\nBo beat Ada on turn 9 (1909 AD).\nBo took the lead for good on turn 4 (1904 AD).",
  );
});

test("small scores keep enough decimals to be told apart", () => {
  expect(summaryOf(scores(1, { Ada: 0.0042, Bo: 0.0031 }))).toMatch(/Ada +0\.0042 .*\n.*Bo +0\.0031 /);
});

test("of hundreds of players the top and the winner are listed, and the rest are counted", () => {
  const players = Array.from({ length: 300 }, (_, seat) => ({ id: `p${seat}` }));
  const out = players
    .slice(200)
    .map(({ id }) => ({ t: 2, type: "player", change: "eliminated", player: id }));
  const all = Object.fromEntries(players.map(({ id }, seat) => [id, 300 - seat]));
  expect(summaryOf([...scores(1, all), ...out, end(9, "p50")], { players })).toMatch(
    /12 +p11 .*\n +51 +p50 .*winner\n {2}and 287 more players, 100 of them eliminated\n/,
  );
});

test("of players level on score, whoever lasted longer is listed first", () => {
  const players = ["Ada", "Bo", "Cy"].map((id) => ({ id }));
  const out = (t, player) => ({ t, type: "player", change: "eliminated", player });
  expect(summaryOf([...scores(1, { Cy: 5 }), out(2, "Ada"), out(3, "Bo")], { players })).toMatch(
    /1 +Cy .*\n +2 +Bo .*\n +3 +Ada /,
  );
});

test("a war says whose it was, and is no conquest if no ground was taken", () => {
  const kill = (t, owner) => ({ t, type: "death", owner, value: 5, killer: { player: "Bo" } });
  const events = [
    kill(1, "Ada"),
    kill(2, "Cy"),
    kill(3, "Cy"),
    { t: 3, type: "player", change: "eliminated", player: "Cy" },
  ];
  const summary = summaryOf(events, { players: [...duel, { id: "Cy" }] });
  // Without a score, nobody leads.
  expect(summary).toContain("No result is recorded.\n");
  expect(summary).toContain(
    "2 wars\n  turn 1    Bo got the better of Ada, losing 0 in value against 5\n  turn 2-3  Bo got the better of Cy, losing 0 in value against 10\n",
  );
});

test("a team is beaten whole, though the game names only some of its players", () => {
  const players = [{ id: "Ada" }, { id: "Bo", team: "s" }, { id: "Cy", team: "s" }];
  const ending = (...losers) => summaryOf([...comeback, { ...end(9, "Ada"), losers }], { players });
  expect(ending("Bo")).toContain("Ada beat Bo and Cy on turn 9,");
});

test("a team keeps its one name when the player that it is named after is out", () => {
  const players = ["Ada", "Bo", "Cy", "Di", "Ed"].map((id, index) => ({ id, team: index < 3 ? "n" : "s" }));
  const events = [
    ...scores(1, { Ada: 1, Bo: 1, Di: 9 }),
    { t: 2, type: "player", change: "eliminated", player: "Ada" },
    ...scores(4, { Bo: 20 }),
    end(9, "Bo", "Cy"),
  ];
  const summary = summaryOf(events, { players });
  expect(summary).toContain("Ada's team beat Di and Ed on turn 9.");
  expect(summary).toContain("Ada's team took the lead for good on turn 4.");
});

test("a game's own score has one column", () => {
  const events = [{ t: 1, type: "stats", player: "Ada", values: { score: 7 } }];
  expect(summaryOf(events, { parts: { score: "optional(score)" } })).toMatch(/player +score\n +1 +Ada +7\n/);
});
