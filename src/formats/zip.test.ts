import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readCiv4, readMatch } from "warscore/formats";
import { InputError } from "../model/diagnostics.js";
import { civ4Map } from "../testing/civ4-map.js";
import { civ4Save } from "../testing/civ4-save.js";
import { zipOf } from "../testing/zip.js";
import { membersOf, readMember } from "./zip.js";

const LOG = '{"warscore":1,"players":[{"id":"a"}]}\n{"t":7,"type":"end"}\n';
const EVENTS = [{ t: 7, type: "end" }];
const BESIDE = [
  ["cup/", ""],
  ["cup/notes.txt", "Good games."],
  ["cup/rules.json", '{ "battles": {} }'],
  ["__MACOSX/cup/._final.jsonl", LOG],
];

test.each([
  ["deflated", zipOf([...BESIDE, ["cup/final.jsonl", LOG]])],
  [
    "beside its bracket",
    zipOf([
      ["bracket.csv", "Round,Home,Away\n1,a,b\n"],
      ["final", LOG],
    ]),
  ],
  [
    "beside a zip of a mod",
    zipOf([
      ["final", LOG],
      ["mod.zip", zipOf(BESIDE)],
    ]),
  ],
  ["stored", zipOf([["final", LOG, { method: 0 }]])],
  ["gzipped", zipOf([["final.gz", gzipSync(LOG)]])],
  ["in Zip64, with a comment", zipOf([...BESIDE, ["final", LOG]], { wide: true, comment: "Season 3" })],
  ["packed by another program", zipSync({ cup: { final: Buffer.from(LOG) } })],
])("a zip of one match reads as the match: %s", (_, zip) => {
  expect([...readMatch(zip).events]).toEqual(EVENTS);
});

test("a zipped save gives the calculator what the save does", () => {
  expect(readCiv4(zipOf([...BESIDE, ["game", civ4Save()]]))).toEqual(readCiv4(civ4Save()));
});

test("a save counts before the map that is zipped with it", () => {
  const zip = zipOf([
    ["a map", civ4Map(["gg"])],
    ["game", civ4Save()],
  ]);
  expect(readCiv4(zip)).toEqual(readCiv4(civ4Save()));
  expect(readMatch(zip).header).toEqual(readMatch(civ4Save()).header);
});

test("a zipped map's own name tells its edition", () => {
  const [name, map] = ["arabia.CivWarlordsWBSave", Buffer.from(civ4Map(["gg", "gg"]))];
  const zipped = readCiv4(zipOf([[name, map]]), { name: "maps.zip" });
  expect({ ...zipped, diagnostics: [] }).toEqual({ ...readCiv4(map, { name }), diagnostics: [] });
});

test("a plugin's format may be a zip", () => {
  const format = {
    title: "a packed game",
    recognises: (bytes) => bytes[0] === 0x50,
    read: () => ({ header: { warscore: 1, players: [] }, events: [] }),
  };
  expect(readMatch(zipOf([["final", LOG]]), { plugins: [{ formats: [format] }] }).header.players).toEqual([]);
});

test.each([
  [
    zipOf([
      ["a", LOG],
      ["b", LOG],
    ]),
    'several matches, such as "a" and "b". For a row on each match in it, run: warscore batch',
  ],
  [zipOf(BESIDE), "holds no file that can be read"],
  [zipOf([]), "holds no file that can be read"],
  [zipOf([["commands.txt", 'start {"settings":{}}']]), "warscore 0ad record"],
  [
    zipOf([
      ["xl/workbook.xml", "<workbook/>"],
      ["xl/styles.xml", ""],
    ]),
    "Save the table in it as CSV",
  ],
  [zipOf([["round 1.zip", zipOf([["a", LOG]])]]), "holds other zips"],
  [
    zipOf([
      ["final", LOG],
      ["round 1.zip", zipOf([["a", LOG]])],
    ]),
    'holds other zips besides "final"',
  ],
  [
    zipOf([
      ["a.csv", "turn,gold\n1,2\n"],
      ["b.csv", "turn,gold\n1,3\n"],
    ]),
    "several matches",
  ],
  [zipOf([["a", LOG, { flags: 1 }]]), "has a password"],
  [
    zipOf([
      ["a", LOG],
      ["b", LOG, { method: 14 }],
    ]),
    "method 14",
  ],
  [zipOf([["a", LOG]]).subarray(0, -30), "cut short"],
  [zipOf([["a", LOG, { size: 2 ** 33 }]], { wide: true }), "more than the limit of 268435456 bytes"],
  [zipOf([["a", LOG.padEnd(1e6), { size: 100 }]]), "does not match its checksum"],
  [
    Buffer.from(
      zipOf([["a", LOG, { method: 0 }]])
        .toString("latin1")
        .replace('"t":7', '"t":8'),
      "latin1",
    ),
    "checksum",
  ],
])("refusal %#", (zip, message) => {
  expect(() => readMatch(zip, { name: "cup.zip" })).toThrow("cup.zip");
  expect(() => readMatch(zip)).toThrow(message);
});

test("every member has a name of its own, however it was written", () => {
  const dos = Buffer.of(0x88, 0xa2, 0xa0, 0xad);
  const zip = zipOf([
    ["a\\b.x", ""],
    ["a/b.x", ""],
    [dos, ""],
    [Buffer.of(0x82), "", { unicodeName: "é" }],
    ["战", ""],
  ]);
  const namesIn = (encoding) => membersOf(zip, encoding).map(({ name }) => name);
  expect(namesIn()).toEqual(["%88%A2%A0%AD", "a/b (2).x", "a/b.x", "é", "战"]);
  expect(namesIn("ibm866")).toContain("Иван");
});

test("a member of any length comes back whole", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40_000, size: "max" }), fc.nat(3), (piece, times) => {
      const content = Buffer.concat(Array(times).fill(piece));
      const zip = zipOf([["a", content]]);
      expect(content.equals(readMember(zip, membersOf(zip)[0]))).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test("a damaged zip is refused, or gives the same match", () => {
  const hits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 8, 47, 128, 255)), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.boolean(), hits, (wide, damage) => {
      const zip = zipOf(
        [
          ["notes", "Good games."],
          ["final", LOG, { unicodeName: "finál" }],
        ],
        { wide },
      );
      for (const [at, byte] of damage) zip[at % zip.length] = byte;
      let match;
      try {
        match = readMatch(zip);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
        return;
      }
      expect([...match.events]).toEqual(EVENTS);
    }),
  );
});
