import fc from "fast-check";
import { expect, test } from "vitest";
import { createLogReader, createScorelogReader, readCiv4, readMatch, readRules } from "warscore/formats";
import { refusalOf } from "../testing/refusal.js";

/** Each character is one byte. The names below are spelt from the code pages' tables. */
const bytesOf = (text) => Buffer.from(text, "latin1");
const IVAN_1251 = "\xc8\xe2\xe0\xed";
const ZOE_UTF8 = "Zo\xc3\xab";

const table = (name) => bytesOf(`turn;player;gold\r\n1;Ada;4\r\n1;${name};5`);
const renamed = (name) => `{"t":1,"type":"player","change":"renamed","player":"a","name":"${name}"}`;
const log = (names, ending = "\n") =>
  bytesOf(['{"warscore":1,"players":[{"id":"a"}]}', ...names.map(renamed)].join(ending));
const warningsOf = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "warning");

test.each([
  [undefined, "Zo\xeb\x92s \x80", "Zoë’s €"],
  [undefined, "S\xf8ren", "Søren"],
  ["windows-1251", IVAN_1251, "Иван"],
  ["CP1250", "\xa3ukasz", "Łukasz"],
  ["gbk", "\xd6\xd0\xce\xc4", "中文"],
  // The second byte of 表 is a backslash in ASCII.
  ["shift_jis", "\x95\x5c", "表"],
  ["windows-1251", ZOE_UTF8, "Zoë"],
])("with the encoding %s, %j is %s in a table, a log and a scorelog", (encoding, stored, name) => {
  expect(readMatch(table(stored), { encoding }).header.players[1].id).toBe(name);
  expect(readMatch(log([stored]), { encoding }).events[0].name).toBe(name);
  const scorelog = bytesOf(`#FREECIV SCORELOG2\ntag 0 pop\nturn 1\naddplayer 1 0 ${stored}\ndata 1 0 0 4\n`);
  const reader = createScorelogReader({ encoding });
  reader.end(scorelog);
  for (const { header } of [reader, readMatch(scorelog, { encoding })])
    expect(header.players[0].name).toBe(name);
});

test("text that is not Unicode gets one warning with its place, unless its encoding is named", () => {
  for (const bytes of [table(IVAN_1251), log(["Ada", IVAN_1251, IVAN_1251])]) {
    expect(warningsOf(readMatch(bytes, { name: "m" }))).toMatchObject([
      {
        code: "not-unicode",
        message: expect.stringMatching(/"Èâàí".*--encoding/),
        at: { file: "m", line: 3 },
      },
    ]);
    expect(warningsOf(readMatch(bytes, { encoding: "windows-1251" }))).toEqual([]);
  }
});

test("a named encoding that does not fit gets a warning", () => {
  for (const bytes of [table("Zo\xeb"), log(["Ada", "Zo\xeb"])])
    expect(warningsOf(readMatch(bytes, { encoding: "utf8" }))).toMatchObject([
      { message: expect.stringContaining("not valid utf-8"), at: { line: 3 } },
    ]);
});

test("UTF-16 that has no mark and opens with other letters can be named", () => {
  const bytes = Buffer.from("Лига\nturn,player,gold\n1,Иван,5\n", "utf16le");
  expect(readMatch(bytes, { encoding: "utf-16le" }).header.players).toEqual([{ id: "Иван" }]);
});

test("an included rule file is read in the same encoding, or warned of by its own name", () => {
  const ini = bytesOf('#include "a.inc"\n');
  const include = () => bytesOf(`FactionVictoryData ${IVAN_1251}\nVictoryThreshold = 5\nEnd\n`);
  expect(JSON.stringify(readRules(ini, { include, encoding: "windows-1251" }).rules)).toContain("Иван");
  expect(readRules(ini, { include }).diagnostics[0]).toMatchObject({
    code: "not-unicode",
    at: { file: "a.inc", line: 1 },
  });
});

test("every reader refuses an encoding that does not exist", () => {
  const options = { encoding: "klingon" };
  for (const read of [
    ...[readMatch, readRules, readCiv4].map((reader) => () => reader(table("Bo"), options)),
    ...[createLogReader, createScorelogReader].map((create) => () => create(options)),
  ])
    expect(refusalOf(read).message).toContain('There is no encoding "klingon".');
});

test.each([
  [undefined, ["Ada", ZOE_UTF8, "Zo\xeb \x80", ZOE_UTF8], ["Ada", "Zoë", "Zoë €", "Zoë"], [4]],
  // C2 A1 is valid UTF-8 too, for ¡.
  ["windows-1251", ["Ada", IVAN_1251, "\xc2\xa1"], ["Ada", "Иван", "ВЎ"], []],
])("a log that opens in ASCII reads the same wherever it is cut (%s)", (encoding, stored, names, warned) => {
  fc.assert(
    fc.property(fc.constantFrom("\n", "\r\n", "\r"), fc.integer({ min: 1, max: 400 }), (ending, size) => {
      const bytes = log(stored, ending);
      const reader = createLogReader({ encoding });
      const events = [];
      for (let from = 0; from < bytes.length; from += size)
        events.push(...reader.push(bytes.subarray(from, from + size)));
      expect([...events, ...reader.end()].map(({ name }) => name)).toEqual(names);
      expect(reader.diagnostics.map(({ at }) => at.line)).toEqual(warned);
    }),
  );
});
