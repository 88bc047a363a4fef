import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { CIV4_COMPONENTS, civ4Setup, scoreCiv4 } from "./index.js";

const named = ([population, land, tech, wonders]) => ({ population, land, tech, wonders });
const listed = (points) => [...CIV4_COMPONENTS.map((component) => points[component]), points.total];
const emperor = {
  raw: named([476, 739, 200, 95]),
  turn: 356,
  rules: { max: { population: 820, land: 1299 }, difficulty: 6 },
};

test("every score equals the one that the game's own function gave", () => {
  const vectors = JSON.parse(readFileSync(new URL("fixtures/score-vectors.json", import.meta.url), "utf8"));
  expect(vectors).toHaveLength(327);
  for (const vector of vectors) {
    const { scoreboard, win, loss } = scoreCiv4({
      raw: named(vector.raw),
      turn: vector.turn,
      rules: {
        factors: named(vector.factor),
        max: named(vector.max),
        initial: named(vector.initial),
        endTurn: vector.endTurn,
        difficulty: vector.handicap,
        freePercent: vector.freePercent,
        victoryPercent: vector.victoryPercent,
        handicapOffsetPercent: vector.handicapOffset,
        handicapPerLevelPercent: vector.handicapPer,
      },
    });
    expect([scoreboard, win, loss].map(listed), JSON.stringify(vector)).toEqual([
      vector.running,
      vector.finalWin,
      vector.finalLoss,
    ]);
  }
});

test("an Emperor game on turn 356 scores 5542, wins 44936 and loses 8866", () => {
  const { scoreboard, win, loss, expected, leader } = scoreCiv4(emperor);
  expect(listed(scoreboard)).toEqual([2902, 1137, 1197, 306, 5542]);
  expect(listed(win)).toEqual([32067, 6031, 6150, 688, 44936]);
  expect(listed(loss)).toEqual([4643, 1819, 1915, 489, 8866]);
  expect(expected.population).toBeCloseTo(118.7505, 4);
  expect([leader.win.name, leader.loss.name]).toEqual(["Augustus Caesar", "Simon Bolivar"]);
});

test("the game's rounding error is kept: 8249 where exact arithmetic gives 8250", () => {
  const rules = { ...emperor.rules, endTurn: 330, difficulty: 5 };
  expect(scoreCiv4({ raw: named([0, 0, 0, 155]), turn: 28, rules }).win.wonders).toBe(8249);
});

test("a time victory that a player posted from the original game scores 5306", () => {
  const { rules } = civ4Setup({ edition: "original", speed: "quick", difficulty: "chieftain" });
  const max = { ...rules.max, population: 238, land: 275 };
  const scores = scoreCiv4({ raw: named([169, 172, 504, 155]), turn: 320, rules: { ...rules, max } });
  expect([scores.scoreboard.total, scores.win.total]).toEqual([8821, 5306]);
});

test("a turn far past the end leaves every number finite", () => {
  const scores = scoreCiv4({ ...emperor, turn: 1e9 });
  expect(scores.win.total).toBe(0);
  expect(JSON.stringify(scores)).not.toContain("null");
});

test.each([
  [{ raw: named([-1, 0, 0, 0]) }, "raw.population is -1; it must be at least 0."],
  [{ turn: 1.5 }, "turn is 1.5; it must be a whole number."],
  [{ raw: named([1, Number.NaN, 0, 0]) }, "raw.land is NaN"],
  [{ rules: { max: { population: 820 } } }, "rules.max.land is missing"],
  [{ rules: { endturn: 3 } }, 'Did you mean "endTurn"?'],
])("a bad number is refused by name: %j", (change, message) => {
  const score = () => scoreCiv4({ ...emperor, ...change });
  expect(score).toThrow(InputError);
  expect(score).toThrow(message);
});
