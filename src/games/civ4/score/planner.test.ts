import fc from "fast-check";
import { expect, test } from "vitest";
import { planCiv4, scoreCiv4 } from "./index.js";

// 1024 citizens over 10 turns: what is expected doubles every turn, and on turn 2 it is 4.
const doubling = {
  raw: { population: 8, land: 0, tech: 0, wonders: 0 },
  turn: 2,
  rules: { max: { population: 1024, land: 21 }, endTurn: 10 },
};

test("where the expectation doubles each turn, a turn costs half and growth must double", () => {
  const { turnCost, worth, breakEven } = planCiv4(doubling);
  // The doubles nearest to 0.2 and 0.3 may leave a figure a hair short of the whole number.
  expect(Math.abs(turnCost.total - 5000)).toBeLessThanOrEqual(1);
  expect(Math.abs(worth.win.citizen - 1250)).toBeLessThanOrEqual(1);
  expect(breakEven.each.population).toBeCloseTo(8, 9);
  expect(breakEven.each.land).toBe(0);
  // A tile is worth 2000 / 21 on any turn.
  expect(breakEven.alone.land).toBeCloseTo(52.5, 9);
});

test("a technology is worth its era, and a wonder five points", () => {
  const { scoreboard } = planCiv4(doubling).worth;
  expect(scoreboard).toEqual({ citizen: 4, tile: 95, techByEra: [5, 11, 17, 23, 29, 35, 41], wonder: 16 });
});

test("4412 of 1516 citizens on Marathon need 21.6 more a turn", () => {
  const position = {
    raw: { ...doubling.raw, population: 4412 },
    turn: 508,
    rules: { max: { population: 1516, land: 1 }, endTurn: 1500 },
  };
  expect(planCiv4(position).breakEven.each.population).toBeCloseTo(21.6, 1);
});

test("the best turn is where growth stops outrunning the expectation", () => {
  // 8/4, 28/8, 48/16, and so on down.
  expect(planCiv4(doubling, { growth: { population: 20 } }).best).toMatchObject({
    turn: 3,
    raw: { population: 28 },
  });
  expect(planCiv4(doubling).best.turn).toBe(2);
});

test("land and wonders stop at their maxima, and nothing falls below 0", () => {
  const { rows } = planCiv4(doubling, {
    growth: { population: -1, land: 5, tech: 4.35, wonders: 9 },
    turnsAhead: 100,
    domination: false,
  });
  expect(rows.at(-1)).toMatchObject({ turn: 102, raw: { population: 0, land: 21, tech: 435, wonders: 310 } });
});

test("a slow loss costs a citizen only once a whole one is gone", () => {
  const { rows } = planCiv4(doubling, { growth: { population: -0.25 }, turnsAhead: 4 });
  expect(rows.map(({ raw }) => raw.population - doubling.raw.population)).toEqual([0, 0, 0, 0, -1]);
});

test("every row is what the calculator gives, and none beats the best", () => {
  fc.assert(
    fc.property(fc.nat(12), fc.nat(50), fc.nat(5), (turn, population, tech) => {
      const { rows, best } = planCiv4({ ...doubling, turn }, { growth: { population, tech } });
      const wins = rows.map((row) => scoreCiv4({ ...doubling, raw: row.raw, turn: row.turn }).win.total);
      expect(rows.map(({ win }) => win.total)).toEqual(wins);
      expect(best).toBe(rows[wins.indexOf(Math.max(...wins))]);
    }),
    { numRuns: 30 },
  );
});

test("a misspelt growth is refused", () => {
  expect(() => planCiv4(doubling, { growth: { populaton: 1 } })).toThrow('Did you mean "population"?');
});

const conqueror = {
  raw: { population: 476, land: 739, tech: 200, wonders: 95 },
  turn: 356,
  rules: { max: { population: 820, land: 1299 }, endTurn: 500 },
};

// Of 1,299 tiles, 74% is 961.26, 62% is 805.38, and the least, 51%, is 662.49.
test.each([
  [{}, 962, 961],
  [{ teams: 8 }, 806, 805],
  [{ teams: 8, teamMatesLand: 50 }, 806, 755],
  [{ teams: 18 }, 663, 739],
  [{ teams: 8, domination: false }, null, 1299],
  [{ domination: false, teamMatesLand: 50 }, null, 1249],
])("with %j, domination comes at %s tiles and the plan stops at %s", (options, limit, most) => {
  const { landLimit, rows } = planCiv4(conqueror, { growth: { land: 6 }, ...options });
  expect([landLimit, rows.at(-1).raw.land]).toEqual([limit, most]);
});

test("exactly the share of land is enough for domination", () => {
  const rules = { ...conqueror.rules, max: { population: 820, land: 1500 } };
  expect(planCiv4({ ...conqueror, rules }, { teams: 7 })).toMatchObject({ landLimit: 960, mostLand: 959 });
});
