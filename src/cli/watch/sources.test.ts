import { afterEach, expect, test, vi } from "vitest";
import { gold, goldHeader } from "../../testing/watching.js";
import { replay } from "../commands/watch/sources.js";

let clockMilliseconds = 0;
vi.mock("node:timers/promises", () => ({ setTimeout: async (wait) => void (clockMilliseconds += wait) }));
afterEach(() => vi.restoreAllMocks());

/** The second at which each event is played, and then the one at which the match closes. */
async function secondsOf(ticks, speed) {
  clockMilliseconds = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clockMilliseconds);
  const seconds = [];
  const note = () => seconds.push(clockMilliseconds / 1000);
  const station = {
    push: (events) => events.forEach(note),
    advanceTo: (t) => expect(t).toBeLessThan(ticks[seconds.length]),
    close: note,
  };
  const match = { header: goldHeader({ ticksPerSecond: 20 }), events: ticks.map((t) => gold(t, "a", 1)) };
  await replay(match, speed, station, new AbortController().signal);
  return seconds;
}

test("a rehearsal keeps the match's own time, or a multiple of it", async () => {
  expect(await secondsOf([40, 40, 200], 1)).toEqual([2, 2, 10, 10]);
  expect(await secondsOf([40, 40, 200], 4)).toEqual([0.5, 0.5, 2.5, 2.5]);
});

test("a log whose ticks begin far from its start is played from its first event", async () => {
  expect(await secondsOf([1e12, 1e12 + 20], 1)).toEqual([0, 1, 1]);
});
