import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Pipeline } from "../../pipeline/pipeline.js";
import { registryOf, runAlone } from "../../testing/systems.js";
import { scaleSystem } from "../scale/system.js";
import { victoryCellsSystem } from "./system.js";

const f = Math.fround;

function start(rules, header = {}, faction = "Gondor") {
  const players = [
    { id: "w", faction },
    { id: "l", faction: "Mordor" },
  ];
  const map = { width: 3150, height: 2250 };
  return runAlone(victoryCellsSystem, { warscore: 1, ticksPerSecond: 5, map, players, ...header }, rules)
    .match;
}
const kill = (t, more = {}) => ({
  t,
  type: "death",
  at: [600, 600],
  owner: "l",
  killer: { player: "w" },
  ...more,
});
const loss = (t, more = {}) => kill(t, { owner: "w", killer: { player: "l" }, ...more });
const play = (match, events) => [
  ...events.flatMap((event) => match.push(event)),
  ...(match.snapshot().ended ? [] : match.push({ t: match.snapshot().now, type: "end" })),
];
const ticks = (match, events) => play(match, events).map(({ t }) => t);
const bfme = (victoryCells = {}) => ({ extends: ["bfme"], victoryCells });
const shipped = (victoryCells = {}) => ({ extends: ["bfme-shipped"], victoryCells });

describe.each([bfme, shipped])("the game's own values", (preset) => {
  const secondLayer = {
    cellSize: 500,
    scalePerFrame: 0.8,
    factions: { gondor: { threshold: 200 }, mordor: { threshold: 150 } },
  };
  test.each([
    ["Gondor", {}, 1, 170, [91, 164]],
    ["Rohan", {}, 1, 5, [5]],
    ["Isengard", {}, 1, 10, [10]],
    ["Gondor", secondLayer, 181, 1, []],
    ["Gondor", secondLayer, 182, 1, [1]],
    ["Gondor", secondLayer, 36, 100, []],
    ["Gondor", secondLayer, 37, 19, [19]],
    ["Gondor", secondLayer, 50, 6, [6]],
    ["Mordor", secondLayer, 27, 100, []],
    ["Mordor", secondLayer, 28, 17, [17]],
  ])("%s under %j, killing %i a frame for %i frames, wins at %j", (faction, layer, rate, frames, wanted) => {
    const deaths = Array.from({ length: rate * frames }, (_, i) => kill(1 + Math.floor(i / rate)));
    expect(ticks(start(preset(layer), {}, faction), deaths)).toEqual(wanted);
  });

  test.each([
    [450, 318.198],
    [500, 353.553],
  ])("a cell of %i has a circle of %f", (cellSize, radius) => {
    expect(play(start(preset({ cellSize })), [kill(0, { count: 91 })])[0].radius).toBeCloseTo(radius, 3);
  });
});

test("a victory names the winner's living units within the circle", () => {
  const unit = (id, at, player = "w", change = "moved") => ({
    t: 0,
    type: "unit",
    unit: id,
    at,
    player,
    change,
  });
  const events = [
    unit("corner", [450, 450]),
    unit("outside", [449, 449]),
    unit("arrived", [0, 0]),
    unit("arrived", [700, 700]),
    unit("enemy", [600, 600], "l"),
    unit("fallen", [600, 600]),
    unit("gone", [600, 600]),
    unit("gone", [600, 600], "w", "removed"),
    loss(0, { unit: "fallen" }),
    kill(0, { count: 92 }),
  ];
  expect(play(start(bfme()), events)).toMatchObject([
    { t: 0, type: "victory", player: "w", at: [675, 675], units: ["corner", "arrived"] },
  ]);
});

test("a major unit is worth what the victim's faction says", () => {
  const rules = (majorUnitValue) => bfme({ factions: { mordor: { majorUnitValue } } });
  expect(ticks(start(rules(91)), [kill(0, { major: true })])).toEqual([0]);
  expect(ticks(start(rules(90)), [kill(0, { major: true })])).toEqual([]);
});

