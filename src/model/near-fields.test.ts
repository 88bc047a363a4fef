import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, createMatch, restoreMatch } from "warscore";
import { formatLog, readMatch } from "warscore/formats";
import { createStandings } from "warscore/standings";

const header = { warscore: 1, map: { width: 9, height: 9 }, players: [{ id: "red" }, { id: "blue" }] };
const death = (fields, t = 1) => ({ t, type: "death", owner: "red", ...fields });
const suggestionsOf = (diagnostics) =>
  diagnostics.map(({ at, message }) => `${at.path} ${/Did you mean "(.*)"/.exec(message)[1]}`);

function suggestionsFor(...events) {
  const match = createMatch(header);
  for (const event of events) match.push(event);
  return suggestionsOf(match.diagnostics());
}

test("a file's near fields are told once, with their lines", () => {
  const { diagnostics } = analyze(readMatch(readFileSync("test/fixtures/cases/misspelt-fields.jsonl")));
  expect(diagnostics).toEqual([
    {
      severity: "warning",
      code: "near-field",
      message: '"killedBy" is ignored in death events, first at t = 1. Did you mean "killer"?',
      at: { line: 2, path: "killedBy" },
    },
    {
      severity: "warning",
      code: "near-field",
      message: '"winner" is ignored in end events, first at t = 9. Did you mean "winners"?',
      at: { line: 3, path: "winner" },
    },
  ]);
});

test.each([
  ["killed_by", "killer"],
  ["killerId", "killer"],
  ["kiler", "killer"],
  ["Value", "value"],
  ["vaule", "value"],
  ["countt", "count"],
  ["unit_type", "unitType"],
  ["lastDefendor", "lastDefender"],
  ["pos", "at"],
  ["x", "at"],
])("%s is taken for %s", (key, meant) => {
  expect(suggestionsFor(death({ [key]: 1 }), death({ [key]: 1 }, 2))).toEqual([`${key} ${meant}`]);
});

test.each(["template", "note", "size", "side", "kills", "country", "mayor", "pause", "time", "constructor"])(
  "a game's own %s is passed over in silence",
  (key) => expect(suggestionsFor(death({ [key]: 1 }))).toEqual([]),
);

test("a near name is silent beside the right one, or when it holds nothing", () => {
  const both = [{ player: "blue" }, null].map((killer) => death({ killedBy: "a tank", killer }));
  expect(suggestionsFor(...both, death({ killedBy: null }))).toEqual([]);
  expect(suggestionsFor(...both, death({ killedBy: "blue" }))).toEqual(["killedBy killer"]);
});

test("a killer's fields are watched too", () => {
  expect(suggestionsFor(death({ killer: { player: "blue", pos: [1, 1] } }))).toEqual(["killer.pos at"]);
});

test("in a flood of deaths a host looks at a sample, and a file's reader at all", () => {
  const flood = [...Array(1000).fill(death({})), death({ pos: [1, 1] })];
  expect(suggestionsFor(...flood.slice(1))).toEqual(["pos at"]);
  expect(suggestionsFor(...flood, { t: 1, type: "end", winner: "red" })).toEqual(["winner winners"]);
  expect(suggestionsFor(...flood, ...Array(30).fill(death({ pos: [1, 1] })))).toEqual(["pos at"]);
  const file = readMatch(new TextEncoder().encode(formatLog({ header, events: flood })));
  expect(file.diagnostics).toMatchObject([{ at: { line: 1002, path: "pos" } }]);
});

test("a restored match does not tell of a field again, and a refused event tells of none", () => {
  const before = createMatch(header);
  before.push(death({ killedBy: "blue" }));
  const match = restoreMatch(before.snapshot());
  match.push(death({ killedBy: "blue" }, 2));
  expect(() => match.push(death({ pos: [1, 1] }, 0))).toThrow("time has reached");
  expect(match.diagnostics()).toEqual(before.diagnostics());
});

test("the header, its map and its players are watched, in a file and in a hosted match", () => {
  const players = ["red", "blue"].map((id) => ({ id, colour: "#ff0000", email: "" }));
  const given = { ...header, tickRate: 20, gameId: 7, map: { ...header.map, wrap_x: true }, players };
  const wanted = ["map.wrap_x wrapX", "players.colour color", "tickRate ticksPerSecond"];
  for (const create of [createMatch, createStandings])
    expect(suggestionsOf(create(given).diagnostics())).toEqual(wanted);
  const { diagnostics } = analyze(readMatch(new TextEncoder().encode(JSON.stringify(given))));
  expect([suggestionsOf(diagnostics), diagnostics[0].at.line]).toEqual([wanted, 1]);
});

test("a required field that is missing is looked for under another name", () => {
  const match = createMatch(header);
  expect(() => match.push({ t: 1, type: "death", victim: "red" })).toThrow(
    'owner is missing; it must be text in quotes. Is it your "victim"?',
  );
  expect(() => match.push({ tick: 1, type: "end" })).toThrow('Is it your "tick"?');
});
