import { expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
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

test("land and militia that differ on the way count, although the match ends the same", () => {
  // Of 10,000 the last defender loses 4 * 100 * 2.5 * 1.2 = 1,200, and with a base of 40 all of it.
  const siege = {
    header: log.header,
    events: [
      { t: 0, type: "culture", at: [4, 4], player: "b", amount: 10_000 },
      { ...death(10, "b", "constructor"), site: "city", lastDefender: true },
      { t: 20, type: "culture", at: [4, 4], player: "constructor", amount: 1e6 },
    ],
  };
  const under = (combatBase) => analyze(siege, { ...scoredBy("kills"), influence: { combatBase } });
  expect(diffAnalyses(under(4), under(40))).toMatchObject({
    same: false,
    players: [{ militia: [0, 0] }, { militia: [1, 0] }],
    land: { changedPlots: 0, widest: { t: 10, plots: 1 } },
  });
});

test("everyone on the winning side has won the battle", () => {
  const players = [{ id: "constructor", team: "x" }, { id: "c", team: "x" }, { id: "b" }];
  const analysis = analyze({
    header: { ...log.header, players },
    events: [...log.events, death(1, "b", "c")],
  });
  expect(diffAnalyses(analysis, analysis).players.map(({ battlesWon }) => battlesWon[0])).toEqual([1, 1, 0]);
});

test("a victory that comes within five seconds of its old time has only shifted", () => {
  const victoriesWith = (lastKill) => {
    const events = [1, 1, 1, 1, 1, lastKill].map((t) => death(t, "b", "constructor"));
    const under = (threshold) =>
      analyze({ ...log, events }, { victoryCells: { threshold, scalePerFrame: 1, subtractPerFrame: 0 } });
    return diffAnalyses(under(4), under(5)).victories;
  };
  expect(victoriesWith(6)).toMatchObject({ removed: [], added: [], shifted: [[{ t: 1 }, { t: 6 }]] });
  expect(victoriesWith(7)).toMatchObject({ removed: [{ t: 1 }], added: [{ t: 7 }], shifted: [] });
});
