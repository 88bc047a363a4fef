import { expect, test } from "vitest";
import { refusal } from "../testing/rule-files.js";

test.each([
  ['{ "combatBase": 1 }', 'Did you mean "influence.combatBase"?'],
  ['{ "director": { "camera": { "lookahead": 1 } } }', 'Did you mean "director.camera.lookaheadSeconds"?'],
  ['{ "influence.radius": 1 }', "an object of its own."],
  ['{ "colour": 1 }', '"colour" is not a setting.'],
])("%s is told where its setting is, if anywhere", (json, ending) => {
  expect(refusal(json)[0].message.slice(-ending.length)).toBe(ending);
});
