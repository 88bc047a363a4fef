import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, createAnalyzer, createMatch, restoreMatch } from "warscore";
import { createBattles } from "warscore/battles";
import { formatLog, readMatch } from "warscore/formats";

const DATE = 1_790_000_000;
const header = { warscore: 1, map: { width: 64, height: 64 }, players: [{ id: "red" }, { id: "blue" }] };
const kill = (t) => ({ t, type: "death", at: [4, 4], owner: "red", killer: { player: "blue" } });
const fight = (from, step = 1) => [0, 1, 2, 3, 300].map((second) => kill(from + second * step));
const stored = (match) => JSON.parse(JSON.stringify(match.snapshot()));

test.each([
  ["seconds", 1],
  ["milliseconds", 1000],
])("a log in %s since 1970 starts at its first event", (_, ticksPerSecond) => {
  const start = DATE * ticksPerSecond;
  const log = { header: { ...header, ticksPerSecond }, events: fight(start, ticksPerSecond) };
  const analysis = analyze(log);
  expect(analysis).toMatchObject({ match: { start, end: start + 300 * ticksPerSecond }, diagnostics: [] });
  expect(analysis).toEqual(analyze({ ...log, header: { ...log.header, start } }));
  expect(readMatch(new TextEncoder().encode(formatLog(log))).header.start).toBe(start);
});

test("a file of 300 deaths, a second apart, lasts 299 seconds", () => {
  const { match, diagnostics } = analyze(
    readMatch(readFileSync("test/fixtures/cases/epoch-without-start.jsonl")),
  );
  expect([match.end - match.start, diagnostics]).toEqual([299_000, []]);
});

test.each([
  ["a late first event", {}, 500],
  ["half an hour in microseconds", { ticksPerSecond: 1e6 }, 1.8e9],
  ["a start that is given", { start: 0 }, DATE],
])("%s leaves the start at 0", (_, clock, t) => {
  const analysis = analyze({ header: { ...header, ...clock }, events: [kill(t)] });
  expect(analysis).toMatchObject({ match: { start: 0 }, diagnostics: [] });
});

test.each([createMatch, createBattles, createAnalyzer])("a host's first advance may be a date", (create) => {
  const [undated, dated] = [header, { ...header, start: DATE }].map((each) => {
    const { advanceTo, push, openBattles, snapshot } = create(each);
    if (!each.start) advanceTo(0);
    const outcomes = [advanceTo(DATE), ...[1, 2, 3].map((second) => push(kill(DATE + second)))];
    return { outcomes, battles: openBattles(), snapshot: snapshot() };
  });
  expect(undated.battles).toMatchObject([{ start: DATE + 1 }]);
  expect(undated).toEqual(dated);
});

test("a snapshot from before the first event starts at a date too, with what the viewer did", () => {
  const [undated, dated] = [header, { ...header, start: DATE }].map((each) => {
    const before = createMatch(each);
    before.director.pin("hero");
    before.director.takeControl(undefined);
    before.director.takeControl({ at: [50, 40] });
    const match = restoreMatch(stored(before));
    match.push(kill(DATE));
    match.advanceTo(DATE + 1);
    return match;
  });
  expect(undated.camera().at).toEqual([50, 40]);
  expect(stored(undated)).toEqual(stored(dated));
});

test("a refused event does not fix the start", () => {
  const match = createAnalyzer(header);
  expect(() => match.push({ ...kill(DATE + 9), owner: "green" })).toThrow("not declared");
  match.push(kill(DATE));
  expect(match.finish().match.start).toBe(DATE);
});

test("events at 0 before the dates are kept, with a warning", () => {
  const before = createMatch(header);
  before.push(kill(0));
  const match = restoreMatch(stored(before));
  match.push(kill(DATE));
  expect(match.snapshot().header.start).toBeUndefined();
  expect(match.diagnostics()).toMatchObject([
    { code: "no-start", message: expect.stringContaining(`${DATE}`) },
  ]);
});
