import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createStandings,
  GALCIV2_READINGS,
  galciv2Might,
  scoreGalCiv2,
  scoreGalCiv2Sooner,
} from "../../../entries/standings.js";
import { turnSum } from "./turn-sum.js";

const TURNS = [
  { turn: 1, population: 5000, income: 20, military: 0, research: 10 },
  { turn: 2, population: 6000, income: 30, military: 0, research: 10 },
  { turn: 3, population: 8000, income: 50, military: 10, research: 20 },
  { turn: 4, population: 12000, income: 80, military: 40, research: 30 },
];
const near = (value) => expect.closeTo(value, 5);
const curves = fc.uniqueArray(fc.record({ turn: fc.integer({ min: 1, max: 300 }), income: fc.nat(1000) }), {
  selector: ({ turn }) => turn,
  minLength: 1,
});
const readings = fc.constantFrom(...Object.keys(GALCIV2_READINGS));

function matchOf(preset, turns, header = { clock: "turns" }) {
  const match = createStandings({ warscore: 1, players: [{ id: "a" }], ...header }, { extends: [preset] });
  for (const { turn, ...values } of turns) match.push({ t: turn, type: "stats", player: "a", values });
  return match;
}

test.each([
  ["galciv2-legacy", 1, [13666.666667, 71.666667, 13.333333, 29.166667], 13780.833333],
  ["galciv2", 1, [13666.666667, 71.666667, 13.333333, 29.166667], 8197.152778],
  ["galciv2-stardock", 12, [909.580224, 66.287198, 19.564909, 42.043786], 7400.879679],
])("%s gives the worked example", (reading, difficulty, components, total) => {
  const score = scoreGalCiv2(TURNS, { rules: { ...GALCIV2_READINGS[reading], difficulty } });
  expect(Object.values(score.components)).toEqual(components.map(near));
  expect(score.total).toEqual(near(total));
});

test.each([
  ["technology", 1],
  ["political", 1.2],
  ["cultural", 1.4],
  ["conquest", 2],
])("a %s victory multiplies the winner's total by %d, and leaves the components", (victory, multiplier) => {
  const score = scoreGalCiv2(TURNS, { victory });
  expect([score.total, score.components.income]).toEqual([near(8197.152778 * multiplier), near(71.666667)]);
  expect(score.frontLoading).toEqual(near(8197.152778 / 13780.833333));
  const match = matchOf("galciv2", TURNS);
  match.push({ t: 4, type: "end", winners: ["a"], victory });
  expect(match.standings()[0].score).toEqual(near(8197.152778 * multiplier));
});

test("the closed form equals the sum turn by turn", () => {
  const turn = fc.integer({ min: 1, max: 3000 });
  fc.assert(
    fc.property(turn, turn, fc.constantFrom(0, 0.5, 1, 1 + 1e-9, 1.3, 2, 4), (first, count, exponent) => {
      let slow = 0;
      for (let at = first; at < first + count; at++) slow += at ** -exponent;
      return Math.abs(turnSum(first, first + count - 1, exponent) / slow - 1) < 1e-10;
    }),
  );
});

test("a level curve over 1e12 turns comes to pi squared over six", () => {
  const match = matchOf("galciv2", [{ turn: 1, income: 6 }]);
  match.advanceTo(1e12);
  expect(match.standings()[0].score).toBeCloseTo(Math.PI ** 2, 9);
  expect(scoreGalCiv2([{ turn: 1, income: 6 }, { turn: 1e12 }]).total).toBeCloseTo(Math.PI ** 2, 9);
});

test("the model of a match agrees with the calculator", () => {
  fc.assert(
    fc.property(curves, readings, (turns, reading) => {
      const match = matchOf(
        reading,
        [...turns].sort((a, b) => a.turn - b.turn),
      );
      expect(match.standings()[0].score).toEqual(
        near(scoreGalCiv2(turns, { rules: GALCIV2_READINGS[reading] }).total),
      );
    }),
    { numRuns: 40 },
  );
});

test("more turns never lower the total, and four times the curves multiply it by 4 to the root", () => {
  fc.assert(
    fc.property(curves, readings, (turns, reading) => {
      const rules = GALCIV2_READINGS[reading];
      const totalOf = (rows) => scoreGalCiv2(rows, { rules }).total;
      expect(totalOf([...turns, { turn: 301, income: 0 }])).toBeGreaterThanOrEqual(totalOf(turns));
      expect(totalOf(turns.map(({ turn, income }) => ({ turn, income: 4 * income })))).toEqual(
        near(totalOf(turns) * 4 ** rules.root),
      );
    }),
  );
});

test("a real-time match counts turns from 1, and the turn of a player's fall is its last", () => {
  const match = matchOf("galciv2", [{ turn: 0, income: 36 }], { ticksPerTurn: 10 });
  match.push({ t: 25, type: "player", change: "eliminated", player: "a" });
  match.advanceTo(500);
  expect(match.standings()[0].score).toEqual(near(36 + 9 + 4));
});

test("half the score is found within a stretch of level turns", () => {
  // 1/2 + 1/3 + 1/4 is the first sum to pass half of 1/2 + … + 1/10 = 1.929.
  const turns = [{ turn: 2, income: 1 }, { turn: 10 }];
  expect(scoreGalCiv2(turns, { rules: GALCIV2_READINGS["galciv2-legacy"] }).halfTurn).toBe(4);
});

test("sooner curves lose their opening turns", () => {
  const turns = [4, 8, 36, 72].map((income, index) => ({ turn: index + 1, income }));
  expect(scoreGalCiv2Sooner(turns, 2)).toEqual({
    turnsSooner: 2,
    total: 36 + 18,
    totalAtSameEnd: near(36 + 18 + 8 + 4.5),
  });
  expect(() => scoreGalCiv2Sooner(turns, 4)).toThrow("from 0 to 3");
});

test("negative values and repeated turns are refused", () => {
  expect(() => scoreGalCiv2([{ turn: 1, income: -1 }])).toThrow("turns.0.income is -1");
  expect(() => scoreGalCiv2([{ turn: 2 }, { turn: 2 }])).toThrow("Turn 2 is given twice");
});

test("24 full starbases add 1,536 to each ship's attack + defence + hit points / 10", () => {
  const fighters = { count: 1000, attack: 1, defence: 1, hitPoints: 10, starbases: 24 };
  expect(galciv2Might([fighters, { attack: 30, defence: 5, hitPoints: 55 }])).toBe(1_539_000 + 40.5);
});

test.each([
  ["technology", 5000, 5000],
  ["technology", 9000, 8197.152778],
  ["conquest", 5000, 2 * 8197.152778],
])("a %s victory under a technology cap of %i scores %d", (victory, technologyCap, total) => {
  const score = scoreGalCiv2(TURNS, { victory, rules: { technologyCap } });
  expect([score.total, score.turns.at(-1).total]).toEqual([near(total), near(total)]);
  const header = { warscore: 1, clock: "turns", players: [{ id: "a" }] };
  const match = createStandings(header, { extends: ["galciv2"], standings: { galciv2: { technologyCap } } });
  for (const { turn, ...values } of TURNS) match.push({ t: turn, type: "stats", player: "a", values });
  match.push({ t: 4, type: "end", winners: ["a"], victory });
  expect(match.standings()[0].score).toEqual(near(total));
});
