import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { FOLDER, readModRules, resolved } from "./rules.js";

const read = (rules, rewards) => readModRules((path) => (path.endsWith("rules.json") ? rules : rewards));

test("the .pyromod is marked as changing the game, and its files state the defaults", () => {
  const files = unzipSync(readFileSync("dist/mods/0ad/warscore-gameplay.pyromod"));
  const json = (path) => JSON.parse(strFromU8(files[path]));
  expect(json("mod.json").label).toContain("changes the game");
  expect(json("mod.json")).not.toHaveProperty("ignoreInCompatibilityChecks");
  const settings = ({ layers, ...rewards }) => [resolved(layers), rewards];
  expect(settings(readModRules(json))).toEqual(settings(read({}, {})));
});

test("a preset gives its settings, but not those that the mod fixes", () => {
  const { influence } = resolved(read({ extends: ["idw-shipped"] }, {}).layers);
  expect(influence).toMatchObject({
    arithmetic: "shipped",
    ownership: "culture",
    emission: false,
    plotScale: 3,
  });
});

test.each([
  [undefined, "It is missing, or is not strict JSON"],
  [[], "must be an object"],
  [null, "must be an object"],
  [{ victoryCells: { treshold: 3 } }, 'Did you mean "threshold"?'],
  [{ victoryCells: { threshold: "3" } }, 'victoryCells.threshold is "3"; it must be a finite number.'],
  [{ extends: ["bfmee"] }, 'Did you mean "bfme"?'],
  [{ director: {} }, 'The mod does not use "director".'],
  [{ plotSize: 4 }, 'The mod does not use "plotSize".'],
  [{ influence: { plotScale: 1 } }, "influence.plotScale is always 3 in the mod."],
  [{ influence: { plotScale: "x" } }, "influence.plotScale is"],
  [{ influence: { radius: 5 } }, "it must be at most 4."],
  [{ battles: { groundPercent: 50 } }, "battles.groundPercent must be 0"],
])("rules.json with %j is refused", (rules, cause) => {
  const { problems } = read(rules, {});
  expect(problems).toEqual([expect.stringContaining(cause)]);
  expect(problems[0]).toContain(`${FOLDER}/rules.json: `);
});

test("every problem of rewards.json is told, beside those of rules.json", () => {
  const rewards = { bonus: { seconds: 0.5, attackPercent: "20%" }, ground: { safeMetres: 5 }, bonuses: {} };
  expect(read([], rewards).problems.map((problem) => problem.slice(FOLDER.length))).toEqual([
    "/rules.json: The rules must be an object, in { }.",
    "/rewards.json: bonus.seconds is 0.5; it must be a whole number.",
    '/rewards.json: bonus.attackPercent is "20%"; it must be a finite number.',
    "/rewards.json: ground.safeMetres is 5; it must be at least 20.",
    '/rewards.json: "bonuses" is not a setting. Did you mean "bonus"?',
  ]);
});

test("any JSON gives rules or problems, and never a fault", () => {
  const keys = [
    "extends",
    "influence",
    "battles",
    "victoryCells",
    "bonus",
    "ground",
    "radius",
    "enabled",
    "factions",
  ];
  const object = (value) => fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 2 });
  const json = fc.jsonValue({ maxDepth: 1 });
  const file = fc.oneof(json, object(json), object(object(json)));
  fc.assert(
    fc.property(file, file, (rules, rewards) => {
      const found = read(rules, rewards);
      expect((found.problems ?? found.layers).length).toBeGreaterThan(0);
    }),
  );
});
