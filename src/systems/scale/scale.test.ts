import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, createMatch, restoreMatch } from "warscore";
import { Measure } from "./measure.js";

const players = [{ id: "red" }, { id: "blue" }, { id: "green" }];
const headerOf = (map, more = {}) => ({ warscore: 1, map, players, ...more });
const FIELD = headerOf({ width: 800, height: 800 });
const BOARD = headerOf({ width: 40, height: 40, grid: "square" });
const RING = [
  [0, 0],
  [1, 0],
  [2, 0],
  [2, 1],
  [2, 2],
  [1, 2],
  [0, 2],
  [0, 1],
];
const kill = (t, at, more = {}) => ({
  t,
  type: "death",
  at,
  owner: "red",
  killer: { player: "blue" },
  ...more,
});
/** Kills that go round and round eight places, each `apart` from the next. */
const duel = (count, { apart = 7.5, gap = 1, from = 0, ...more } = {}) =>
  Array.from({ length: count }, (_, i) =>
    kill(
      from + i * gap,
      RING[i % 8].map((step) => 20 + apart * step),
      more,
    ),
  );
const scaleOf = (header, events) => analyze({ header, events }, {}, { only: ["scale"] }).scale;

test.each([
  ["a field", FIELD, { near: 100, soon: 10 }],
  ["a long field", headerOf({ width: 1600, height: 400 }, { ticksPerSecond: 20 }), { near: 100, soon: 200 }],
  [
    "a small board",
    headerOf({ width: 16, height: 16, grid: "square" }, { clock: "turns" }),
    { near: 3, soon: 2 },
  ],
  ["no map", headerOf(undefined), { near: 0, soon: 10 }],
])("before any loss, the scale of %s comes from its map and its clock", (_, header, want) => {
  expect(createMatch(header).scale()).toEqual({ ...want, dear: null, ground: false });
});

test("16 samples make a measure, and 15 do not", () => {
  expect(scaleOf(FIELD, duel(15, { value: 75 }))).toMatchObject({ near: 100, dear: null });
  // The first kill has a value, but no distance from one before.
  expect(scaleOf(FIELD, duel(16, { value: 75 }))).toMatchObject({ near: 100, dear: 75 });
  expect(scaleOf(FIELD, duel(17, { value: 75 }))).toMatchObject({ near: 30, dear: 75 });
});

test.each([
  [0.5, 800 / 256],
  [90, 800 / 6],
])("kills that are %d apart give a near of %d, which the map limits", (apart, near) => {
  expect(scaleOf(FIELD, duel(17, { apart })).near).toBeCloseTo(near);
});

test.each([
  [1, 10],
  [20, 100],
  [300, 1500],
])("kills every %i s make a lull of %i s", (gap, soon) => {
  expect(scaleOf(FIELD, duel(17, { gap })).soon).toBe(soon);
});

test("two fights of one pair at once, far apart, are not taken for one wide one", () => {
  const other = duel(17).map((one) => ({ ...one, at: [one.at[0] + 600, one.at[1]] }));
  const events = [...duel(17), ...other].sort((a, b) => a.t - b.t);
  expect(scaleOf(FIELD, events).near).toBe(30);
});

test("attrition and friendly fire tell nothing", () => {
  const events = [...duel(20, { cause: "other" }), ...duel(20, { from: 20, killer: { player: "red" } })];
  expect(scaleOf(FIELD, events)).toEqual(createMatch(FIELD).scale());
});

test("in a slow game, a fight goes on through what would be a lull, and so does its war", () => {
  // The 17th kill, at 320 s, measures a lull of 100 s. The fight that it begins lasts four lulls.
  const { battles, wars } = analyze({
    header: FIELD,
    events: [...duel(42, { gap: 20 }), kill(1400, [20, 20])],
  });
  expect(battles.map(({ start, end }) => [start, end])).toEqual([
    [320, 720],
    [740, 820],
  ]);
  expect(wars, "580 s is within 6 lulls").toMatchObject([{ start: 0, end: 1400 }]);
});

test("battles that are each settled at once stay apart, however regularly they come", () => {
  const raid = (t) => [
    kill(t, [20, 20], { count: 5 }),
    kill(t, [20, 20], { owner: "blue", killer: { player: "red" } }),
  ];
  const events = Array.from({ length: 40 }, (_, i) => raid(180 * i)).flat();
  const { scale, battles } = analyze({ header: FIELD, events }, { battles: { minValue: 0 } });
  expect([scale.soon, battles.length]).toEqual([10, 40]);
});

test("a setting that the rules give wins", () => {
  const rules = {
    battles: { linkSeconds: 10 },
    wars: { quietSeconds: 60 },
    director: { camera: { viewport: [8, 4] } },
  };
  const log = { header: FIELD, events: [...duel(29, { gap: 20 }), kill(700, [20, 20])] };
  const { battles, wars, shots } = analyze(log, rules);
  expect([battles.length, wars.length]).toEqual([0, 2]);
  expect(new Set(shots.map(({ viewport }) => viewport.join()))).toEqual(new Set(["25,12.5"]));
});

test("a fight that costs less than two ordinary losses is no battle", () => {
  const events = [
    ...duel(16, { value: 100 }),
    ...duel(3, { from: 100, value: 66 }),
    ...duel(3, { from: 200, value: 67 }),
  ];
  expect(analyze({ header: FIELD, events }).battles.map(({ start }) => start)).toEqual([0, 200]);
});

