import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createLogReader,
  createScorelogReader,
  editRules,
  readCiv4,
  readMatch,
  readRules,
} from "warscore/formats";
import { metadata } from "../testing/0ad-replay.js";
import { civ4Map } from "../testing/civ4-map.js";
import { refusalOf } from "../testing/refusal.js";

/** Each character is one byte. The names below are spelt from the code pages' tables. */
const bytesOf = (text) => Buffer.from(text, "latin1");
const IVAN_1251 = "\xc8\xe2\xe0\xed";
const ZOE_UTF8 = "Zo\xc3\xab";

const table = (name) => bytesOf(`turn;player;gold\r\n1;Ada;4\r\n1;${name};5`);
const renamed = (name) => `{"t":1,"type":"player","change":"renamed","player":"a","name":"${name}"}`;
const log = (names, ending = "\n") =>
  bytesOf(['{"warscore":1,"players":[{"id":"a"}]}', ...names.map(renamed)].join(ending));
const scorelog = (name) =>
  bytesOf(`#FREECIV SCORELOG2\nturn 1\naddplayer 1 0 ${name}\ntag 0 pop\ndata 1 0 0 4\n`);

test.each([
  [undefined, ZOE_UTF8, "Zoë"],
  // The replacement character is valid text too.
  [undefined, "Zo\xef\xbf\xbd", "Zo\ufffd"],
  ["windows-1252", "Zo\xeb\x92s \x80", "Zoë’s €"],
  ["windows-1251", IVAN_1251, "Иван"],
  ["CP1250", "\xa3ukasz", "Łukasz"],
  ["gbk", "\xd6\xd0\xce\xc4", "中文"],
  // The second byte of 表 is a backslash in ASCII.
  ["shift_jis", "\x95\x5c", "表"],
])("with the encoding %s, %j is %s in a table, a log and a scorelog", (encoding, stored, name) => {
  expect(readMatch(table(stored), { encoding }).header.players[1].id).toBe(name);
  expect(readMatch(log([stored]), { encoding }).events[0].name).toBe(name);
  const reader = createScorelogReader({ encoding });
  reader.end(scorelog(stored));
  for (const { header } of [reader, readMatch(scorelog(stored), { encoding })])
    expect(header.players[0].name).toBe(name);
});

test.each([
  [undefined, "UTF-8"],
  ["shift_jis", "shift_jis"],
])(
  "text that does not fit the encoding %s is refused once, with its place and the option",
  (encoding, shown) => {
    const bad = "Zo\xeb ";
    const rules = bytesOf(`{\n"victoryCells": { "factions": {\n"${bad}": {} } } }`);
    for (const read of [
      ...[table(bad), log(["Ada", bad, bad]), scorelog(bad)].map(
        (bytes) => (options) => readMatch(bytes, options),
      ),
      (options) => readRules(rules, options),
      (options) => readRules(bytesOf(`\n\nFactionVictoryData ${bad}\nEnd`), options),
    ])
      expect(refusalOf(() => read({ name: "m", encoding })).diagnostics).toMatchObject([
        {
          severity: "error",
          code: "not-unicode",
          message: expect.stringMatching(`not valid ${shown}.*--encoding`),
          at: { file: "m", line: 3 },
        },
      ]);
  },
);

test.each(["utf8", "utf16le"])(
  "a byte-order mark of %s counts before the encoding that is named",
  (marked) => {
    const withMark = (bytes) => Buffer.from(`\ufeff${bytes.toString()}`, marked);
    const options = { encoding: "windows-1251" };
    expect(readMatch(withMark(table(ZOE_UTF8)), options).header.players[1].id).toBe("Zoë");
    expect(readMatch(withMark(log([ZOE_UTF8])), options).events[0].name).toBe("Zoë");
  },
);

test.each(["", "\0\0\0"])("a log that is cut within a letter is read up to that line (%j)", (padding) => {
  const cut = Buffer.concat([log(["Ada", ZOE_UTF8]).subarray(0, -3), bytesOf(padding)]);
  expect(readMatch(cut)).toMatchObject({ events: [{ name: "Ada" }], diagnostics: [{ code: "cut-short" }] });
});

