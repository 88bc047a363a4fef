import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatch } from "../index.js";
import { anyMatch } from "../testing/any-match.js";
import { gold, goldHeader } from "../testing/watching.js";
import { Recording } from "./recording.js";

const record = (header, events, { rules = [], mostBytes = Infinity } = {}) =>
  new Recording(
    { header, events, diagnostics: [] },
    { name: "m", rules, onDiagnostics: () => {} },
    mostBytes,
  );
const shown = ({ frame }) => [frame.time, frame.standings[0].score];

test("a second's standings are those of a match that was stopped there", () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), ({ header, events, rules }, choice) => {
      const recording = record(header, events, { rules: [rules] });
      const { first, last, clock } = recording;
      const step = clock.turns ? 1 : clock.ticksPerSecond;
      const seconds = choice % Math.max(1, Math.floor((last - clock.start) / step));
      const t = Math.max(first, clock.start + seconds * step);
      const early = events.filter((event) => event.t <= t);
      const stopped = createMatch(header, rules);
      for (const event of early) stopped.push(event);
      stopped.advanceTo(t);
      expect(recording.at(t).frame.standings).toEqual(JSON.parse(JSON.stringify(stopped.standings())));
      expect(recording.at(t).events).toBe(early.length);
    }),
    { numRuns: 10 },
  );
});

test("in a match of years, each event still shows in its second, and the clock runs between them", () => {
  const recording = record(goldHeader(), [gold(0, "a", 1), gold(7, "a", 2), gold(1e9, "a", 3)]);
  expect([6, 7, 65].map((t) => shown(recording.at(t)))).toEqual([
    ["0:06", 1],
    ["0:07", 2],
    ["1:05", 2],
  ]);
});

test("with little room, fewer seconds are kept, all through the match, and none shows early", () => {
  const events = Array.from({ length: 1001 }, (_, t) => gold(t, "a", t));
  const recording = record(goldHeader(), events, { mostBytes: 60_000 });
  const scores = events.map(({ t }) => shown(recording.at(t))[1]);
  // A step takes over 300 bytes and under 900, and each second earns 30.
  expect(new Set(scores).size).toBeLessThan(200);
  expect(scores.filter((score, t) => score > t || score < t - 30)).toEqual([]);
  expect(scores.at(-1)).toBe(1000);
});
