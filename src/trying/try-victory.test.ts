import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatch } from "../engine/match.js";
import { resolveRules } from "../rules/rules.js";
import { Trial } from "./trial.js";
import { tryVictory } from "./try-victory.js";

const rulesOf = (victoryCells, preset = "default") =>
  resolveRules({ extends: [preset], victoryCells }).rules.victoryCells;
/** The game's second VictorySystem.ini, over its first. */
const SHIPPED = rulesOf(
  { scalePerFrame: 0.8, factions: { gondor: { threshold: 200 }, mordor: { threshold: 150 } } },
  "bfme-shipped",
);
const LASTING = { scalePerFrame: 1, subtractPerFrame: 0 };
const answer = (rules, fight) => tryVictory(rules, fight).factions[0];

test("each faction has a row, and the common settings have the last", () => {
  const rules = rulesOf({ factions: { Observer: { threshold: 1 } } }, "bfme");
  const { factions, nonParticipants } = tryVictory(rules, {});
  // Over 100 at 1.1 and at 20.1 a kill, over 10 at 1.1, and over 500 at 1.
  expect(factions.map(({ faction, killsToWin }) => `${faction} ${killsToWin}`)).toEqual([
    "gondor 91",
    "rohan 5",
    "mordor 91",
    "isengard 10",
    "Default 501",
  ]);
  expect(nonParticipants).toEqual(["Observer"]);
});

test.each([
  ["gondor", 36, null],
  ["gondor", 37, 19],
  ["gondor", 50, 6],
  ["mordor", 27, null],
  ["mordor", 28, 17],
])("under the shipped values, %s at %i kills a frame wins in frame %s", (faction, perFrame, frames) => {
  expect(answer(SHIPPED, { faction, perSecond: 5 * perFrame })).toMatchObject({
    killsToWin: frames && frames * perFrame,
    wonAfterSeconds: frames && frames / 5,
  });
});

test("the least pace is the one whose steady score is just above the threshold", () => {
  // A count settles at the kills of a second, and 181 × 1.1 is below 200.
  expect(answer(SHIPPED, {})).toMatchObject({ killsToWin: 182, heroesToWin: 19, leastPerSecond: 182 });
});

test("a slow pace wins in the end where nothing fades, and never where a kill fades before the next", () => {
  expect(answer(rulesOf(LASTING), { perSecond: 0.01 })).toMatchObject({
    killsToWin: 5,
    wonAfterSeconds: 500,
  });
  expect(answer(rulesOf({}), { perSecond: 0.01 }).killsToWin).toBeNull();
});

test("a pace goes on until it has made up for the losses", () => {
  // 100 losses cost 200, and 205 kills leave 5.
  expect(answer(rulesOf(LASTING), { perSecond: 1, deaths: 100 }).wonAfterSeconds).toBe(205);
});

test("kills that are spread out fade before they add up", () => {
  const halving = rulesOf({ scalePerFrame: 0.5, subtractPerFrame: 0, threshold: 30 });
  // In two frames: 20 / 2 + 20 is not above 30, and 20 / 2 + 21 is.
  expect(answer(halving, { seconds: 0.4 }).killsToWin).toBe(41);
});

test("a spread fight is not won ahead of its only loss", () => {
  expect(answer(rulesOf({ ...LASTING, deathFactor: 50 }), { seconds: 10, deaths: 1 }).killsToWin).toBe(55);
});

test("a win may come after the fight, as the losses fade", () => {
  // After ten frames the losses are gone, and so are ten of the kills.
  const rules = rulesOf({ scalePerFrame: 1, subtractPerFrame: 1 });
  expect(answer(rules, { deaths: 10 })).toMatchObject({ killsToWin: 15, wonAfterSeconds: 11 / 5 });
});