test("weighing by value ignores heads", () => {
  expect(ticks(start(bfme({ weigh: "value" })), [kill(0, { count: 500, value: 90 }), kill(1)])).toEqual([1]);
});

test.each([
  ["no killer", { killer: undefined }],
  ["a place off the map", { at: [-1, 600] }],
  ["a place beyond the last column", { at: [3200, 600] }],
  ["no place", { at: undefined }],
  ["no fight", { cause: "other" }],
  ["its own side as killer", { killer: { player: "l" } }],
])("a death with %s wins nothing", (_, fields) => {
  expect(ticks(start(shipped()), [kill(0, { count: 999, ...fields })])).toEqual([]);
});

test.each([{ faction: "Civilian" }, { faction: "OBSERVER" }, { faction: "" }, { role: "neutral" }])(
  "a player with %j neither wins nor is worth killing",
  (details) => {
    const players = [{ id: "w" }, { id: "l", ...details }];
    expect(ticks(start(shipped(), { players }), [kill(0, { count: 999 })])).toEqual([]);
    expect(ticks(start(shipped(), { players }), [loss(0, { count: 999 })])).toEqual([]);
  },
);

test("a faction without a record needs the built-in 500", () => {
  expect(ticks(start(bfme(), {}, "constructor"), [kill(0, { count: 500 }), kill(1)])).toEqual([1]);
});

test("faction names match in any case, across layers too", () => {
  const rules = [bfme({ factions: { GONDOR: { threshold: 2 } } })];
  expect(ticks(start(rules, {}, "gonDor"), [kill(0), kill(1)])).toEqual([1]);
});

test("a new faction starts at zero in the game, and from the common settings elsewhere", () => {
  const factions = { elves: { threshold: 2 } };
  const deaths = [kill(0, { count: 3 })];
  expect(ticks(start(bfme({ factions }), {}, "Elves"), deaths)).toEqual([]);
  expect(ticks(start({ victoryCells: { factions } }, {}, "Elves"), deaths)).toEqual([0]);
});

describe("where the shipped game departs from its description", () => {
  test("killing an ally counts", () => {
    const players = ["w", "l"].map((id) => ({ id, team: "north", faction: "Gondor" }));
    expect(ticks(start(bfme(), { players }), [kill(0, { count: 91 })])).toEqual([]);
    expect(ticks(start(shipped(), { players }), [kill(0, { count: 91 })])).toEqual([0]);
  });

  test("one player opens the gate for all", () => {
    const players = [{ id: "w", faction: "Gondor" }, { id: "l" }, { id: "i", faction: "Isengard" }];
    const scattered = [100, 2000].map((x) => kill(1, { count: 5, at: [x, 2000], killer: { player: "i" } }));
    const events = [kill(0, { count: 73 }), ...scattered];
    expect(play(start(bfme(), { players }), events)).toEqual([]);
    expect(play(start(shipped(), { players }), events)).toMatchObject([{ t: 1, player: "w" }]);
  });

  test("a second grid sees a fight on a border whole, and rewards half a cell too far", () => {
    const events = [440, 460].map((x) => kill(0, { count: 50, at: [x, 450] }));
    expect(play(start(bfme()), events)).toEqual([]);
    expect(play(start(shipped()), events)).toMatchObject([{ at: [675, 675] }]);
    expect(play(start(shipped({ displacedReward: false })), events)).toMatchObject([{ at: [450, 450] }]);
  });

  test("a cell is at least 100, and at most the map's shorter side", () => {
    const size = (rules, header) =>
      play(start(rules, header), [kill(0, { count: 91, at: [5, 5] })])[0].at[0] * 2;
    expect(size(bfme({ cellSize: 20 }))).toBe(20);
    expect(size(shipped({ cellSize: 20 }))).toBe(100);
    expect(size(shipped({ cellSize: 20 }), { map: { width: 90, height: 60 } })).toBe(60);
  });
});

