import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../index.js";
import { toLog } from "../testing/cli.js";
import { gold, goldHeader } from "../testing/watching.js";
import { LiveReader, readFinished } from "./live-reader.js";

function receiver() {
  const got = { starts: 0, events: [], closed: false, problems: [] };
  const session = {
    start: () => Object.assign(got, { starts: got.starts + 1, events: [] }),
    push: (events) => got.events.push(...events),
    close: () => (got.closed = true),
  };
  const report = (found) => got.problems.push(...found.map(({ code, at }) => `${at.line} ${code}`));
  const reader = new LiveReader(session, { name: "m" }, report);
  const write = (piece) => (reader.push(Buffer.from(piece)), reader.pause());
  return { got, reader, write };
}

const EVENTS = [gold(1, "a", 5), gold(2, "b", 6)];
const LOG = toLog([goldHeader({ title: "Ünïcode }" }), ...EVENTS]);

test("a half-written line waits", () => {
  const { got, write } = receiver();
  write(LOG.slice(0, 20));
  expect(got.starts).toBe(0);
  write(LOG.slice(20, -2));
  expect(got).toEqual({ starts: 1, events: [EVENTS[0]], closed: false, problems: [] });
  write(LOG.slice(-2));
  expect(got.events).toEqual(EVENTS);
});

test.each(["\n", "\r\n"])(
  "a whole event need not wait for its %j, and later lines keep their numbers",
  (ending) => {
    const { got, write } = receiver();
    write(LOG.trimEnd().replaceAll("\n", ending));
    expect(got.events).toEqual(EVENTS);
    write(`${ending}oops${ending}`);
    expect(got.problems).toEqual(["4 bad-json"]);
  },
);

test("a bad line is reported and skipped, live or in a finished file", () => {
  const text = `${LOG}oops\n${toLog([gold(1, "a", 9), gold(3, "nobody", 9), gold(3, "a", 7)])}`;
  const { got, write } = receiver();
  write(text);
  expect(got.problems).toEqual(["4 bad-json", "5 time-backwards", "6 unknown-player"]);
  expect(got.events).toEqual([...EVENTS, gold(3, "a", 7)]);
  expect(readFinished(Buffer.from(text), { name: "m" })).toMatchObject([
    { events: got.events, diagnostics: { length: 3 } },
  ]);
});

test("each match of a finished log has its own events and warnings", () => {
  const text = `${LOG}${toLog([goldHeader(), gold(9, "a", 1)])}oops\n`;
  expect(readFinished(Buffer.from(text), { name: "m" })).toMatchObject([
    { events: EVENTS, diagnostics: [] },
    { events: [gold(9, "a", 1)], diagnostics: [{ code: "bad-json" }] },
  ]);
});

test("a log reads the same however it is saved and wherever its writer pauses", () => {
  const saved = [
    LOG,
    `\ufeff${LOG.replaceAll("\n", "\r\n")}`,
    `\n${LOG}`,
    Buffer.from(`\ufeff${LOG}`, "utf16le"),
    gzipSync(LOG),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...saved), fc.integer({ min: 1, max: 40 }), (content, size) => {
      const { got, reader, write } = receiver();
      const bytes = Buffer.from(content);
      for (let from = 0; from < bytes.length; from += size) write(bytes.subarray(from, from + size));
      reader.end();
      expect(got).toEqual({ starts: 1, events: EVENTS, closed: true, problems: [] });
    }),
  );
});

test("a scorelog's turn comes as soon as its block is whole", () => {
  const { got, write } = receiver();
  for (const letter of "#FREECIV SCORELOG2 3.0.6\nid g\ntag 0 pop\ntag 1 techs\nturn 1 0 AD\naddplayer 1 0 Ada\ndata 1 0 0 4\n")
    write(letter);
  expect(got).toEqual({ starts: 0, events: [], closed: false, problems: [] });
  write("data 1 1 0 2\n");
  expect(got.events).toMatchObject([{ t: 1, player: "0", values: { pop: 4, techs: 2 } }]);
});

test("any other format is read whole, and again when it grows", () => {
  const { got, reader, write } = receiver();
  write("turn,player,gold\n1,Ada,5\n");
  expect(got).toMatchObject({ starts: 1, closed: true });
  write("2,Ada,8\n");
  reader.end();
  expect(got.starts).toBe(2);
  expect(got.events.at(-1)).toMatchObject({ t: 2, values: { gold: 8 } });
});

test("a damaged log gives events, warnings or an InputError, and nothing else", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(LOG.length - 1), fc.nat(255)), { maxLength: 4 }), (damage) => {
      const { got, reader, write } = receiver();
      const bytes = Buffer.from(LOG);
      for (const [offset, byte] of damage) bytes[offset] = byte;
      try {
        write(bytes);
        reader.end();
      } catch (thrown) {
        return thrown instanceof InputError;
      }
      return got.closed;
    }),
  );
});

test("a crash within a letter spoils only its own line, and not the header that is written on to it", () => {
  const { got, reader, write } = receiver();
  const cut = Buffer.from('{"t":1,"type":"player","name":"И').subarray(0, -1);
  write(Buffer.concat([Buffer.from(`${LOG.split("\n")[0]}\n`), cut, Buffer.from(LOG)]));
  reader.end();
  expect(got).toMatchObject({ starts: 2, events: EVENTS, problems: { length: 1 } });
});
