import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { InputError } from "../model/diagnostics.js";
import { rowOf } from "../testing/batch-rows.js";
import { writeScratch } from "../testing/cli.js";
import { ResultsFile } from "./results-file.js";

const drawn = rowOf("001");
for (const player of drawn.match.players) player.result = "tie";
const rows = [drawn, rowOf('=a,"b";\nc', { title: "Zoë 한\u2028" }), rowOf("last")];

const opened = (path) => new ResultsFile(path, true, () => undefined);

/** Resumes a file of this content, adds whichever of `rows` it lacks, and gives what it then holds. */
function resumed(name, content) {
  const path = writeScratch(name, content);
  const found = [];
  const results = new ResultsFile(path, true, ({ file }) => found.push(file));
  try {
    for (const row of rows) if (!found.includes(row.file)) results.append(row);
    return { found, rows: [...results.rows()], bytes: readFileSync(path) };
  } finally {
    results.close();
  }
}

test.each(["cut.jsonl", "cut.csv"])(
  "%s, cut near any line's end or within it, resumes to the same bytes",
  (name) => {
    const whole = resumed(name, "");
    expect(whole.rows).toEqual(rows);
    const nearAnEnd = (size) => size < 12 || whole.bytes.subarray(size - 4, size + 4).includes(0x0a);
    const sizes = [...whole.bytes.keys()].filter((size) => nearAnEnd(size) || size % 41 === 0);
    for (const size of sizes)
      expect(resumed(name, whole.bytes.subarray(0, size)).bytes.equals(whole.bytes), `${size} bytes`).toBe(
        true,
      );
  },
);

test("a CSV resumes after a spreadsheet has sorted it, annotated it and saved it its own way", () => {
  const [heading, first, second] = Papa.parse(resumed("sheet.csv", "").bytes.toString(), {
    delimiter: ",",
  }).data;
  const sheet = [
    ["note", ...heading.map((name) => name.toUpperCase())],
    ["two\nlines", ...second],
    ["", "1", "WAHR", ...first.slice(2)],
    ["", ""],
  ];
  const saved = Buffer.from(
    `${Papa.unparse(sheet, { delimiter: ";", newline: "\r\n" })}\r\n`.replace("한", "?"),
    "latin1",
  );
  const after = resumed("sheet.csv", saved);
  expect(after.found).toEqual([rows[1].file, "001"]);
  expect(after.rows).toEqual([rows[1], rows[0], rows[2]]);
  expect(after.bytes.subarray(saved.length).toString()).toMatch(/^;last;true;.*\r\n$/);
});

test("a file's last row takes the place of its others, and keeps the user's notes on them", async () => {
  const [heading, first, second] = resumed("noted.csv", "").bytes.toString("latin1").split(/\r?\n/);
  const sheet = [`${heading},note`, `${first},"Zo\xeb,\nlate"`, `${second},kept`, ""].join("\r\n");
  const path = writeScratch("noted.csv", Buffer.from(sheet, "latin1"));
  const results = opened(path);
  expect([...results.rows()]).toHaveLength(2);
  const again = rowOf("001", { title: "Again" });
  for (const row of [rowOf("001"), again]) results.append(row);
  results.close();
  await results.prune(() => true);
  expect([...results.rows()]).toEqual([rows[1], again]);
  const text = readFileSync(path, "latin1");
  expect(text.startsWith(`${heading},note\r\n${second},kept\r\n001,true,,,Again,`)).toBe(true);
  expect(text.endsWith(',"Zo\xeb,\nlate"\r\n')).toBe(true);
});

test("a CSV's cells are never formulas", () => {
  expect(Papa.parse(resumed("safe.csv", "").bytes.toString(), { delimiter: "," }).data[2][0]).toBe(
    `'=a,"b"; c`,
  );
});

test("JSON Lines resume after an editor has added a mark, blank lines and its own line endings", () => {
  const text = `\ufeff${JSON.stringify(rows[0])}\r\n\r\n${JSON.stringify(rows[1])}`;
  expect(resumed("edited.jsonl", text).rows).toEqual(rows);
});

test.each([
  ["other.jsonl", '{"warscore":1,"players":[]}', /other.jsonl:1: This is not the results/],
  ["other.csv", "turn,score\n1,2\n", /other.csv:1: This is not the results/],
  [
    "middle.jsonl",
    `${JSON.stringify(rows[0])}\n{"file":\n${JSON.stringify(rows[1])}\n`,
    /middle.jsonl:2: The line is not a row/,
  ],
  ["quote.csv", 'file,json\n"a\nb,c\n', /quote.csv:2: The line is not a row/],
  ["later.jsonl", '{"warscoreBatch":2}\n', /Upgrade warscore/],
])("%s is refused and left alone", (name, content, message) => {
  const path = writeScratch(name, content);
  expect(() => opened(path)).toThrow(message);
  expect(readFileSync(path, "utf8")).toBe(content);
});

test.each(["noise.jsonl", "noise.csv"])("a damaged %s gives rows or an InputError", (name) => {
  const whole = resumed(name, "").bytes;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 }), (changes) => {
      const bytes = Buffer.from(whole);
      for (const [offset, byte] of changes) bytes[offset] = byte;
      try {
        resumed(name, bytes);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
      }
    }),
  );
});

test.each(["shared.jsonl", "shared.csv"])("of two runs on %s, the one that is overtaken stops", (name) => {
  const path = writeScratch(name, "");
  const [first, second] = [opened(path), opened(path)];
  second.append(rows[1]);
  expect(() => first.append(rows[1])).toThrow("Another batch");
  second.append(rows[2]);
  expect([...second.rows()]).toEqual(rows.slice(1));
  for (const results of [first, second]) results.close();
});
