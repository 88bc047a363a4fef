import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonLines } from "./json-lines.js";
import { LineShapes } from "./line-shapes.js";

/** What it reads from `line` once it has seen `lessons`, or `undefined` if it declines. */
function readAfter(lessons, line) {
  const shapes = new LineShapes();
  for (const lesson of lessons) shapes.learn(lesson);
  const bytes = Buffer.from(`${line}\n    `);
  return shapes.read(bytes, 0) === bytes.length - 4 ? structuredClone(shapes.value) : undefined;
}

const LESSON = '{"t":1, "at":[2,3],"by":{"id":"x","2":true,"1":"y"},"t2":null}';
const lineWith = (t, id = "z") => `{"t":${t}, "at":[0.5,-7],"by":{"id":"${id}","2":true,"1":""},"t2":null}`;

test.each(["0", "-0", "12.25", "0.1", "123456789012345678901", "0.30000000000000004"])(
  "a line of a known shape is read, with %s",
  (t) => {
    expect(readAfter([LESSON], lineWith(t))).toEqual(JSON.parse(lineWith(t)));
  },
);

test.each(["01", "1.", ".5", "-", "1e3", "1.2.3", "+1", '"1"'])(
  "%s in a number's place is left to JSON.parse",
  (t) => {
    expect(readAfter([LESSON], lineWith(t))).toBeUndefined();
  },
);

test.each(["a\\n", "Zoë", "\t", 'a"'])("the string %j is left to JSON.parse", (id) => {
  expect(readAfter([LESSON], lineWith(1, id))).toBeUndefined();
});

test("a repeated key and __proto__ are read as JSON.parse reads them", () => {
  const got = readAfter(['{"a":1,"a":2,"__proto__":"p"}'], '{"a":3,"a":4,"__proto__":"q"}');
  expect(JSON.stringify(got)).toBe('{"a":4,"__proto__":"q"}');
});

test("any log, whole or damaged, gives the same lines and errors with and without shapes", () => {
  const number = fc.oneof(
    fc.integer(),
    fc.integer().map((n) => n / 1000),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const text = fc.oneof(fc.constantFrom("red", "blue", ""), fc.string({ unit: "grapheme", maxLength: 3 }));
  const event = fc.record(
    { t: number, at: fc.array(number, { maxLength: 2 }), who: fc.oneof(text, fc.record({ id: text })) },
    { requiredKeys: ["t"] },
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('0.-e",:}\\\r\n '))), {
    maxLength: 2,
  });
  function linesOf(bytes, size, borrows) {
    const got = [];
    const lines = new JsonLines(
      { header: () => undefined, event: (value) => got.push(structuredClone(value)), borrows },
      { skipBadLines: true },
    );
    lines.push("{}\n");
    for (let from = 0; from < bytes.length; from += size) lines.push(bytes.subarray(from, from + size));
    lines.end();
    return [got, lines.diagnostics];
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
