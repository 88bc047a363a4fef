import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, InputError } from "../../../index.js";
import { readMatch } from "../../../reading/read-match.js";
import { createScorelogReader } from "./scorelog-reader.js";

const bytesOf = (text) => new TextEncoder().encode(text);
const read = (text) => readMatch(bytesOf(text));
const finalOf = (text, rules) =>
  analyze(read(text), rules).standings.final.map(({ player, score }) => [player, score]);
const changesOf = (text) =>
  read(text)
    .events.filter(({ type }) => type === "player")
    .map(({ t, change, player }) => `${t} ${change} ${player}`);

const head = (tags = ["pop", "techs", "wonders"], id = "g1") =>
  `#FREECIV SCORELOG2 3.0.6\n\n# A comment\nid ${id}\n${tags.map((name, tag) => `tag ${tag} ${name}\n`).join("")}`;

/** `rows` gives each slot's values in the order of the tags. */
function block(turn, rows, ...lines) {
  const slots = Object.keys(rows);
  const data = rows[slots[0]].flatMap((_, tag) =>
    slots.map((slot) => `data ${turn} ${tag} ${slot} ${rows[slot][tag]}`),
  );
  return `${[`turn ${turn} -4000 4000 BCE`, ...lines, ...data].join("\n")}\n`;
}
const opening = (turn, pop = 1) =>
  head() +
  block(
    turn,
    { 0: [pop, 0, 0], 3: [2, 0, 0] },
    `addplayer ${turn} 0 Władysław IV`,
    `addplayer ${turn} 3 Ada`,
  );

const EVENTFUL =
  opening(1) +
  block(2, { 0: [3, 1, 0], 3: [4, 1, 0] }, "delplayer 1 0", "addplayer 2 0 Jan") +
  block(3, { 0: [5, 2, 1] }, "delplayer 2 3") +
  block(4, { 0: [6, 2, 1], 3: [1, 1, 0] }, "addplayer 4 3 Rebel");

test("a rename is no death, and a reused slot is another player", () => {
  expect(read(EVENTFUL).header).toEqual({
    warscore: 1,
    game: "freeciv",
    clock: "turns",
    start: 1,
    players: [
      { id: "0", name: "Władysław IV" },
      { id: "3", name: "Ada" },
    ],
  });
  expect(changesOf(EVENTFUL)).toEqual(["2 renamed 0", "2 eliminated 3", "4 joined 3#2"]);
  expect(finalOf(EVENTFUL)).toEqual([
    ["0", 15],
    ["3#2", 3],
    ["3", 6],
  ]);
});

test("an old log without the unit tags scores without a warning", () => {
  expect(analyze(read(opening(0))).diagnostics.map(({ code }) => code)).toEqual(["no-map"]);
});

test("each division rounds down alone, and an arrived spaceship is worth the rest of the logged score", () => {
  const tags = ["pop", "techs", "wonders", "unitsbuilt", "unitskilled", "culture", "spaceship", "score"];
  const log = (ship, score) =>
    head(tags) + block(1, { 0: [10, 3, 1, 19, 5, 99, ship, score] }, "addplayer 1 0 Ada");
  expect(finalOf(log(0, 24))).toEqual([["0", 10 + 6 + 5 + 1 + 1 + 1]]);
  expect(read(log(0, 24)).diagnostics).toEqual([]);
  expect(finalOf(log(3, 124))).toEqual([["0", 124]]);
  expect(analyze(read(log(0, 30))).standings.final).toMatchObject([{ score: 30, parts: { other: 30 - 24 } }]);
});

test("the GalCiv II model reads the same log", () => {
  const log =
    head(["pop", "bnp", "munits", "techout"]) + block(2, { 0: [4, 8, 12, 16] }, "addplayer 2 0 Ada");
  expect(finalOf(log, { extends: ["galciv2"] })).toEqual([["0", 40 / 4]]);
});

test("the second copy of a turn's values is the final one", () => {
  expect(finalOf(opening(1) + block(1, { 0: [9, 0, 0], 3: [8, 0, 0] }).replace(/^.*\n/, ""))).toEqual([
    ["0", 9],
    ["3", 8],
  ]);
});

test("a log from a reloaded save replaces the turns from there on, in either order of joining", () => {
  const again = opening(3, 50);
  for (const joined of [EVENTFUL + again, again + EVENTFUL, EVENTFUL.trimEnd() + again]) {
    expect(finalOf(joined)).toEqual([
      ["0", 50],
      ["3", 2],
    ]);
    expect(changesOf(joined)).toEqual(["2 renamed 0", "3 renamed 0"]);
  }
});

test("a player who only stops having values is not eliminated", () => {
  const { events, diagnostics } = read(opening(1) + block(2, { 0: [3, 0, 0] }));
  expect(events.every(({ type }) => type === "stats")).toBe(true);
  expect(diagnostics).toMatchObject([{ code: "player-silent" }]);
});

test("a log that stops within a block is read up to the turn before", () => {
  const cut = opening(1) + block(2, { 0: [30, 0, 0], 3: [40, 0, 0] }).slice(0, -20);
  expect(finalOf(cut)).toEqual([
    ["3", 2],
    ["0", 1],
  ]);
  expect(read(cut).diagnostics.map(({ code }) => code)).toContain("cut-short");
});

test.each([
  ["data 1 9 0 5\n", 'line 17: No "tag" line declares tag 9'],
  ["data 1 0 7 5\n", "slot 7"],
  ["data 1 0 0 five\n", "data TURN TAG SLOT VALUE"],
  ["turn 0 0 x\n", "Turn 0 follows turn 1"],
  [head([], "g2"), "its own file"],
])("%j is refused with its cause", (line, message) => {
  expect(() => read(opening(1) + line)).toThrow(message);
});

test("a live reader gives a turn as soon as its last line is whole, and can skip bad lines", () => {
  const reader = createScorelogReader({ skipBadLines: true });
  expect(reader.push(opening(1).slice(0, -1))).toEqual([]);
  expect(reader.header).toBeUndefined();
  expect(reader.push("\nnonsense\n")).toHaveLength(2);
  expect(reader.diagnostics).toMatchObject([{ severity: "warning", at: { line: 17 } }]);
});

test("chunks of any size give what the whole file gives", () => {
  const bytes = bytesOf(EVENTFUL + opening(9));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), (size) => {
      const reader = createScorelogReader();
      const events = [];
      for (let from = 0; from < bytes.length; from += size)
        events.push(...reader.push(bytes.subarray(from, from + size)));
      events.push(...reader.end());
      expect({ header: reader.header, events, diagnostics: reader.diagnostics }).toEqual(readMatch(bytes));
    }),
    { numRuns: 30 },
  );
});

test("a damaged log is refused, or gives a match that can be analysed", () => {
  const bytes = bytesOf(EVENTFUL + opening(3));
  const damage = fc.array(
    fc.tuple(fc.nat(bytes.length - 1), fc.constantFrom(...bytesOf("0139 \n-#x"), 255)),
    { maxLength: 3 },
  );
  fc.assert(
    fc.property(damage, fc.nat(200), (edits, cut) => {
      const copy = bytes.slice(0, bytes.length - cut);
      for (const [at, byte] of edits) copy[at] = byte;
      let file;
      try {
        file = readMatch(copy);
      } catch (thrown) {
        return thrown instanceof InputError;
      }
      return analyze(file).warscore === 1;
    }),
    { numRuns: 300 },
  );
});