test("a Civ4 map is in Latin-1, as the game writes it", () => {
  const map = bytesOf(civ4Map(["gg"]).replace("BeginGame", "BeginGame\nDescription=\xcele de Fran\xe7e"));
  expect(readCiv4(map)).toEqual(readCiv4(bytesOf(civ4Map(["gg"]))));
});

test("0 A.D.'s files are UTF-8, whatever encoding is named", () => {
  const saved = metadata();
  saved.playerStates[1].name = "Zoë";
  const { header } = readMatch(Buffer.from(JSON.stringify(saved)), { encoding: "windows-1251" });
  expect(header.players.map(({ name }) => name)).toContain("Zoë");
});

const defines = (declaration, value) =>
  bytesOf(
    `<?xml version="1.0"${declaration}?>\n<Civ4Defines><!-- r\xe9gl\xe9 --><Define><DefineName>SCORE_LAND_FACTOR</DefineName><iDefineIntVal>${value}</iDefineIntVal></Define></Civ4Defines>`,
  );

test("XML is read and edited in the encoding that it declares, and is otherwise UTF-8", () => {
  const declared = ' encoding="ISO-8859-1"';
  const { rules } = readRules(defines(declared, 7));
  expect(Object.values(rules.standings.civ4).flatMap((group) => Object.values(group))).toEqual([7]);
  expect(Buffer.from(editRules(defines(declared, 5), rules).bytes)).toEqual(defines(declared, 7));
  expect(refusalOf(() => readRules(defines("", 7))).diagnostics).toMatchObject([{ code: "not-unicode" }]);
});

test("an INI file's comments may be in any encoding, and an edit keeps their bytes", () => {
  const ini = (value) =>
    bytesOf(
      `; Th\xe9oden \xf0\x9f\r\nFactionVictoryData ${ZOE_UTF8} ;\xe9\r\nVictoryThreshold = ${value} ;\xc8\r\nEnd`,
    );
  const rules = { victoryCells: { factions: { Zoë: { threshold: 7 } } } };
  expect(readRules(ini(7)).rules).toMatchObject(rules);
  expect(Buffer.from(editRules(ini(5), rules).bytes)).toEqual(ini(7));
});

test("UTF-16 that has no mark can be named", () => {
  const bytes = Buffer.from("Лига\nturn,player,gold\n1,Иван,5\n", "utf16le");
  expect(readMatch(bytes, { encoding: "utf-16le" }).header.players).toEqual([{ id: "Иван" }]);
  const unmarked = Buffer.from(log(["Ada"]).toString(), "utf16le");
  expect(() => readMatch(unmarked)).toThrow("--encoding utf-16le");
  expect(() => readMatch(unmarked.swap16())).toThrow("--encoding utf-16be");
});

test("an included rule file is read in the same encoding, or refused by its own name", () => {
  const ini = bytesOf('#include "a.inc"\n');
  const include = () => bytesOf(`FactionVictoryData ${IVAN_1251}\nVictoryThreshold = 5\nEnd\n`);
  expect(JSON.stringify(readRules(ini, { include, encoding: "windows-1251" }).rules)).toContain("Иван");
  expect(refusalOf(() => readRules(ini, { include })).diagnostics[0]).toMatchObject({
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
  [undefined, ["Ada", ZOE_UTF8, "Zo\xeb", ZOE_UTF8], ["Ada", "Zoë", "Zoë"], [4]],
  // C2 A1 is valid UTF-8 too, for ¡.
  ["windows-1251", ["Ada", IVAN_1251, "\xc2\xa1"], ["Ada", "Иван", "ВЎ"], []],
])("a followed log skips only its bad lines, wherever it is cut (%s)", (encoding, stored, names, warned) => {
  fc.assert(
    fc.property(fc.constantFrom("\n", "\r\n", "\r"), fc.integer({ min: 1, max: 400 }), (ending, size) => {
      const bytes = log(stored, ending);
      const reader = createLogReader({ encoding, skipBadLines: true });
      const events = [];
      for (let from = 0; from < bytes.length; from += size)
        events.push(...reader.push(bytes.subarray(from, from + size)));
      expect([...events, ...reader.end()].map(({ name }) => name)).toEqual(names);
      expect(reader.diagnostics.map(({ at }) => at.line)).toEqual(warned);
    }),
  );
});
