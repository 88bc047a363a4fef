import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toLog } from "../testing/cli.js";
import { checkLog } from "./check-log.js";
import { formatCheck } from "./check-text.js";
import { readNumbered } from "./numbered-match.js";

const HEADER = {
  warscore: 1,
  ticksPerSecond: 10,
  map: { width: 100, height: 40, grid: "square" },
  players: [{ id: "red" }, { id: "blue" }],
};
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
/** Twenty deaths, 30 seconds apart, on lines 2 to 21. Red loses the even ones. x runs from 0 to 95, and y from 0 to 38. */
const DEATHS = times(20, (i) => ({
  t: 300 * i,
  type: "death",
  at: [5 * i, 2 * i],
  owner: i % 2 ? "blue" : "red",
  value: 10 + (i % 3),
  killer: { player: i % 2 ? "red" : "blue" },
}));
const changed = (change) => DEATHS.map((death, i) => ({ ...death, ...change(death, i) }));
const moved = (move) => changed(({ at }) => ({ at: move(...at) }));
const city = (t, change, player, i = 0, at = [i, 0]) => ({
  t,
  type: "city",
  change,
  city: `c${i}`,
  at,
  player,
});
const stats = (t, player, gold) => ({ t, type: "stats", player, values: { gold } });
const out = (t, player) => ({ t, type: "player", change: "eliminated", player });

function check(events, header = {}) {
  const bytes = new TextEncoder().encode(toLog([{ ...HEADER, ...header }, ...events]));
  return checkLog(readNumbered(bytes, {}), [], {});
}

test("a sound log is measured, and nothing looks wrong", () => {
  const { measured, findings, diagnostics } = check([...DEATHS, { t: 6000, type: "end", winners: ["red"] }]);
  expect([findings, diagnostics]).toEqual([[], []]);
  expect(measured).toMatchObject({ events: { death: 20, end: 1 }, start: 0, end: 6000 });
  expect(String(measured.places)).toBe("0,0,95,38");
  // Ten deaths of 10 each, and i % 3 adds 9 over the even ones and 10 over the odd.
  expect(measured.players[0]).toMatchObject({ id: "red", result: "win", killed: 110, lost: 109 });
});

const coast = { legend: { "~": "ocean" }, rows: ["..", "~~"] };
const cities = (y) => times(4, (i) => city(0, "founded", "red", i, [10 + 9 * i, y + i]));
const units = DEATHS.map(({ at, owner }, i) => ({ t: 0, type: "unit", unit: `u${i}`, at, player: owner }));
const swapped = changed(({ owner, killer }, i) => ({
  unit: `u${i}`,
  owner: killer.player,
  killer: { player: owner },
}));
const inMilliseconds = changed(({ t }) => ({ t: 100 * t }));
const noRate = { ticksPerSecond: undefined };
const oneTeam = { players: HEADER.players.map(({ id }) => ({ id, team: "1" })) };

