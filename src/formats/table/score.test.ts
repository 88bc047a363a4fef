import { expect, test } from "vitest";
import { analyze } from "../../index.js";
import { readMatch } from "../../reading/read-match.js";

const finalOf = (text) => analyze(readMatch(new TextEncoder().encode(text))).standings.final;
/** Ada has 3 and Bob 1 in the column, and they are level in gold. */
const scoresWith = (heading) =>
  Object.fromEntries(
    finalOf(`Turn,Player,Gold,${heading}\n1,Ada,5,3\n1,Bob,5,1\n`).map((row) => [row.player, row.score]),
  );

test.each([
  "Score",
  "Points",
  "POINTS",
  "Pts",
  "Total Score",
  "total_score",
  "Final score",
  "Victory Points",
  "Total Victory Points",
  "Total VP",
  "Points Scored",
  "Cumulative Score",
  "totalscore",
  "Score (thousands)",
  "Total",
])("the column %s is the score", (heading) => expect(scoresWith(heading)).toEqual({ Ada: 3, Bob: 1 }));

test("a score of one kind is not the score, if the table has its points", () => {
  expect(finalOf("Turn,Player,Score (military),Points\n1,Ada,1,70\n1,Bob,9,20\n")[0].score).toBe(70);
});

test("a total comes before the score of one turn", () => {
  expect(finalOf("Turn,Player,Points,Total Points\n1,Ada,1,70\n1,Bob,9,20\n")[0]).toMatchObject({
    player: "Ada",
    score: 70,
  });
});

test.each([
  "Military score",
  "Kills",
  "Cities taken",
  "Kills per death",
  "Kill/Death ratio",
  "Enemy losses",
  "Rank points",
])("a share of %s adds to the score", (heading) =>
  expect(scoresWith(heading)).toEqual({ Ada: 50 + 75, Bob: 50 + 25 }),
);

test.each([
  "Rank",
  "Place",
  "Final position",
  "Deaths",
  "Units lost",
  "lostValue",
  "Deaths per kill",
  "Damage taken",
  "Units lost to enemy",
  "Times killed",
  "Rank in league",
  "Finish",
  "Total (deaths)",
  "Points (against)",
])("a share of %s is taken off the score", (heading) =>
  expect(scoresWith(heading)).toEqual({ Ada: 50 - 75, Bob: 50 - 25 }),
);

test.each(["ID", "Player ID", "Slot", "Year"])("the column %s measures nobody", (heading) => {
  expect(scoresWith(heading)).toEqual({ Ada: 50, Bob: 50 });
});

test("one player's deaths are taken off its sum", () => {
  expect(finalOf("Turn,Gold,Deaths\n1,10,4\n")[0].score).toBe(6);
});
