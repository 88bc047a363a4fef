import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { toLog } from "../testing/cli.js";
import { gold, goldHeader } from "../testing/watching.js";
import { GrowingLog } from "./growing-log.js";

afterEach(() => vi.restoreAllMocks());

/** `heard` has a title for each match, a tick for each event, and the line and code of each problem. */
function following() {
  const [heard, problems] = [[], []];
  const sink = {
    start: ({ title }) => heard.push(title),
    push: (events) => heard.push(...events.map(({ t }) => t)),
    close: () => heard.push("closed"),
  };
  const report = (found) => problems.push(...found.map(({ code, at }) => `${at.file}:${at.line} ${code}`));
  const log = new GrowingLog(sink, { name: "m" }, report);
  return { log, heard, problems, write: (...lines) => log.push(Buffer.from(textOf(lines))) };
}

const textOf = (lines) => lines.map((line) => (typeof line === "string" ? line : toLog([line]))).join("");
const header = (title, details) => goldHeader({ title, ...details });
const at = (t) => gold(t, "a", 1);

test.each([
  ["a known type", at(1e9)],
  ["an unknown type", { t: 1e9, type: "chat" }],
  ["a digit too many", at(500)],
  ["a player who joins", { t: 1e9, type: "player", change: "joined", player: "c" }],
])("one line in the future is skipped alone: %s", (_, wrong) => {
  const { write, heard, problems } = following();
  for (const line of [header("A"), at(49), wrong, at(51), at(52)]) write(line);
  expect(heard).toEqual(["A", 49, 51, 52]);
  expect(problems).toEqual(["m:3 time-leap"]);
});

test("lines of an unknown type do not bear each other out, and a known one does", () => {
  const { write, heard, problems } = following();
  const chat = (t) => ({ t, type: "chat" });
  write(header("A"), at(49), chat(1e9), chat(1e9 + 1), at(51), chat(200), chat(201), at(202));
  expect(heard).toEqual(["A", 49, 51, 200, 201, 202]);
  expect(problems).toEqual(["m:3 time-leap", "m:4 time-leap"]);
});

test("a leap is believed if the next line agrees, or the log ends there", () => {
  const { log, write, heard, problems } = following();
  write(header("A"), at(1e12), at(1e12), at(2e12), at(7));
  expect(heard).toEqual(["A", 1e12, 1e12]);
  log.end();
  expect(heard.at(-1)).toBe(2e12);
  expect(problems).toEqual(["m:5 time-backwards"]);
});

test("if nothing follows, it is believed after a thirtieth of its length", () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const { log, write, heard } = following();
  write(header("A", { ticksPerSecond: 10 }), at(3000));
  const heardAt = (milliseconds) => (clock.mockReturnValue(milliseconds), log.wait(), [...heard]);
  expect([heardAt(9_999), heardAt(10_000)]).toEqual([["A"], ["A", 3000]]);
});

test("a run of late lines gets two warnings, however long it is", () => {
  const { write, heard, problems } = following();
  write(header("A"), at(50), ...[1, 2, 3, 4, 5, 50].map(at));
  expect(heard).toEqual(["A", 50, 50]);
  expect(problems).toEqual(["m:3 time-backwards", "m:4 time-backwards"]);
});

test("a second header starts a new match, wherever the chunks are cut", () => {
  const statistic = { t: 6, type: "stats", player: "a", values: { warscore: 1 } };
  const lines = [
    header("A"),
    at(5),
    statistic,
    header("B"),
    at(1),
    { t: 2, type: "end" },
    header("C"),
    at(0),
  ];
  const bytes = Buffer.from(textOf(lines));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: bytes.length }), (size) => {
      const { log, heard, problems } = following();
      for (let from = 0; from < bytes.length; from += size) log.push(bytes.subarray(from, from + size));
      expect([heard, problems]).toEqual([["A", 5, 6, "closed", "B", 1, 2, "closed", "C", 0], []]);
    }),
  );
});

test("so does one that is written on to a line that a crash cut short", () => {
  const { write, heard, problems } = following();
  write(header("A"), at(5), '{"t":6,"ty', header("B"), at(1));
  expect([heard, problems]).toEqual([["A", 5, "closed", "B", 1], ["m:3 bad-json"]]);
});

test.each([[{ warscore: 1, players: 7 }], ['{"warscore":1,"pla\n']])(
  "the events of a bad header are no part of the match before: %j",
  (bad) => {
    const { write, heard, problems } = following();
    write(header("A"), at(5), bad, at(6), header("C"), at(1));
    expect(heard).toEqual(["A", 5, "closed", "closed", "C", 1]);
    expect(problems).toEqual([expect.stringMatching(/^m:3 /), "m:3 bad-header"]);
  },
);