test("more losses never need fewer kills, and it is told when they would win the enemy the cell", () => {
  const rules = rulesOf({ factions: { gondor: { threshold: 200 } } }, "bfme-shipped");
  // 1.1 a kill must come to over 200 and the losses. Kills come in twos.
  expect(answer(rules, { perSecond: 10, deaths: 100 })).toMatchObject({
    killsToWin: 274,
    enemyWinsFirst: false,
  });
  expect(answer(rules, { perSecond: 10, deaths: 1000 })).toMatchObject({
    killsToWin: 1092,
    enemyWinsFirst: true,
  });
});

test("a pace goes on past heroes that count for nothing", () => {
  expect(answer(rulesOf({ ...LASTING, majorUnitValue: 0 }), { perSecond: 5, heroes: 20 }).killsToWin).toBe(
    25,
  );
});

test("a hero counts for what its own faction says", () => {
  const rules = rulesOf({
    threshold: 99,
    factions: { Elves: { majorUnitValue: 50 }, Orcs: { majorUnitValue: 20 } },
  });
  expect(answer(rules, { heroes: 1 })).toMatchObject({ killsToWin: 51, heroesToWin: 2 });
  expect(answer(rules, { heroes: 1, against: "orcs" })).toMatchObject({ killsToWin: 81, heroesToWin: 5 });
});

test.each([{ killFactor: 0 }, { cellSize: 0 }, { enabled: false }, { weigh: "ground" }])(
  "%j never wins",
  (rules) => {
    expect(answer(rulesOf(rules), {})).toMatchObject({
      killsToWin: null,
      heroesToWin: null,
      leastPerSecond: null,
    });
  },
);

test("a faction that the rules lack is refused, with those that they have", () => {
  expect(() => tryVictory(SHIPPED, { against: "Mordr" })).toThrow(
    /"Mordr".*Did you mean "mordor"\? Choose from gondor, rohan, mordor, isengard, Default\./,
  );
});

const anyRules = fc.record({
  threshold: fc.integer({ min: 0, max: 25 }),
  cellRatio: fc.constantFrom(0.5, 1, 1.5),
  deathFactor: fc.constantFrom(0, 1, 2),
  scalePerFrame: fc.constantFrom(0.8, 0.99, 1),
  subtractPerFrame: fc.constantFrom(0, 0.1),
  secondGrid: fc.boolean(),
  sharedGate: fc.boolean(),
});

test("no fewer kills win than the search finds", () => {
  const fight = [fc.integer({ min: 1, max: 12 }), fc.nat(40), fc.nat(2)];
  const isLeast = (settings, frames, deaths, heroes) => {
    const trial = new Trial(rulesOf(settings), {});
    let kills = 1;
    while (!trial.spreadOver(frames, kills, deaths, heroes)) kills++;
    expect(trial.fewestOver(frames, deaths, heroes).kills).toBe(kills);
  };
  fc.assert(fc.property(anyRules, ...fight, isLeast), { seed: 25, numRuns: 80 });
});

test("a pace wins when it does in a whole match, and never if it does not", () => {
  const agrees = (victoryCells, perSecond) => {
    const players = [{ id: "a" }, { id: "d" }];
    const match = createMatch(
      { warscore: 1, ticksPerSecond: 5, map: { width: 96, height: 96 }, players },
      { victoryCells },
    );
    let won = null;
    for (let t = 0; t < 1500 && won === null; t++) {
      const count = Math.floor(((t + 1) * perSecond) / 5) - Math.floor((t * perSecond) / 5);
      if (count > 0) match.push({ t, type: "death", at: [9, 9], owner: "d", count, killer: { player: "a" } });
      if (match.advanceTo(t + 1).some(({ type }) => type === "victory")) won = (t + 1) / 5;
    }
    expect(answer(rulesOf(victoryCells), { perSecond }).wonAfterSeconds).toBe(won);
  };
  fc.assert(fc.property(anyRules, fc.constantFrom(0.25, 0.75, 1.5, 3, 7, 22), agrees), {
    seed: 25,
    numRuns: 40,
  });
});