test("a score that erosion raises wins in a frame without deaths", () => {
  // 20 kills less 3 × 6 deaths is 2. Each frame takes 1 off both, adding 2, so the fifth frame on has 12 > 10.
  const rules = bfme({
    subtractPerFrame: 1,
    factions: { gondor: { killFactor: 1, deathFactor: 3, threshold: 10 } },
  });
  const events = [kill(0, { count: 20 }), loss(0, { count: 6 }), { t: 1e12, type: "end" }];
  expect(ticks(start(rules), events)).toEqual([5]);
});

test("such a victory is found millions of frames on", () => {
  // 4 - 3 × 1 gains 2^-21 a frame, so it is 2 after 2^21 frames and above 2 in the next.
  const gondor = { killFactor: 1, deathFactor: 3, threshold: 2 };
  const rules = bfme({ subtractPerFrame: 2 ** -22, factions: { gondor } });
  const events = [kill(0, { count: 4 }), loss(0), { t: 1e12, type: "end" }];
  expect(ticks(start(rules), events)).toEqual([2 ** 21 + 1]);
});

test("a victory is dated from its frame's first tick and told once the frame is over", () => {
  const match = start(bfme(), { ticksPerSecond: 22.4, start: 1000 });
  // Frame 25 runs from tick 112 to 116.48.
  expect(match.push(kill(1112, { count: 45 }))).toEqual([]);
  expect(match.push(kill(1116.4, { count: 46 }))).toEqual([]);
  expect(match.advanceTo(1117)).toMatchObject([{ t: 1112 }]);
});

test("in a match in turns, a turn is a frame", () => {
  const header = { clock: "turns", map: { width: 40, height: 30, grid: "square" } };
  const deaths = [7, 7.2, 7.5, 7.9].map((t) => kill(t, { at: [8, 8] }));
  expect(play(start({ victoryCells: { cellSize: 6 } }, header), deaths)).toMatchObject([
    { t: 7, at: [9, 9] },
  ]);
});

test("cells and circles reach across a wrapped edge", () => {
  const header = { map: { width: 900, height: 900, wrapX: true } };
  const unit = { t: 0, type: "unit", unit: "east", at: [890, 450], player: "w" };
  const events = [unit, ...[10, 890].map((x) => kill(0, { count: 50, at: [x, 450] }))];
  expect(play(start(bfme({ secondGrid: true }), header), events)).toMatchObject([
    { at: [0, 450], units: ["east"] },
  ]);
});

test("a player who joins can win, under its own faction", () => {
  const joined = { t: 3, type: "player", change: "joined", player: "r", faction: "Rohan" };
  expect(ticks(start(bfme()), [joined, kill(4, { count: 5, killer: { player: "r" } })])).toEqual([4]);
});

test("cells() shows who is nearest to winning, eroded to the present", () => {
  const match = start(bfme({ scalePerFrame: 0.5, factions: { gondor: { killFactor: 1 } } }));
  const { cells } = match;
  match.push(kill(0, { count: 40 }));
  expect(cells()).toEqual([{ at: [675, 675], size: 450, player: "w", progress: 0.5 }]);
  match.advanceTo(4);
  expect(cells()[0].progress).toBe(0.5 / 16);
  match.advanceTo(1e12);
  expect(cells()).toEqual([]);
});