// biome-ignore format: a row for each mistake
test.each([
  ["no-map", 20, 2, '"width": 96, "height": 39', DEATHS, { map: undefined }],
  ["off-map", 12, 10, "swapped", moved((x, y) => [y, x])],
  ["off-map", 10, 2, "centre", moved((x, y) => [x - 50, y - 20])],
  ["off-map", 1, 21, "counted from 0", moved((x, y) => [x + 5, y + 1])],
  ["off-map", 19, 3, "same units", moved((x, y) => [32 * x, 32 * y])],
  ["one-place", 20, 2, "where it happened", moved(() => [0, 0])],
  ["one-corner", 20, 2, "same units", moved((x, y) => [x / 100, y / 40])],
  ["one-line", 20, 2, "x and z", moved((x) => [x, 0])],
  ["cities-in-water", 4, 2, "opposite order", cities(30), { map: { ...HEADER.map, terrain: coast } }],
  ["no-place", 20, 2, '"at"', moved(() => undefined)],
  ["no-killer", 19, 3, '"killer"', changed((_, i) => i > 0 && { killer: undefined })],
  ["own-killer", 20, 2, "who lost the unit", changed(({ owner }) => ({ killer: { player: owner } }))],
  ["allied-killer", 20, 2, "different teams", DEATHS, oneTeam],
  ["swapped-killer", 20, 22, "Swap", [...units, ...swapped]],
  ["running-total", 20, 2, "only what died", changed((_, i) => ({ count: i + 1 }))],
  ["dies-twice", 20, 3, "once for each side", DEATHS.flatMap((death) => [death, death])],
  ["dies-twice", 18, 4, '"unitType"', changed(() => ({ t: 1, unit: "tank" })), { clock: "turns" }],
  ["no-value", 20, 2, "what the unit cost", changed(() => ({ value: 0 }))],
  ["slow-clock", 20, 2, "takes 9:30", inMilliseconds, noRate],
  ["slow-clock", 20, 2, "takes 9:30", inMilliseconds],
  ["slow-clock", 20, 2, "takes 9:30", changed(({ t }) => ({ t: 1.79e12 + 100 * t })), noRate],
  ["slow-clock", 20, 2, "number of the turn", inMilliseconds, { clock: "turns" }],
  ["fast-clock", 20, 2, "takes 9:30", changed(({ t }) => ({ t: t / 10 })), { ticksPerSecond: 1000 }],
  ["stopped-clock", 20, 2, "the tick at which", changed(() => ({ t: 0 }))],
  ["late-opening", 20, 2, '"start": 900000', changed(({ t }) => ({ t: t + 900_000 }))],
  ["out-but-playing", 3, 3, "the one who is out", [out(1, "red"), ...times(3, (i) => city(2, "founded", "red", i))]],
  ["winner-is-out", 1, 3, '"winners"', [out(1, "red"), { t: 2, type: "end", winners: ["red"] }]],
  ["no-stats", 10, 2, "every player", times(10, (t) => stats(t, "red", t))],
  ["frozen-stats", 60, 2, "anew", times(60, (t) => stats(t, t % 2 ? "red" : "blue", 5))],
  ["own-capture", 1, 3, "new owner", [city(0, "founded", "red"), city(9, "captured", "red")]],
  ["near-field", 5, 17, '"count"', changed((_, i) => i >= 15 && { counts: 2 })],
  ["unknown-event", 2, 2, '"death"', times(2, (t) => ({ t, type: "unitKilled" }))],
  ["unknown-event", 1, 2, '"moment": "wonder"', [{ t: 0, type: "wonder" }]],
])("%s is found in %d events from line %d, with a remedy of %j", (code, count, line, remedy, ...log) => {
  expect(check(...log).findings).toMatchObject([{ code, count, first: { line }, remedy: expect.stringContaining(remedy) }]);
});

// biome-ignore format: a row for each case
test.each([
  ["places beyond an edge that wraps", moved((x, y) => [x + 20, y]), { map: { ...HEADER.map, wrapX: true } }],
  ["a unit just beyond the edge of a map without a grid", moved((x, y) => [x - 1, y]), { map: { width: 100, height: 40 } }],
  ["deaths that no enemy caused", changed(() => ({ killer: undefined, cause: "other" }))],
  ["half the deaths without a killer", changed((_, i) => i % 2 && { killer: undefined })],
  ["a game of days, in dates", changed(({ t }) => ({ t: 1.79e9 + 100 * t })), noRate],
  ["a game of days whose header counts seconds", inMilliseconds, { ticksPerSecond: 1 }],
  ["cities on land", cities(5), { map: { ...HEADER.map, terrain: coast } }],
  ["an army that outlives its player", [out(0, "red"), ...DEATHS]],
  ["a header alone", []],
])("there is no alarm for %s", (_, ...log) => {
  expect(check(...log).findings).toEqual([]);
});

test.each(["examples/freeciv/sample.jsonl.gz", "mods/0ad/spectator/arena.jsonl.gz"])(
  "there is no alarm for %s",
  (file) => expect(checkLog(readNumbered(readFileSync(file), {}), [], {}).findings).toEqual([]),
);

test("what is not sent is listed, and is no alarm", () => {
  const namesOf = (events) => check(events).missing.map(({ name }) => name);
  expect(namesOf(DEATHS).slice(0, 4)).toEqual(["stats", "end", "player", "city"]);
  const bare = [...changed(() => ({ value: undefined })), stats(6000, "red", 1), { t: 6000, type: "end" }];
  expect(namesOf(bare).slice(0, 2)).toEqual(["death.value", "end.winners"]);
});

test("it gives the match's scale, in words too", () => {
  const report = check(
    changed(() => ({ value: 50 })),
    { map: undefined },
  );
  expect(formatCheck(report)).not.toContain("a lull");
  const fight = check(changed((_, i) => ({ t: i, at: [i % 3, (i % 5) + 20], value: 50 })));
  expect(fight.measured.scale).toMatchObject({ dear: expect.closeTo(50, -1), ground: false });
  expect(formatCheck(fight)).toMatch(
    /a lull of 10 seconds ends a battle\n.*\n {2}battles +1, decided by losses/,
  );
});

test("it says what the score is made of", () => {
  const both = (values) => ["red", "blue"].map((player) => ({ t: 0, type: "stats", player, values }));
  expect(check(both({ score: 5, gold: 1 })).measured.score).toMatchObject({
    type: "own",
    statistic: "score",
  });
  expect(check(both({ gold: 1 })).measured.score).toMatchObject({ type: "shares", weights: { gold: 100 } });
});
