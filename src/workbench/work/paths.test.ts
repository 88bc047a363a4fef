import { expect, test } from "vitest";
import { leavesOf } from "../../formats/rules/paths.js";
import { PRESET_NAMES, resolveRules } from "../../rules/rules.js";
import { modelOf } from "../../testing/odds.js";
import { layerBetween, valueAt, withValue } from "./paths.js";
import { formGroups } from "../tune/form-schema.js";

test("undoing the last change in a group leaves no trace of the group", () => {
  const edits = withValue({ plotSize: 2 }, ["director", "camera", "deadZone"], 0);
  expect(edits).toEqual({ plotSize: 2, director: { camera: { deadZone: 0 } } });
  expect(withValue(edits, ["director", "camera", "deadZone"], undefined)).toEqual({ plotSize: 2 });
});

test.each(PRESET_NAMES)("the layer between a match's rules and those under %s gives the latter", (preset) => {
  const header = { game: "sc2" };
  const wanted = resolveRules({ extends: [preset] }, header).rules;
  expect(resolveRules(layerBetween(resolveRules([], header).rules, wanted), header).rules).toEqual(wanted);
});

test("a fitted model that replaces the game's own is in that layer whole", () => {
  const header = { game: "sc2" };
  const model = modelOf({ army: { formula: "army", weights: [0.1] } }, { game: "sc2" });
  const wanted = resolveRules({ odds: { model } }, header).rules;
  expect(resolveRules(layerBetween(resolveRules([], header).rules, wanted), header).rules).toEqual(wanted);
});

test("every setting of the rules has a field, with a description", () => {
  const { rules } = resolveRules();
  const settings = formGroups().flatMap((group) => group.settings);
  const covered = (leaf) => settings.some(({ path }) => `${leaf}.`.startsWith(`${path.join(".")}.`));
  expect([...leavesOf(rules).keys()].filter((leaf) => !covered(leaf))).toEqual([]);
  expect(
    settings.filter(({ path, description }) => !description || valueAt(rules, path) === undefined),
  ).toEqual([]);
});
