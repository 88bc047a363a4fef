import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../model/diagnostics.js";
import { mergeSettings } from "../pipeline/layering.js";
import { BUILT_IN } from "../rules/rules.js";
import { definesXml, factionBlock } from "../testing/rule-files.js";
import { editEntry, editRules } from "./edit-rules.js";
import { readRules } from "./read-rules.js";

const edited = (text, changes, options) =>
  Buffer.from(editRules(Buffer.from(text), changes, options).bytes).toString();
const cells = (victoryCells) => ({ victoryCells });
const link = (linkSeconds) => ({ battles: { linkSeconds } });
const combat = (combatBase) => ({ influence: { combatBase } });
const system = (...rows) => `VictorySystemData default\n${rows.map((row) => `${row}\n`).join("")}End\n`;

describe("JSON", () => {
  test.each([
    ['{"battles":{"linkSeconds": 3 /* s */,},}', link(5), '{"battles":{"linkSeconds": 5 /* s */,},}'],
    ['{ "battles": { "minDeaths": 2 } }', link(5), '{ "battles": { "minDeaths": 2, "linkSeconds": 5 } }'],
    ["{}", link(5), '{"battles": { "linkSeconds": 5 }}'],
    ["{\n}", { extends: ["idw", "bfme"] }, '{\n  "extends": ["idw", "bfme"]\n}'],
    [
      '{\r\n\t"plotSize": 2 // why\r\n}',
      link(5),
      '{\r\n\t"plotSize": 2, // why\r\n\t"battles": { "linkSeconds": 5 }\r\n}',
    ],
    ['{\n "plotSize": 2,\n}', link(5), '{\n "plotSize": 2,\n "battles": { "linkSeconds": 5 },\n}'],
    ['{"battles":{"linkSeconds":5.0}}', link(5), '{"battles":{"linkSeconds":5.0}}'],
    ['{"battles":{"linkSeconds":"long"}}', link(5), '{"battles":{"linkSeconds":5}}'],
    [
      '{"victoryCells":{"factions":{"Orcs":{"threshold":1}}}}',
      cells({ factions: { ORCS: { threshold: 2 } } }),
      '{"victoryCells":{"factions":{"Orcs":{"threshold":2}}}}',
    ],
    [
      '{"standings":{"parts":{"a":"1","b.c":"2"}}}',
      { standings: { parts: { "b.c": "kills" } } },
      '{"standings":{"parts":{"a":"1","b.c":"kills"}}}',
    ],
    [
      '{"version":1,"camera":{"lookaheadSeconds":1}}',
      { director: { camera: { lookaheadSeconds: 2 } } },
      '{"version":1,"camera":{"lookaheadSeconds":2}}',
    ],
  ])("%j with %j", (text, changes, wanted) => expect(edited(text, changes)).toBe(wanted));
});

describe("INI", () => {
  const size = cells({ cellSize: 512 });

  test.each([
    ["\tCellSize\t= 500\t; wide", "\tCellSize\t= 512\t; wide"],
    ["cellsize 500.0f//x", "cellsize 512.0//x"],
    ["CellSize = 500 in feet", "CellSize = 512 in feet"],
    ["CellSize = #ADD( 1 #DIVIDE( 4 2 ) ) so ; three", "CellSize = 512 so ; three"],
    ["CellSize = wide", "CellSize = 512"],
    ["CellSize = ; later", "CellSize = 512 ; later"],
    ["CellSize = 1\nCellSize = 2", "CellSize = 1\nCellSize = 512"],
    ["   CellBonusRadius = 2\n;CellSize = 1", "   CellBonusRadius = 2\n;CellSize = 1\n   CellSize = 512"],
  ])("%j", (rows, wanted) => expect(edited(system(rows), size)).toBe(system(wanted)));

  test("a define stays for the other lines that use it", () => {
    const file = (value) => `#define N 2\n${system(`CellSize = ${value}`, "CellBonusRadius = N")}`;
    expect(edited(file("N"), size)).toBe(file(512));
  });

  test("a value that was brought into range is rewritten", () => {
    expect(edited(system("ScalePerLogicFrame = 80%"), cells({ scalePerFrame: 1 }))).toBe(
      system("ScalePerLogicFrame = 1"),
    );
  });

  test("only the named faction changes, and Default holds the common settings", () => {
    const file = (common, gondor) =>
      factionBlock("Default", common) + factionBlock("Gondor", gondor) + factionBlock("Rohan", 3);
    expect(edited(file(1, 2), cells({ threshold: 7, factions: { gondor: { threshold: 8 } } }))).toBe(
      file(7, 8),
    );
  });

  test("a missing block is added, with the file's line ends and a word on its unset fields", () => {
    const { bytes, diagnostics } = editRules(
      Buffer.from("; mine\r\n; yes"),
      cells({ factions: { DolGuldur: { threshold: 8, cellRatio: 1 } } }),
    );
    expect(Buffer.from(bytes).toString()).toBe(
      "; mine\r\n; yes\r\n\r\nFactionVictoryData DolGuldur\r\n\tVictoryThreshold = 8\r\n\tMapToCellVictoryRatio = 1\r\nEnd\r\n",
    );
    expect(diagnostics.map(({ code }) => code)).toContain("unset-field");
  });

  test("a field that an included file sets last is overridden", () => {
    const text = `${system("CellSize = 1")}#include "more.inc"\n`;
    expect(edited(text, size, { include: () => system("CellSize = 2") })).toBe(
      `${text}\n${system("\tCellSize = 512")}`,
    );
  });
});

