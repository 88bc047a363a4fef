import { expect, test } from "vitest";
import { analyze } from "../engine/analyze.js";
import { diffAnalyses } from "./analysis-diff.js";

const death = (t, owner, player) => ({ t, type: "death", at: [4, 4], owner, killer: { player } });
const log = {
  header: {
    warscore: 1,
    map: { width: 9, height: 9, grid: "square" },
    players: [{ id: "constructor" }, { id: "b" }],
  },
  events: [
    { t: 0, type: "culture", at: [4, 4], player: "b", amount: 5 },
    ...[1, 1, 1, 1, 1, 1, 1].map((t) => death(t, "b", "constructor")),
  ],
};
const scoredBy = (formula) => ({ standings: { parts: { only: formula } } });

test("the same rules change nothing", () => {
  expect(diffAnalyses(analyze(log), analyze(log))).toMatchObject({
    same: true,
    battles: { count: [1, 1], added: [] },
  });
});

test("ranks, battles, victories and land are compared", () => {
  const other = {
    ...scoredBy("losses"),
    battles: { minDeaths: 8 },
    victoryCells: { threshold: 7 },
    influence: { transfers: false },
  };
  expect(diffAnalyses(analyze(log, scoredBy("kills")), analyze(log, other))).toMatchObject({
    same: false,
    players: [
      {
        player: "constructor",
        rank: [1, 2],
        score: [7, 0],
        battlesWon: [1, 0],
        victories: [1, 0],
        land: [1, 0],
      },
      { player: "b", rank: [2, 1], land: [0, 1] },
    ],
    battles: { count: [1, 0], removed: [{ start: 1, winner: "constructor" }], added: [] },
    victories: { count: [1, 0], removed: [{ t: 1 }], added: [] },
    land: { changedPlots: 1 },
  });
});

test("a battle that only changes its winner is neither removed nor added", () => {
  const { battles } = diffAnalyses(analyze(log), analyze(log, { battles: { drawPercent: 100 } }));
  expect(battles).toMatchObject({
    removed: [],
    added: [],
    otherWinner: [[{ winner: "constructor" }, { winner: null }]],
  });
});
