import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "warscore";
import { formatLog, readMatch } from "warscore/formats";

const header = { warscore: 1, title: "Zoë", players: [{ id: "red" }, { id: "blue" }] };
const events = [
  { t: 2, type: "death", owner: "red", killer: { player: "blue" } },
  { t: 4, type: "end", winners: ["blue"] },
];
const SHAPES = {
  "a header and events": { header, events },
  "events and a header": { events, header },
  "a header that holds its events": { ...header, events },
  "a list of lines": [header, ...events],
};
const read = (text) => readMatch(Buffer.from(text));

test.each(Object.keys(SHAPES))("JSON with %s is a match, compact or indented", (name) => {
  for (const indent of [0, 2])
    expect(read(JSON.stringify(SHAPES[name], null, indent))).toEqual({ header, events, diagnostics: [] });
});

test("a log is still a log if its header has a field called events", () => {
  expect(read(formatLog({ header: { ...header, events: [] }, events })).events).toEqual(events);
});

test("a bad event is blamed on its index", () => {
  const text = JSON.stringify({ header, events: [events[0], { ...events[0], t: 1 }] });
  expect(() => read(text)).toThrow(/^events\[1\]: t is 1, but time has reached 2/);
});

test.each([
  [JSON.stringify({ warscore: 1, match: { game: null }, standings: {} }), "This is an analysis"],
  [JSON.stringify({ battles: { minDeaths: 1 } }, null, 2), "Rules go after --rules"],
  [JSON.stringify({ header, events }).slice(0, -9), "stops before its brackets are closed"],
  [[header, ...events].map((line) => JSON.stringify(line, null, 2)).join("\n"), "one object on each line"],
  [`{"header":{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}},"events":[]}`, "nested more than 64"],
])("JSON that is no match is told what it is (%#)", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("damaged JSON gives a result or an InputError", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('0-"{}[],: \nx'))), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(SHAPES)), fc.nat(1), damage, (shape, indent, changes) => {
      const bytes = Buffer.from(JSON.stringify(shape, null, indent));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      try {
        readMatch(bytes);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
      }
    }),
  );
});
