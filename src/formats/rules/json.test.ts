import { expect, test } from "vitest";
import { brief, read, refusal } from "../../testing/rule-files.js";

test("comments and trailing commas are accepted", () => {
  const text =
    '// league\n/* 2 */ { "$schema": "s.json", "extends": ["idw",], "influence": { "radius": 1, }, }';
  expect(read(text)).toEqual({
    rules: { $schema: "s.json", extends: ["idw"], influence: { radius: 1 } },
    diagnostics: [],
  });
});

test("every problem is reported at once, with its line and column", () => {
  const text = [
    '{ "extends": ["idw", "bfmee"],',
    '  "influence": { "radus": 1,',
    '    "combatBase": "4" "pillage": true,',
    '    "pillage": false, "cityRangeCulture": [1, -2] },',
    '  "standings": { "parts": { "a": "2 * * b" } } }',
  ].join("\r\n");
  const found = refusal(text, { name: "r.json" });
  expect(found.map(({ code, at }) => [code, at.file, at.line, at.column])).toEqual([
    ["unknown-preset", "r.json", 1, 22],
    ["unknown-key", "r.json", 2, 18],
    ["bad-value", "r.json", 3, 19],
    ["bad-json", "r.json", 3, 23],
    ["duplicate-key", "r.json", 4, 5],
    ["bad-value", "r.json", 4, 47],
    [expect.any(String), "r.json", 5, 39],
  ]);
  expect(found[0].message).toContain('Did you mean "bfme"?');
  expect(found[1].message).toContain('Did you mean "radius"?');
});

test.each([
  ["{\n'plotSize': 1 }", "bad-json@2"],
  ['{ "plotSize": 1,\n\n', "bad-json@3"],
  ['{ "plotSize": 1 }\n}', "bad-json@2"],
  ['{ "plotSize": 1e999 }', "bad-value@1"],
  ['{ "influence": null }', "bad-value@1"],
  ['{ "extends": "idw" }', "bad-value@1"],
  ['{ "standings": { "parts": { "a": "1", "__proto__": "1" } } }', "bad-key@1"],
  ['{ "victoryCells": { "factions": { "Orcs": {},\n"orcs": {} } } }', "duplicate-key@2"],
  ["[1]", "bad-value@1"],
  ['{"warscore":1,"players":[]}\n{"t":0}', "not-rules@"],
])("%j is refused with one problem", (text, wanted) => {
  expect(brief(refusal(text))).toEqual([wanted]);
});

test("brackets without end are refused, not followed", () => {
  expect(refusal("[".repeat(100_000))[0].code).toBe("too-deep");
});

test("a flood of keys is refused", () => {
  const keys = (count) => `{${Array.from({ length: count }, (_, index) => `"k${index}":1`)}}`;
  expect(refusal(keys(500))).toHaveLength(100);
  expect(brief(refusal(keys(50_001)))).toEqual(["too-large@1"]);
});

test("a scoring model and a catalogue become the director's settings", () => {
  expect(
    read('{ "version": 1, "weights": { "hardMargin": 40 }, "camera": { "lookaheadSeconds": 0 } }').rules,
  ).toEqual({
    director: { weights: { hardMargin: 40 }, camera: { lookaheadSeconds: 0 } },
  });
  expect(read('{ "version": 1, "domains": { "farm": { "harvest": { "strength": 30 } } } }').rules).toEqual({
    director: { catalogue: { farm: { harvest: { strength: 30 } } } },
  });
});

test("the director's files get lines too", () => {
  expect(brief(refusal('{ "version": 2,\n"weights": {\n"hardMargn": 1 },\n"stroy": {} }'))).toEqual([
    "bad-value@1",
    "unknown-key@3",
    "unknown-key@4",
  ]);
  expect(brief(refusal('{ "domains": { "farm": {\n"harvest": { "label": "x" } } } }'))).toEqual([
    "bad-value@2",
  ]);
});
