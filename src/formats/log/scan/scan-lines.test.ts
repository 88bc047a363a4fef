import fc from "fast-check";
import { expect, test } from "vitest";
import { createLineSplitter } from "../../lines.js";
import { JsonLines } from "../json-lines.js";
import { createLineRebuilder } from "./rebuild-lines.js";
import { createLineScanner } from "./scan-lines.js";

function collector() {
  const got = [];
  const lines = new JsonLines(
    { header: () => undefined, event: (value) => got.push(structuredClone(value)) },
    { skipBadLines: true },
  );
  return { got, lines };
}

/** What is read from `line` by the template of `example`, or `undefined` if it is declined. */
function readAfter([example], line) {
  const { got, lines } = collector();
  const rebuild = createLineRebuilder(lines);
  let declined = false;
  const scanner = createLineScanner((scanned) => {
    declined = scanned.texts.includes(line);
    rebuild(scanned);
  }, {});
  for (const text of [`{}\n${example}\n`, `${line}\n    \n`]) scanner.push(Buffer.from(text));
  return declined ? undefined : got[1];
}

const EXAMPLE = '{"t":1, "at":[2,3],"by":{"id":"x","2":true,"1":"y"},"type":null}';
const lineWith = (t, id = "z") => `{"t":${t}, "at":[0.5,-7],"by":{"id":"${id}","2":true,"1":""},"type":null}`;

test.each(["0", "-0", "12.25", "0.1", "123456789012345678901", "0.30000000000000004"])(
  "a line of a known template is read, with %s",
  (t) => {
    expect(readAfter([EXAMPLE], lineWith(t))).toEqual(JSON.parse(lineWith(t)));
  },
);

test.each(["01", "1.", ".5", "-", "1e3", "1.2.3", "+1", '"1"'])(
  "%s in a number's place is left to JSON.parse",
  (t) => {
    expect(readAfter([EXAMPLE], lineWith(t))).toBeUndefined();
  },
);

test.each(["a\\n", "Zoë", "\t", 'a"'])("the string %j is left to JSON.parse", (id) => {
  expect(readAfter([EXAMPLE], lineWith(1, id))).toBeUndefined();
});

test("a repeated key and __proto__ are read as JSON.parse reads them", () => {
  const got = readAfter(['{"a":1,"a":2,"__proto__":"p","type":0}'], '{"a":3,"a":4,"__proto__":"q","type":0}');
  expect(JSON.stringify(got)).toBe('{"a":4,"__proto__":"q","type":0}');
});

test("any log, whole or damaged, gives the same lines and errors with and without templates", () => {
  const number = fc.oneof(
    fc.integer(),
    fc.integer().map((n) => n / 1000),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const text = fc.oneof(fc.constantFrom("red", "blue", ""), fc.string({ unit: "grapheme", maxLength: 3 }));
  const event = fc.record(
    {
      t: number,
      type: text,
      at: fc.array(number, { maxLength: 2 }),
      who: fc.oneof(text, fc.record({ id: text })),
    },
    { requiredKeys: ["t", "type"] },
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('0.-e",:}\\\r\n '))), {
    maxLength: 2,
  });
  function linesOf(bytes, size, scanning) {
    const { got, lines } = collector();
    const splitter = createLineSplitter({
      onLine: (text, line) => lines.take(text, line),
      report: (found) => lines.report(found),
    });
    const reader = scanning ? createLineScanner(createLineRebuilder(lines), {}) : splitter;
    reader.push(Buffer.from("{}\n"));
    for (let from = 0; from < bytes.length; from += size) reader.push(bytes.subarray(from, from + size));
    reader.end();
    return [got, lines.diagnostics.toSorted((a, b) => a.at.line - b.at.line || a.code.localeCompare(b.code))];
  }
  fc.assert(
    fc.property(
      fc.array(event, { minLength: 30, maxLength: 60 }),
      fc.constantFrom("\n", "\r\n"),
      damage,
      fc.constantFrom(97, 5000),
      (events, ending, changes, size) => {
        const bytes = Buffer.from(events.map((value) => JSON.stringify(value)).join(ending));
        for (const [offset, byte] of changes) bytes[offset % bytes.length] = byte;
        expect(linesOf(bytes, size, true)).toEqual(linesOf(bytes, size, false));
      },
    ),
  );
});
