import { expect, test } from "vitest";
import { civ4RulesOf } from "../../reading/civ4-inputs.js";
import { civ4Layer, defaultPlayerOf } from "./choices.js";

test("a file's rules replace the stock ones, and a layer replaces the file's", () => {
  const file = { rules: { endTurn: 750, difficulty: 6 } };
  expect(civ4RulesOf([]).endTurn).toBe(500);
  expect(civ4RulesOf([civ4Layer({ difficulty: 8 })], file)).toMatchObject({ endTurn: 750, difficulty: 8 });
});

test("the score is a living human's, or else a fallen human's, or else the first survivor's", () => {
  const [deadBot, bot, deadHuman, human] = [
    { human: false, alive: false },
    { human: false, alive: true },
    { human: true, alive: false },
    { human: true, alive: true },
  ];
  expect(defaultPlayerOf([deadBot, bot, deadHuman, human])).toBe(human);
  expect(defaultPlayerOf([deadBot, bot, deadHuman])).toBe(deadHuman);
  expect(defaultPlayerOf([deadBot, bot])).toBe(bot);
});