test("a stack counts as the ordinary losses that it is worth", () => {
  const troops = (count) => ({ count, value: count });
  const even = duel(16, troops(1000)).flatMap((one) => [
    one,
    { ...one, owner: "blue", killer: { player: "red" } },
  ]);
  const winsWith = (count) =>
    analyze({ header: FIELD, events: [...even, kill(500, [20, 20], troops(count))] }).victories.filter(
      ({ t }) => t === 500,
    );
  expect([winsWith(4000).length, winsWith(4100).length]).toEqual([0, 1]);
});

test("the camera takes the measured size at its next shot of a fight, and a shot keeps its own", () => {
  const events = [...duel(20), ...duel(5, { from: 100 }), { t: 120, type: "end" }];
  const { shots } = analyze({ header: FIELD, events });
  const widthAt = (t) => shots.find(({ start, end }) => start <= t && t < end).viewport[0];
  expect([widthAt(19), widthAt(103)]).toEqual([150, 45]);
});

test("on a small board the camera sees a quarter of it at most, however wide the fight", () => {
  const header = headerOf({ width: 14, height: 14, grid: "square" });
  const match = createMatch(header);
  for (let t = 0; t < 30; t++) {
    match.push(kill(t, [3 + (t % 8), 3 + ((3 * t) % 8)]));
    const [width, height] = match.camera().size;
    // The opening shot is of the whole map.
    if (t > 4) expect(width * height).toBeLessThanOrEqual((14 * 14) / 4);
  }
});

/** Red holds row 0. Every five seconds Blue kills there, and four seconds later takes a plot if the letter is `x`. */
function siege(pattern) {
  const row = Array.from({ length: 40 }, (_, x) => [x, 0]);
  const clashes = [...pattern].flatMap((letter, t) => [
    kill(5 * t + 1, [t, 0]),
    ...(letter === "x" ? [{ t: 5 * t + 5, type: "territory", player: "blue", plots: [[t, 0]] }] : []),
  ]);
  return [{ t: 0, type: "territory", player: "red", plots: row }, ...clashes];
}

test.each([
  ["..x", false],
  ["..xx", true],
  ["xx....", true],
  ["xx.....", false],
])("after the clashes %s, ground decides: %s", (pattern, ground) => {
  expect(scaleOf(BOARD, siege(pattern)).ground).toBe(ground);
});

test("along a front, whose losses lie side by side, near is a 32nd of the map", () => {
  const header = headerOf({ width: 640, height: 640, grid: "square" });
  const nearOf = (pattern) => scaleOf(header, siege(pattern.repeat(20))).near;
  expect([nearOf("."), nearOf("x")]).toEqual([4, 20]);
});

test("victory cells follow a near that a taken plot has changed, also in a restored match", () => {
  const match = createMatch(headerOf({ width: 640, height: 640, grid: "square" }));
  // The last plot makes half of the clashes conquests, so near goes from 4 to 20, and a cell's side to 32.
  for (const event of siege(".".repeat(20) + "x".repeat(20))) match.push(event);
  const restored = restoreMatch(JSON.parse(JSON.stringify(match.snapshot())));
  expect(new Set(match.cells().map(({ size }) => size))).toEqual(new Set([32]));
  expect(restored.cells()).toEqual(match.cells());
});

test("land that is settled, or taken from a third player, is no sign of a game of ground", () => {
  for (const player of [null, "green"]) {
    const [first, ...rest] = siege("xxxx");
    expect(scaleOf(BOARD, [{ ...first, player }, ...rest]).ground).toBe(false);
  }
});

test("where ground decides, losses still decide a battle in which none was taken", () => {
  const events = [...siege("xxxx"), ...duel(3, { from: 100, apart: 1 })];
  const { scale, battles } = analyze({ header: BOARD, events });
  expect([scale.ground, battles[1].gained.blue, battles[1].winner]).toEqual([true, 0, "blue"]);
});

test("a match that is restored while its scale changes goes on as it would have", () => {
  const step = fc.record({
    gap: fc.nat(25),
    x: fc.nat(60),
    y: fc.nat(8),
    value: fc.nat(500),
    mine: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 80, maxLength: 200 }), fc.nat(79), (steps, cut) => {
      let t = 0;
      const events = steps.map(({ gap, x, y, value, mine }) =>
        kill((t += gap), [x, y], mine ? { value } : { value, owner: "blue", killer: { player: "red" } }),
      );
      const whole = createMatch(FIELD);
      for (const event of events.slice(0, cut)) whole.push(event);
      const restored = restoreMatch(JSON.parse(JSON.stringify(whole.snapshot())));
      for (const event of events.slice(cut)) expect(restored.push(event)).toEqual(whole.push(event));
      expect(restored.snapshot()).toEqual(whole.snapshot());
    }),
    { numRuns: 25 },
  );
});

test("a measure ignores a wobble, follows a real change, and holds few samples", () => {
  const measure = new Measure(0.5);
  const seen = new Set();
  const add = (count, sample) => {
    for (let i = 0; i < count; i++) {
      if (measure.isDue()) measure.add(sample(i));
      seen.add(measure.value);
    }
  };
  add(16, () => 100);
  add(1000, (i) => 80 + (i % 50));
  add(100_000, () => 1000);
  expect([...seen]).toEqual([null, 100, 1000]);
  expect(measure.save().samples.length).toBeLessThan(200);
});