describe("XML", () => {
  const base = (value, tag = "fDefineFloatVal") => ["IDW_BASE_COMBAT_INFLUENCE", value, tag];
  const other = ["MAX_HIT_POINTS", 100];

  test.each([
    [[other, base("4.0")], combat(7), [other, base("7.0")]],
    [[base(" <!-- 3 --> 4 <!-- 5 -->")], combat(7.25), [base(" <!-- 3 --> 7.25 <!-- 5 -->")]],
    [[base(1), base(2)], combat(3), [base(1), base(3)]],
    [[base(4, "iDefineIntVal")], combat(4.5), [base(4.5)]],
    [[base("")], combat(2), [base(2)]],
    [[["IDW_ENABLED", 1]], { influence: { transfers: false } }, [["IDW_ENABLED", 0]]],
  ])("%j with %j", (defines, changes, wanted) =>
    expect(edited(definesXml(...defines), changes)).toBe(definesXml(...wanted)),
  );

  test("a missing define is added, laid out as the last one", () => {
    const define = (name, tag, value) =>
      `  <Define>\r\n    <DefineName>${name}</DefineName>\r\n    <${tag}>${value}</${tag}>\r\n  </Define>\r\n`;
    const file = (more) => `\r\n<Civ4Defines>\r\n${define("X", "iDefineIntVal", 1)}${more}</Civ4Defines>`;
    expect(edited(file(""), combat(2.5))).toBe(
      file(define("IDW_BASE_COMBAT_INFLUENCE", "fDefineFloatVal", 2.5)),
    );
  });

  test.each(["<Civ4Defines/>", '<c:Civ4Defines xmlns:c="x"></c:Civ4Defines>'])(
    "%s takes a first define",
    (text) => {
      expect(readRules(Buffer.from(edited(text, combat(2)))).rules).toEqual(combat(2));
    },
  );
});

test.each([
  [system("CellSize = 1"), link(5), "This INI file cannot hold battles.linkSeconds = 5."],
  [system("CellSize = 1"), cells({ cellUnit: "plots" }), "cannot hold victoryCells.cellUnit"],
  [system("CellSize = 1"), cells({ factions: { "dark elves": { threshold: 1 } } }), "cannot hold"],
  [system("CellSize = 1"), cells({ celSize: 2 }), "cellSize"],
  [system("CellSize = 1"), cells({ cellSize: "1\nEnd" }), "must be"],
  [system("CellSize = 1", "CellBonusRadius = wide"), cells({ cellSize: 2 }), '"wide" is not a number'],
  [definesXml(), cells({ cellSize: 2 }), "This XML file cannot hold victoryCells.cellSize = 2."],
  [definesXml(), { influence: { radius: 1.5 } }, "whole number"],
  [definesXml(), combat(-1), "IDW_BASE_COMBAT_INFLUENCE is -1"],
  ['{"version":1,"camera":{}}', link(5), "cannot hold battles.linkSeconds"],
  ["{}", link(Number.NaN), "must be"],
  ["{}", link(5n), "must be"],
  ['{"battles":', link(5), "A value should stand here"],
  [gzipSync("{}"), link(5), "Unpack it first"],
  [
    Buffer.from("; \xe9\n", "latin1"),
    cells({ factions: { орки: { threshold: 1 } } }),
    "cannot be added to a file in windows-1252",
    { encoding: "windows-1252" },
  ],
])("refusal %#", (text, changes, message, options = undefined) => {
  expect(() => edited(text, changes, options)).toThrow(InputError);
  expect(() => edited(text, changes, options)).toThrow(message);
});

