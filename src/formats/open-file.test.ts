import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createLogReader, createScorelogReader, readCiv4, readMatch, readRules } from "warscore/formats";
import { InputError } from "warscore";
import { civ4Save } from "../testing/civ4-save.js";
import { refusalOf } from "../testing/refusal.js";

const stats = (t) => `{"t":${t},"type":"stats","player":"a","values":{"land":100}}\n`;
const PARTS = [`{"warscore":1,"players":[{"id":"a"}]}\n${stats(1)}`, stats(2), stats(3)];
/** Not compressed, so that a letter can be changed in place. */
const members = () => PARTS.map((part) => gzipSync(part, { level: 0 }));

function streamed(bytes, size) {
  const reader = createLogReader();
  const buffer = Buffer.alloc(size);
  for (let from = 0; from < bytes.length; from += size)
    reader.push(buffer.subarray(0, bytes.copy(buffer, 0, from, from + size)));
  reader.end();
  return reader;
}

test.each([0, 1, 2])("damage in member %i of a gzip file is refused, whole or in chunks", (index) => {
  const parts = members();
  parts[index].write("9", parts[index].indexOf("100"));
  const bytes = Buffer.concat(parts);
  // Where its checksum stands.
  const offset = Buffer.concat(parts.slice(0, index + 1)).length - 8;
  for (const read of [() => readMatch(bytes), ...[1, 7, 100].map((size) => () => streamed(bytes, size))])
    expect(refusalOf(read).diagnostics).toMatchObject([
      { severity: "error", code: "bad-gzip", at: { offset } },
    ]);
});

test("a growing log is refused as soon as its checksum or its length proves wrong", () => {
  for (let back = 1; back <= 8; back++) {
    const bytes = gzipSync(PARTS[0]);
    bytes[bytes.length - back] ^= 1;
    const reader = createLogReader();
    reader.push(bytes.subarray(0, -1));
    expect(() => reader.push(bytes.subarray(-1))).toThrow("does not match its checksum");
  }
});

test.each([0, 6])(
  "gzip of level %i that is cut anywhere but between members is read with a warning",
  (level) => {
    const parts = PARTS.map((part) => gzipSync(part, { level }));
    const bytes = Buffer.concat(parts);
    const ends = parts.map((_, i) => Buffer.concat(parts.slice(0, i + 1)).length);
    for (let length = ends[0] - 8; length <= bytes.length; length++) {
      const cut = bytes.subarray(0, length);
      for (const { diagnostics } of [readMatch(cut), streamed(cut, 1)])
        expect(diagnostics.some(({ code }) => code === "bad-gzip")).toBe(!ends.includes(length));
    }
  },
);

test("no changed bit of gzip passes in silence as another match", () => {
  const sound = gzipSync(PARTS.join(""));
  const { events } = readMatch(sound);
  for (let bit = 0; bit < 8 * sound.length; bit++) {
    const bytes = Buffer.from(sound);
    bytes[bit >> 3] ^= 1 << (bit & 7);
    try {
      const file = readMatch(bytes);
      if (!file.diagnostics.some(({ code }) => code === "bad-gzip")) expect(file.events).toEqual(events);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
    }
  }
});

test.each([
  ["rules", readRules, '{"battles":{"minDeaths":4}}'],
  ["a save", readCiv4, civ4Save()],
  ["a table", readMatch, "turn,player,land\n1,a,5\n"],
  ["a scorelog", (bytes, options) => createScorelogReader(options).push(bytes), "#FREECIV SCORELOG2\n"],
])("gzip that fails its checksum is refused by name, if it holds %s", (_, read, content) => {
  const bytes = gzipSync(content);
  bytes[bytes.length - 8] ^= 1;
  expect(() => read(bytes, { name: "a.gz" })).toThrow(
    /^a.gz: byte \d+: The gzip data is damaged: .* checksum/,
  );
});

test("sound members give no warning, even if one is empty or has the longest extra field", () => {
  const [first, second, third] = members();
  // RFC 1952: flag 4 puts a length and that many bytes after the ten of the header.
  const extended = Buffer.concat([second.subarray(0, 10), Buffer.alloc(2 + 65535, 255), second.subarray(10)]);
  extended[3] = 4;
  const bytes = Buffer.concat([gzipSync(""), first, extended, gzipSync(""), third]);
  expect(readMatch(bytes)).toMatchObject({ events: { length: 3 }, diagnostics: [] });
  expect(streamed(bytes, 1000).diagnostics).toEqual([]);
});

test("when damaged gzip spoils a line, the damage is blamed", () => {
  const parts = members();
  parts[1].write("x", parts[1].indexOf("100"));
  const { diagnostics } = refusalOf(() => readMatch(Buffer.concat(parts)));
  expect(diagnostics.map(({ code }) => code)).toEqual(["bad-gzip"]);
});

test("a save, rules and a growing scorelog may be gzipped", () => {
  expect(readCiv4(gzipSync(civ4Save()))).toEqual(readCiv4(civ4Save()));
  expect(readRules(gzipSync('{"battles":{"minDeaths":4}}')).rules).toEqual({ battles: { minDeaths: 4 } });
  const scorelog = "#FREECIV SCORELOG2\ntag 0 pop\nturn 1\naddplayer 1 0 Ada\ndata 1 0 0 4\n";
  expect(createScorelogReader().push(gzipSync(scorelog))).toMatchObject([{ values: { pop: 4 } }]);
});

test("the limit on a rule file holds for what it unpacks to", () => {
  expect(refusalOf(() => readRules(gzipSync(" ".repeat(3 << 20)))).message).toContain(
    "unpacks to more than the limit of 2097152 bytes",
  );
});

test("a file of no known format is told what is known", () => {
  expect(refusalOf(() => readMatch(Buffer.from("Dear diary"))).message).toMatch(
    /^This is not a match log, a StarCraft II replay, .* or a table with a turn column\.$/,
  );
});
