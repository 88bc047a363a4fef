import fc from "fast-check";
import { expect, test } from "vitest";
import { rowOf } from "../testing/batch-rows.js";
import { CSV_HEADING, csvUnder } from "./row-text.js";
import { summarise } from "./summary.js";
import { formatSummary } from "./summary-text.js";
import { RowIndex } from "./row-index.js";

function summaryOf(rows, passedOver = 0) {
  const index = new RowIndex();
  for (const row of rows) index.add(row);
  return summarise(rows, index.originals(), passedOver);
}
const fight = (value, more) => ({
  start: 65,
  end: 70,
  at: [1, 2],
  value,
  sides: [["Ada"], ["Bob"]],
  ...more,
});
const leading = (...ids) => ids.map((players, i) => ({ percent: [25, 50][i], players }));

function changing(row, ...changes) {
  const players = row.match.players.map((player, i) => ({ ...player, ...changes[i] }));
  return { ...row, match: { ...row.match, players } };
}

const unknown = { result: "unknown" };
const rows = [
  changing(rowOf("a", { bestBattles: [fight(30)], leaders: leading(["1"], ["0"]) }), { battlesWon: 2 }),
  // The loser's own recording of "a": first by name and longer, but without the result.
  changing(rowOf("0", { id: "a", end: 200, bestBattles: [fight(29)] }), unknown, unknown),
  rowOf(
    "b",
    {
      bestBattles: [fight(50, { sides: [["Bob"], ["__proto__"]], draw: true })],
      leaders: leading([], ["0"]),
    },
    ["Bob", "__proto__"],
  ),
  { file: "c", ok: false, error: { code: "x", message: "Cut short." } },
];

test("the summary counts each match once, by the copy that tells its result", () => {
  expect(
    formatSummary(summaryOf(rows, 2)),
  ).toBe(`4 rows: 2 matches, 1 copy and 1 failure. Passed over 2 files of other kinds.

Failures
  c: Cut short.

Players
  Player     Games  Wins  Draws  Battles won  Placings
  Ada            1     1      0            2  1st ×1
  Bob            2     1      0            0  1st ×1, 2nd ×1
  __proto__      1     0      0            0  2nd ×1

Best fights
  Destroyed  Result                   Starts  File
         50  Bob drew with __proto__  1:05    b
         30  Ada beat Bob             1:05    a

How often the leader went on to win
  Played  Games  Won  Share
  25%         1    0  0%
  50%         2    2  100%
`);
});

test("the order of rows has no say", () => {
  const shuffled = fc.shuffledSubarray(rows, { minLength: rows.length });
  fc.assert(fc.property(shuffled, (order) => void expect(summaryOf(order)).toEqual(summaryOf(rows))));
});

test("an account is one player under its latest name, and a namesake is another", () => {
  const summary = summaryOf([
    changing(rowOf("new", { playedAt: "2021" }, ["Ada"]), { account: "7" }),
    changing(rowOf("old", { playedAt: "2020" }, ["Zed"]), { account: "7" }),
    rowOf("other", {}, ["Ada"]),
  ]);
  expect(summary.players.map(({ name, label, games }) => [name, label, games])).toEqual([
    ["Ada", "Ada (7)", 2],
    ["Ada", "Ada (no account)", 1],
  ]);
  expect(formatSummary(summary)).toContain("Ada has several accounts, with a row for each.");
});

test("a match without a winner says nothing of its leader", () => {
  const undecided = changing(rowOf("a", { leaders: leading(["0"]) }), unknown, unknown);
  expect(summaryOf([undecided]).leaders).toEqual([{ percent: 25, games: 0, wins: 0 }]);
});

test("each game has its own ten best fights", () => {
  const dear = Array.from({ length: 12 }, (_, i) =>
    rowOf(`d${i}`, { game: "dear", bestBattles: [fight(100 + i)] }),
  );
  const { bestBattles } = summaryOf([rowOf("x", { game: "plain", bestBattles: [fight(3)] }), ...dear]);
  expect(bestBattles.map(({ value }) => value)).toEqual([
    111, 110, 109, 108, 107, 106, 105, 104, 103, 102, 3,
  ]);
});

test("the five matches with the most drama, and the greatest comebacks, are those to watch", () => {
  const dramas = [0.2, 1.5, 0.9, 0, 0.4, 0.3, 0.7];
  const comebacks = { 0: 0.05, 2: 0.3 };
  const judged = dramas.map((drama, index) => rowOf(`${index}`, { drama, comeback: comebacks[index] }));
  const summary = summaryOf([...judged, rowOf("without odds")]);
  expect(summary.toWatch.drama.map(({ file }) => file)).toEqual(["1", "2", "6", "4", "5"]);
  expect(summary.toWatch.comebacks.map(({ file }) => file)).toEqual(["0", "2"]);
  expect(formatSummary(summary)).toMatch(
    /comebacks \(of the 7 matches whose rows have odds\)\n.*\n +0.20 +5% +Ada and Bob +0\n/,
  );
});

test("a draw has a column, in the summary and in a CSV", () => {
  const row = changing(rowOf("a"), { result: "tie" }, { result: "tie", place: 1 });
  expect(formatSummary(summaryOf([row]))).toMatch(/Wins +Draws.*\n +Ada +1 +0 +1 /);
  expect(CSV_HEADING).toMatch(/,json,drawn\s+$/);
  expect(csvUnder(CSV_HEADING).format(row)).toMatch(/,Ada \| Bob\s+$/);
});

test("a team-mate has only the result that its row gives", () => {
  const row = changing(rowOf("a"), { team: "n" }, { team: "n" });
  expect(summaryOf([row]).players.map(({ wins }) => wins)).toEqual([1, 0]);
});