/** Every cell of both grids, every player and every frame, as the game does it. The map is 300 by 200. */
function stepEveryFrame(rules, deaths, frames) {
  const blank = () => [0, 1, 2].map(() => ({ kills: 0, deaths: 0 }));
  const map = blank();
  const grids = (rules.secondGrid ? [0, 1] : [0]).map((g) =>
    Array.from({ length: (3 + g) * (2 + g) }, blank),
  );
  const score = ({ kills, deaths }) => f(f(kills * f(rules.killFactor)) - f(deaths * f(rules.deathFactor)));
  const erode = (count) => {
    const left = f(f(count * f(rules.scalePerFrame)) - f(rules.subtractPerFrame));
    return left < 2 ** -30 ? 0 : left;
  };
  const victories = [];
  for (let t = 0; t <= frames; t++) {
    for (const { at, owner, killer, count } of deaths.filter((death) => death.t === t)) {
      const cellIn = (g) => Math.trunc((at[1] + 50 * g) / 100) * (3 + g) + Math.trunc((at[0] + 50 * g) / 100);
      for (const record of [map, ...grids.map((cells, g) => cells[cellIn(g)])]) {
        record[owner].deaths = f(record[owner].deaths + count);
        if (killer.player !== owner) record[killer.player].kills = f(record[killer.player].kills + count);
      }
    }
    const gates = map.map((tally) => score(tally) > f(rules.threshold));
    const wins = grids.map((cells, g) =>
      cells.flatMap((cell, index) => {
        const seat = cell.findIndex(
          (tally, seat) =>
            (rules.sharedGate ? gates.includes(true) : gates[seat]) &&
            tally.kills > 0 &&
            score(tally) > f(f(rules.threshold) * f(rules.cellRatio)),
        );
        if (seat < 0) return [];
        cells[index] = blank();
        return {
          t,
          player: String(seat),
          at: [(index % (3 + g)) * 100 + 50, Math.floor(index / (3 + g)) * 100 + 50],
        };
      }),
    );
    victories.push(...(wins[1]?.length > wins[0].length ? wins[1] : wins[0]));
    for (const tally of [map, ...grids.flat()].flat()) {
      [tally.kills, tally.deaths] = [erode(tally.kills), erode(tally.deaths)];
    }
  }
  return victories;
}

const seat = fc.constantFrom("0", "1", "2");
const anyWar = fc.record({
  rules: fc.record({
    scalePerFrame: fc.constantFrom(1, 1, 0.9999, 0.99, 0.8, 0),
    subtractPerFrame: fc.constantFrom(0, 1e-6, 0.01, 0.03, 0.5),
    killFactor: fc.constantFrom(1, 1.1, 1.1, 2, -0.5),
    deathFactor: fc.constantFrom(1, 2.5, 4, 0, -1),
    threshold: fc.constantFrom(0, 3, 10, 20, -1),
    cellRatio: fc.constantFrom(0, 0.8, 1, 2),
    secondGrid: fc.boolean(),
    sharedGate: fc.boolean(),
  }),
  deaths: fc
    .array(
      fc.record({
        t: fc.oneof(fc.nat(4), fc.nat(300)),
        type: fc.constant("death"),
        at: fc.tuple(fc.nat(299), fc.nat(120)),
        owner: seat,
        killer: fc.record({ player: seat }),
        count: fc.integer({ min: 1, max: 15 }),
      }),
      { maxLength: 30, size: "max" },
    )
    .map((deaths) => deaths.sort((a, b) => a.t - b.t)),
});
const startWar = (rules) =>
  start(shipped({ cellSize: 100, ...rules }), {
    map: { width: 300, height: 200 },
    players: ["0", "1", "2"].map((id) => ({ id })),
  });

test("skipping quiet frames gives the victories that stepping through every frame does", () => {
  fc.assert(
    fc.property(anyWar, ({ rules, deaths }) => {
      const found = play(startWar(rules), [...deaths, { t: 500, type: "end" }]);
      expect(found.map(({ t, player, at }) => ({ t, player, at }))).toEqual(
        stepEveryFrame(rules, deaths, 500),
      );
    }),
  );
});

test("restoring a snapshot, and asking for the cells, equal not stopping", () => {
  fc.assert(
    fc.property(anyWar, ({ rules, deaths }) => {
      const straight = startWar(rules);
      let resumed = startWar(rules);
      const unit = { t: 0, type: "unit", unit: "u", at: [50, 50], player: "0" };
      for (const event of [unit, ...deaths, { t: 1e12, type: "end" }]) {
        resumed.cells();
        resumed = Pipeline.restore(
          registryOf(scaleSystem, victoryCellsSystem),
          JSON.parse(JSON.stringify(resumed.snapshot())),
        ).match();
        expect(resumed.push(event)).toEqual(straight.push(event));
      }
      expect(JSON.stringify(resumed.snapshot())).toBe(JSON.stringify(straight.snapshot()));
    }),
    { numRuns: 30 },
  );
});
