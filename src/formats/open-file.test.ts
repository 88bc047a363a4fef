import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createLogReader, createScorelogReader, readCiv4, readMatch, readRules } from "warscore/formats";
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

test.each([0, 1, 2])("damage in member %i of a gzip file is reported, whole or in chunks", (index) => {
  const parts = members();
  parts[index].write("9", parts[index].indexOf("100"));
  const bytes = Buffer.concat(parts);
  const offset = Buffer.concat(parts.slice(0, index + 1)).length;
  for (const { diagnostics } of [readMatch(bytes), ...[1, 7, 100].map((size) => streamed(bytes, size))])
    expect(diagnostics).toMatchObject([{ severity: "warning", code: "bad-gzip", at: { offset } }]);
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

test("when damaged gzip spoils a line, both are told", () => {
  const parts = members();
  parts[1].write("x", parts[1].indexOf("100"));
  const { diagnostics } = refusalOf(() => readMatch(Buffer.concat(parts)));
  expect(diagnostics.map(({ code }) => code)).toEqual(["bad-json", "bad-gzip"]);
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