describe("an entry is renamed or taken out", () => {
  const orcs = ["victoryCells", "factions", "orcs"];
  const changed = (text, keys, name) => Buffer.from(editEntry(Buffer.from(text), keys, name, {})).toString();
  const json = (factions) => `{"victoryCells":{"factions":{${factions}}}}`;

  test.each([
    ['"Orcs":{}', ""],
    [' "Orcs": {}, "b": {} ', ' "b": {} '],
    [' "a": {}, "Orcs": {} ', ' "a": {} '],
    ['\r\n "a": {}, // a\r\n "Orcs": {\r\n }\r\n', '\r\n "a": {} // a\r\n'],
    ['\n "a": {},\n "Orcs": {},\n', '\n "a": {},\n'],
    ['\n "Orcs": {} /* , */\n ,"b": {}\n', '\n  /* , */\n "b": {}\n'],
  ])("of the JSON %j", (before, after) => expect(changed(json(before), orcs)).toBe(json(after)));

  test("of any JSON, whatever stands between its parts, and the other entries stay", () => {
    const gaps = fc.array(fc.constantFrom("", " ", "\n", "\r\n\t", "/* , */", " // ,\n"), {
      minLength: 13,
      maxLength: 13,
    });
    const names = fc.shuffledSubarray(["Orcs", "a", "b"], { minLength: 1 });
    fc.assert(
      fc.property(names, gaps, fc.boolean(), (keys, between, trailing) => {
        const tokens = keys.flatMap((key) => [`"${key}":`, "{}", ","]).slice(0, trailing ? undefined : -1);
        const text = json(tokens.map((token, index) => between[index] + token).join("") + between[12]);
        const { factions } = readRules(Buffer.from(changed(text, orcs))).rules.victoryCells;
        expect(Object.keys(factions)).toEqual(keys.filter((key) => key !== "Orcs"));
      }),
    );
  });

  test("in JSON, only the name changes", () => {
    expect(changed(json('"Orcs" : {} // x\n'), orcs, 'U"k')).toBe(json('"U\\"k" : {} // x\n'));
  });

  const ini = (first, second) => `; top\r\n${first}${factionBlock("Men", "N")}${second}`;
  const block = (name) =>
    `FactionVictoryData\t${name} ; x\r\n#define N 2\r\n  VictoryThreshold = N\r\nend\r\n`;

  test("in INI, every block of the faction, and a define inside stays", () => {
    const file = ini(block("Orcs"), factionBlock("ORCS", 3));
    expect(changed(file, orcs, "Data")).toBe(ini(block("Data"), factionBlock("Data", 3)));
    expect(changed(file, orcs)).toBe(ini("#define N 2\r\n", ""));
    expect(changed(file, orcs, "dark elves")).toBe(file);
    expect(changed(file, [...orcs, "threshold"])).toBe(file.replace(/ +VictoryThreshold = (N\r|3)\n/g, ""));
  });

  test("an INI file that loses its only block can still be read", () => {
    expect(readRules(Buffer.from(changed(factionBlock("Orcs", 1), orcs))).rules).toEqual({});
  });
});

test("a byte-order mark stays first when the entry after it is removed", () => {
  const bytes = Buffer.from(`\ufeff${factionBlock("Orcs", 1)}; end`);
  expect([...editEntry(bytes, ["victoryCells", "factions", "orcs"], undefined, {})]).toEqual([
    ...Buffer.from("\ufeff; end"),
  ]);
});

