import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "warscore";
import { createLogReader, formatLog, readMatch } from "warscore/formats";
import { refusalOf } from "../../testing/refusal.js";

const header = { warscore: 1, title: "Zoë’s ford €", players: [{ id: "red" }, { id: "blue" }] };
const events = [
  { t: 1, type: "stats", player: "red", values: { gold: 2.5 } },
  { t: 2, type: "death", owner: "red", killer: { player: "blue" }, later: "kept" },
  { t: 3, type: "weather", rain: true },
  { t: 4, type: "end", winners: ["blue"] },
];
const text = formatLog({ header, events });
const [headerLine, ...eventLines] = text.trimEnd().split("\n");
const read = (content) => readMatch(Buffer.from(content), { name: "m.jsonl" });

const VARIANTS = {
  "as written": text,
  "with a mark and CRLF": `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "with CR alone": text.replaceAll("\n", "\r"),
  "with blank lines": `\n${text.replaceAll("\n", "\n \t\n")}`,
  "without a last newline": text.trimEnd(),
  "padded with zero bytes": `${text}\0\0\0\0`,
  "in UTF-16": Buffer.from(`\ufeff${text}`, "utf16le"),
  "in big-endian UTF-16": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  gzipped: gzipSync(text),
  "gzipped in two parts": Buffer.concat([gzipSync(text.slice(0, 30)), gzipSync(text.slice(30))]),
};

test.each(Object.keys(VARIANTS))("a log %s reads the same, whole or in chunks of any size", (name) => {
  const bytes = Buffer.from(VARIANTS[name]);
  expect(readMatch(bytes)).toEqual({ header, events, diagnostics: [] });
  for (const size of [1, 2, 3, 7, 64]) {
    const reader = createLogReader();
    const got = [];
    for (let from = 0; from < bytes.length; from += size)
      got.push(...reader.push(bytes.subarray(from, from + size)));
    expect([reader.header, [...got, ...reader.end()], reader.diagnostics]).toEqual([header, events, []]);
  }
});

test.each(["", "\n"])("a last line cut short is a warning, and the rest is read (ending %j)", (ending) => {
  const file = read(`${headerLine}\n${eventLines[0]}\n{"t":9,"type":"dea${ending}`);
  expect(file.events).toEqual([events[0]]);
  expect(file.diagnostics).toMatchObject([
    { severity: "warning", code: "cut-short", at: { file: "m.jsonl", line: 3 } },
  ]);
});

test("gzip that is cut short is read with a warning, and gzip that fails its checksum is refused", () => {
  const packed = gzipSync(text);
  expect(read(packed.subarray(0, -8))).toMatchObject({ events, diagnostics: [{ code: "bad-gzip" }] });
  packed[packed.length - 6] ^= 1;
  expect(() => read(packed)).toThrow("does not match its checksum");
});

test.each([
  ['{"t":0,"type":"end"}', "m.jsonl:3: t is 0, but time has reached 1. Sort the events by t."],
  ['{"t":2,"type":"death","owner":"bleu"}', 'm.jsonl:3: Player "bleu" is not declared. Did you mean "blue"?'],
  ['{"t":2,"type":"death"}', "m.jsonl:3: owner is missing; it must be text in quotes."],
  ['{"t":2,"type":"death","owner":"red","value":-1}', "m.jsonl:3: value is -1; it must be at least 0."],
  ['{"t":"2","type":"end"}', 'm.jsonl:3: t is "2"; it must be a finite number.'],
  ['{"t":2,"type":"dea', "m.jsonl:3: The line stops before its brackets are closed."],
  ["{'t':2}", "The line is not JSON."],
  ["[".repeat(2000) + "]".repeat(2000), "m.jsonl:3: The line is nested more than 64 deep."],
  [headerLine, "m.jsonl:3: This is a second header."],
])("bad line %# is refused with its place and cause", (line, message) => {
  expect(
    refusalOf(() => read([headerLine, eventLines[0], line, eventLines[3]].join("\n"))).message,
  ).toContain(message);
});

test.each([
  [" \n", "The file is empty."],
  ['{"warscore":99,"players":[]}', "format 99"],
  ['{"warscore":1,"players":[{"id":"a"},{"id":"a"}]}', 'Player "a" is declared twice.'],
  [
    '{"warscore":1,"players":[],"map":{"width":1e12,"height":5}}',
    "map.width is 1000000000000; it must be at most 1000000.",
  ],
  [`${JSON.stringify(header, null, 2)}\n${eventLines[0]}`, "one object on each line"],
  [`${headerLine}\n{"t":1,"type":"stats","player":"red","values":{"x":NaN}}`, "JSON has no NaN"],
  [eventLines[0], "warscore is missing"],
])("bad opening %# is refused", (content, message) => {
  expect(refusalOf(() => read(content)).message).toContain(message);
});

test("several bad lines are reported together", () => {
  const { diagnostics } = refusalOf(() => read([headerLine, "x", eventLines[0], "y"].join("\n")));
  expect(diagnostics.map(({ at }) => at.line)).toEqual([2, 4]);
});

test("when asked, a reader reports a bad or endless line and reads on", () => {
  const reader = createLogReader({ skipBadLines: true });
  const got = [`${headerLine}\n{"t":\n`, "x".repeat(9 << 20), `xx\n${eventLines[0]}\n`].flatMap((chunk) =>
    reader.push(chunk),
  );
  expect(got).toEqual([events[0]]);
  expect(reader.diagnostics).toMatchObject([
    { severity: "warning", code: "bad-json", at: { line: 2 } },
    { severity: "warning", code: "line-too-long", at: { line: 3 } },
  ]);
});

test("a damaged log gives a result or an InputError", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(VARIANTS)), damage, (content, changes) => {
      const bytes = Buffer.from(content);
      for (const [offset, byte] of changes) bytes[offset % bytes.length] = byte;
      try {
        expect(readMatch(bytes).header.warscore).toBe(1);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
      }
    }),
  );
});
