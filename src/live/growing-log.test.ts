import fc from "fast-check";
import { expect, test } from "vitest";
import { toLog, warscore } from "../testing/cli.js";
import { gold, goldHeader } from "../testing/watching.js";
import { GrowingLog } from "./growing-log.js";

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

test.each([at(1e9), { t: 1e9, type: "chat" }])(
  "a leap counts at once, and the lines that go back are those that analyze refuses: %j",
  (leap) => {
    const lines = [header("A"), at(49), leap, at(51), at(52), at(1e9)];
    const { write, heard, problems } = following();
    write(...lines.slice(0, 3));
    expect(heard).toEqual(["A", 49, 1e9]);
    write(...lines.slice(3));
    expect(heard).toEqual(["A", 49, 1e9, 1e9]);
    expect(problems).toEqual(["m:4 time-backwards", "m:5 time-backwards"]);
    const { stderr } = warscore(["analyze", "-"], { input: textOf(lines) });
    expect(stderr.match(/:\d+: error/g)).toEqual([":4: error", ":5: error"]);
  },
);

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