test("a new name is written in the file's code page", () => {
  const { bytes } = editRules(
    Buffer.from("; \xe0\n", "latin1"),
    cells({ factions: { орки: { threshold: 1 } } }),
    { encoding: "windows-1251" },
  );
  expect(Buffer.from(bytes).toString("latin1")).toContain("FactionVictoryData \xee\xf0\xea\xe8\n");
});

describe("in any encoding, with any comments and line ends", () => {
  const unicode = fc.string({ unit: fc.constantFrom(..."aé战😀 5\t") });
  const pieces = (...units) => fc.string({ unit: fc.constantFrom(...units) });
  const latin1 = (text) => Buffer.from(text, "latin1");
  const savings = fc.oneof(
    ...[
      [unicode, (text) => Buffer.from(text)],
      [unicode, (text) => Buffer.from(`\ufeff${text}`)],
      [unicode, (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
      [unicode, (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
      [pieces("a", "\xe9 ", "\x81", "\x80"), latin1, "windows-1252"],
      // Second bytes that are a backslash and a brace.
      [pieces("a", "\x95\x5c", "\x83\x7b"), latin1, "shift_jis"],
    ].map(([notes, save, encoding]) => notes.map((note) => ({ note, save, encoding }))),
  );
  const formats = [
    {
      file: (note, entry) =>
        `// ${note}\n{\n  "influence": { /* ${note} */\n${entry}    "radius": 1 // ${note}\n  }\n}\n`,
      entry: (note, value) => `    "combatBase": ${value}, // ${note}\n`,
      changes: combat,
    },
    {
      file: (note, entry) =>
        `; ${note}\nVictorySystemData default ; ${note}\n${entry} CellBonusRadius = 2 ; ${note}\nEnd`,
      entry: (note, value) => ` SubtractPerLogicFrame = ${value} ; ${note}\n`,
      changes: (subtractPerFrame) => cells({ subtractPerFrame }),
    },
    {
      file: (note, entry) =>
        `<?xml version="1.0"?>\n<!-- ${note} -->\n<Civ4Defines>\n${entry}<!-- ${note} -->\n</Civ4Defines>\n`,
      entry: (note, value) =>
        `<Define><DefineName>IDW_BASE_COMBAT_INFLUENCE</DefineName><!-- ${note} --><fDefineFloatVal>${value}</fDefineFloatVal></Define>\n`,
      changes: combat,
    },
  ];
  const cases = fc
    .tuple(
      savings,
      fc.constantFrom(...formats),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.integer({ min: 1, max: 800 }),
    )
    .map(([{ note, save, encoding }, { file, entry, changes }, eol, eighths]) => ({
      fileWith: (value) =>
        save(file(note, value === undefined ? "" : entry(note, value)).replaceAll("\n", eol)),
      value: eighths / 8,
      changes: changes(eighths / 8),
      options: { encoding },
    }));

  test("a changed file is the one that would have been typed", () => {
    fc.assert(
      fc.property(cases, ({ fileWith, value, changes, options }) => {
        expect(Buffer.from(editRules(fileWith(4), changes, options).bytes)).toEqual(fileWith(value));
      }),
    );
  });

  test("an addition keeps every byte in order, and every other setting", () => {
    fc.assert(
      fc.property(cases, ({ fileWith, changes, options }) => {
        const before = fileWith(undefined);
        const { bytes } = editRules(before, changes, options);
        expect(bytes.reduce((kept, byte) => kept + Number(byte === before[kept]), 0)).toBe(before.length);
        expect(readRules(bytes, options).rules).toEqual(
          mergeSettings(BUILT_IN, readRules(before, options).rules, changes),
        );
      }),
    );
  });

  test("a damaged file is refused, or reads back with the new value", () => {
    const damage = fc.array(
      fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from(' \n\r\0",;/<>{}#')))),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(
        cases,
        fc.constantFrom(4, undefined),
        damage,
        ({ fileWith, changes, options }, old, hits) => {
          const before = fileWith(old);
          for (const [at, byte] of hits) before[at % before.length] = byte;
          let bytes;
          try {
            ({ bytes } = editRules(before, changes, options));
          } catch (thrown) {
            expect(thrown).toBeInstanceOf(InputError);
            return;
          }
          expect(readRules(bytes, options).rules).toMatchObject(changes);
        },
      ),
    );
  });
});
