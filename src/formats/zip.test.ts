import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readCiv4, readMatch } from "warscore/formats";
import { InputError } from "../model/diagnostics.js";
import { civ4Map } from "../testing/civ4-map.js";
import { civ4Save } from "../testing/civ4-save.js";
import { zipOf } from "../testing/zip.js";
import { inflate64 } from "./deflate64.js";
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
      ["a", "Good games."],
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

test.each([
  ["has a password", "Good games.", { flags: 1 }],
  ["method 14", "Good games.", { method: 14 }],
  ["gzip data is damaged", Buffer.from("\x1f\x8bnot gzip at all, whatever it says", "latin1"), {}],
  ["cut short", zipOf(BESIDE).subarray(0, -30), {}],
])(
  "a file beside the match that cannot be read is passed over with a warning: %s",
  (cause, content, details) => {
    const zip = zipOf([
      ["extra.zip", content, details],
      ["final", LOG],
    ]);
    expect(readMatch(zip, { name: "cup.zip" })).toMatchObject({
      events: EVENTS,
      diagnostics: [
        {
          code: "zip-file-skipped",
          message: expect.stringMatching(`"extra.zip".*${cause}`),
          at: { file: "cup.zip" },
        },
      ],
    });
  },
);

test("a name in the code page of DOS is read", () => {
  expect(membersOf(zipOf([[Buffer.from("J\x81rgen gr\x94\xe1er", "latin1"), ""]]))[0].name).toBe(
    "Jürgen größer",
  );
});

// 7-Zip packed these with -mm=Deflate64. far.txt repeats itself from 40,000 and from 60,000 bytes back.
const DEFLATE_64 = readFileSync("test/fixtures/deflate64.zip");

test("Deflate64 is read, and passes its checksums", () => {
  expect([...readMatch(DEFLATE_64).events]).toEqual(EVENTS);
  const members = membersOf(DEFLATE_64);
  expect(members.map((member) => [member.method, readMember(DEFLATE_64, member).length])).toEqual([
    [9, 100_800],
    [9, LOG.length + 200],
  ]);
});

test("Deflate64's stored blocks and longest matches are read, up to the size that was stated", () => {
  // A stored "a". Then a last block of fixed codes: 285 with the extra bits 65535, distance code 0, and its end.
  const bits = `110${"11000101"}${"1".repeat(16)}00000${"0000000"}0`;
  const fixed = bits.match(/.{8}/g).map((byte) => parseInt([...byte].reverse().join(""), 2));
  const unpacked = (most) => inflate64([Uint8Array.of(0, 1, 0, 254, 255, 97, ...fixed)].values(), most);
  expect(Buffer.from(unpacked(100_000)).toString()).toBe("a".repeat(1 + 3 + 65535));
  expect(unpacked(10).length).toBe(10);
});

test("damaged Deflate64 is refused, or gives the same bytes", () => {
  const [member] = membersOf(DEFLATE_64);
  const sound = Buffer.from(readMember(DEFLATE_64, member));
  fc.assert(
    fc.property(fc.nat(member.packedSize), fc.nat(7), (at, bit) => {
      const zip = Buffer.from(DEFLATE_64);
      zip[at] ^= 1 << bit;
      try {
        expect(sound.equals(readMember(zip, member))).toBe(true);
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
      }
    }),
  );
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
  expect(namesIn()).toEqual(["a/b (2).x", "a/b.x", "é", "êóá¡", "战"]);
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
