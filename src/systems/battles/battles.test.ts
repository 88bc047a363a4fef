import fc from "fast-check";
import { expect, test } from "vitest";
import { createBattles, restoreBattles } from "warscore/battles";

const players = [
  { id: "a", team: "x" },
  { id: "ally", team: "x" },
  { id: "b" },
  { id: "c" },
  { id: "d" },
  { id: "rock", role: "neutral" },
];
const header = { warscore: 1, map: { width: 200, height: 100 }, players };
const kill = (t, at, owner, killer, more = {}) => ({
  t,
  type: "death",
  at,
  owner,
  killer: killer && { player: killer },
  ...more,
});
const times = (count, event) => Array.from({ length: count }, () => event);

function play(events, battles = {}, changes = {}) {
  const match = createBattles({ ...header, ...changes }, { battles, victoryCells: { enabled: false } });
  return [...events, { t: 1e6, type: "end" }].flatMap((event) => match.push(event));
}
const battlesOf = (...args) => play(...args).flatMap((outcome) => outcome.battle ?? []);

test("a battle has a span, a circle, sides, losses by type and a winner", () => {
  const events = [
    kill(10, [10, 10], "b", "a", { value: 50, unitType: "Pike" }),
    kill(12, [16, 18], "b", "ally", { value: 200, unitType: "Knight" }),
    kill(15, [13, 14], "a", "b", { value: 50, count: 2 }),
  ];
  const none = { units: 0, value: 0 };
  expect(play(events)).toEqual([
    { t: 15, type: "battle-started", id: 1, at: [13, 14], players: ["a", "ally", "b"] },
    {
      t: 25,
      type: "battle-ended",
      merged: [],
      battle: {
        id: 1,
        start: 10,
        end: 15,
        at: [13, 14],
        radius: 5,
        place: "in the north-west",
        landmark: { type: "region", region: "north-west" },
        sides: [["a", "ally"], ["b"]],
        winner: "ally",
        value: 300,
        losses: {
          a: { units: 2, value: 50, types: {} },
          ally: { ...none, types: {} },
          b: {
            units: 2,
            value: 250,
            types: { Knight: { units: 1, value: 200 }, Pike: { units: 1, value: 50 } },
          },
        },
        kills: { a: { units: 1, value: 50 }, ally: { units: 1, value: 200 }, b: { units: 2, value: 50 } },
        gained: { a: 0, ally: 0, b: 0 },
      },
    },
  ]);
});

test("two fights at once stay two, whether apart or between strangers", () => {
  const round = [kill(1, [10, 10], "b", "a"), kill(1, [31, 10], "a", "b"), kill(1, [11, 10], "c", "d")];
  expect(battlesOf([...round, ...round, ...round]).map(({ winner }) => winner)).toEqual(["a", "b", "d"]);
});

test("a lull of exactly the link time does not end a battle, and a longer one does", () => {
  const volley = (t) => times(3, kill(t, [5, 5], "b", "a"));
  expect(
    battlesOf([...volley(0), ...volley(10), ...volley(21)]).map(({ start, end }) => [start, end]),
  ).toEqual([
    [0, 10],
    [21, 21],
  ]);
});

test("a death between two battles joins them under the older id", () => {
  const outcomes = play([
    ...times(3, kill(1, [10, 10], "b", "a")),
    ...times(3, kill(2, [40, 10], "b", "a")),
    kill(3, [25, 10], "b", "a"),
  ]);
  expect(outcomes.map(({ type }) => type)).toEqual(["battle-started", "battle-started", "battle-ended"]);
  expect(outcomes[2]).toMatchObject({ merged: [2], battle: { id: 1, at: [25, 10], radius: 15, value: 7 } });
});

test("a long front is cut at the greatest span and radius", () => {
  const siege = Array.from({ length: 200 }, (_, t) => kill(t, [5, 5], "b", "a"));
  expect(battlesOf(siege).map(({ start, end }) => [start, end])).toEqual([
    [0, 90],
    [91, 181],
    [182, 199],
  ]);
  const line = Array.from({ length: 20 }, (_, i) => kill(0, [10 * i, 5], "b", "a"));
  expect(battlesOf(line, { minDeaths: 1, linkPlots: 20 }).map(({ at, radius }) => [at[0], radius])).toEqual([
    [40, 40],
    [130, 40],
    [185, 5],
  ]);
});

test("a fight across a wrapped edge is one small battle", () => {
  const events = [kill(1, [198, 5], "b", "a"), kill(1, [4, 5], "b", "a"), kill(1, [0, 5], "b", "a")];
  expect(battlesOf(events, {}, { map: { ...header.map, wrapX: true } })).toMatchObject([
    { at: [1, 5], radius: 3 },
  ]);
});

test("friendly fire is a loss that nobody earns", () => {
  const friendly = times(5, kill(1, [5, 5], "a", "ally"));
  expect(battlesOf(friendly)).toEqual([]);
  const [battle] = battlesOf([...friendly, kill(1, [5, 5], "b", "a")]);
  expect(battle.kills).toEqual({ a: { units: 1, value: 1 }, b: { units: 0, value: 0 } });
  expect(battle.winner, "b lost less, but killed nothing").toBeNull();
});

test("scenery and deaths from other causes make no battle", () => {
  expect(
    battlesOf([
      ...times(3, kill(1, [5, 5], "rock", "a")),
      ...times(3, kill(1, [5, 5], "b", "a", { cause: "other" })),
    ]),
  ).toEqual([]);
});

test.each([
  [55, 45, null],
  [56, 44, "a"],
  [44, 56, "b"],
])("killing %i for %i makes the winner %s", (killed, lost, winner) => {
  const events = [
    kill(1, [5, 5], "b", "a", { value: killed, count: 2 }),
    kill(1, [5, 5], "a", "b", { value: lost }),
  ];
  expect(battlesOf(events)[0].winner).toBe(winner);
});

test("allies who fall out in mid-fight have a battle of their own", () => {
  const war = { t: 2, type: "relation", players: ["a", "ally"], relation: "war" };
  const events = [
    kill(1, [5, 5], "b", "a"),
    kill(1, [5, 5], "b", "ally"),
    war,
    ...times(3, kill(2, [5, 5], "ally", "a")),
  ];
  expect(battlesOf(events, { minDeaths: 2 }).map(({ sides }) => sides)).toEqual([
    [["a", "ally"], ["b"]],
    [["a"], ["ally"]],
  ]);
});

test("three who all fight each other have three battles, and two teams have one", () => {
  const melee = (pairs) => pairs.flatMap(([owner, killer]) => times(3, kill(1, [5, 5], owner, killer)));
  const sidesOf = (...args) =>
    battlesOf(...args).map(({ sides }) => sides.map((side) => side.join("+")).join(" "));
  expect(sidesOf(melee(["bc", "cd", "db"]))).toEqual(["c b", "d c", "b d"]);
  const teams = players.map((player) => ({ team: "y", ...player }));
  expect(sidesOf(melee(["ba", ["c", "ally"], "ad"]), {}, { players: teams })).toEqual(["a+ally b+c+d"]);
});

test("a death without a killer joins one of its victim's fights, and does not join them up", () => {
  const events = [
    ...times(3, kill(1, [5, 5], "b", "a")),
    ...times(3, kill(1, [9, 5], "b", "c")),
    kill(2, [8, 5], "b"),
  ];
  expect(battlesOf(events).map(({ winner, value }) => [winner, value])).toEqual([
    ["a", 3],
    ["c", 4],
  ]);
});

test("a fight that is small beside the match's recent losses is no battle, until those are forgotten", () => {
  // 1,000 halves every 10 ticks: 10 is under 2% of 510 at tick 10, and over 2% of 265 at tick 20.
  const small = (t, x) => kill(t, [x, 90], "c", "d", { value: 10 });
  const events = [kill(0, [5, 5], "b", "a", { value: 1000 }), small(10, 100), small(20, 190)];
  expect(battlesOf(events, { minDeaths: 1, minSharePercent: 2 }).map(({ start }) => start)).toEqual([0, 20]);
});

test("a match of turns on a small board links within 2 turns and 3 plots", () => {
  const events = [
    kill(1, [5, 5], "b", "a"),
    kill(3, [8, 5], "b", "a"),
    kill(3.5, [12, 5], "b", "a"),
    kill(5, [8, 6], "b", "a"),
  ];
  expect(
    battlesOf(events, {}, { clock: "turns", map: { width: 20, height: 20, grid: "square" } }),
  ).toMatchObject([{ start: 1, end: 5, value: 3 }]);
});

test("a battle is announced once its tick has passed, and can be asked about before", () => {
  const match = createBattles(header, { victoryCells: { enabled: false } });
  expect(times(3, kill(4, [5, 5], "b", "a")).flatMap((event) => match.push(event))).toEqual([]);
  expect(match.openBattles()).toMatchObject([{ id: 1, winner: "a" }]);
  expect(match.advanceTo(4)).toEqual([]);
  expect(match.advanceTo(5)).toMatchObject([{ t: 4, type: "battle-started" }]);
});

const EVERY_FIGHT = { minDeaths: 1, minValue: 0, minSharePercent: 0 };

function scattered(coordinate) {
  return fc
    .array(fc.tuple(fc.nat(4), coordinate(199), coordinate(99), fc.boolean()), {
      minLength: 20,
      maxLength: 80,
    })
    .map((steps) => {
      let t = 0;
      return steps.map(([wait, x, y, first]) =>
        kill((t += wait), [x, y], first ? "a" : "b", first ? "b" : "a"),
      );
    });
}

function distance([ax, ay], [bx, by], wraps) {
  const dx = Math.abs(ax - bx);
  return Math.hypot(wraps ? Math.min(dx, 200 - dx) : dx, ay - by);
}

test("without limits, battles are the connected groups of a comparison of every pair", () => {
  fc.assert(
    fc.property(scattered(fc.nat), fc.boolean(), (events, wrapX) => {
      let groups = [];
      for (const event of events) {
        const near = (group) =>
          group.some(({ t, at }) => event.t - t <= 10 && distance(at, event.at, wrapX) <= 30);
        groups = [...groups.filter((group) => !near(group)), [...groups.filter(near).flat(), event]];
      }
      const want = groups.map(
        (group) => `${Math.min(...group.map(({ t }) => t))} ${group.at(-1).t} ${group.length}`,
      );
      const rules = {
        ...EVERY_FIGHT,
        linkSeconds: 10,
        linkPlots: 30,
        maxSeconds: 1000,
        maxRadiusPlots: 1000,
      };
      const got = battlesOf(events, rules, { map: { ...header.map, wrapX } });
      expect(got.map(({ start, end, value }) => `${start} ${end} ${value}`).sort()).toEqual(want.sort());
    }),
  );
});

test("each battle's circle holds all its deaths and keeps within the limit", () => {
  const tenths = (most) => fc.nat(10 * most).map((n) => n / 10);
  fc.assert(
    fc.property(scattered(tenths), fc.boolean(), (unnamed, wrapX) => {
      const events = unnamed.map((event, index) => ({ ...event, unitType: String(index) }));
      const battles = battlesOf(
        events,
        { ...EVERY_FIGHT, linkPlots: 30, maxRadiusPlots: 20 },
        { map: { ...header.map, wrapX } },
      );
      expect(battles.reduce((sum, { value }) => sum + value, 0)).toBe(events.length);
      for (const { at, radius, losses } of battles) {
        expect(radius).toBeLessThanOrEqual(20.001);
        for (const index of Object.values(losses).flatMap(({ types }) => Object.keys(types))) {
          expect(distance(events[index].at, at, wrapX)).toBeLessThanOrEqual(radius + 1e-9);
        }
      }
    }),
  );
});

test("a restored snapshot goes on as the match would", () => {
  fc.assert(
    fc.property(scattered(fc.nat), fc.nat(20), (events, cut) => {
      const whole = createBattles(header, { battles: { linkPlots: 40 } });
      for (const event of events.slice(0, cut)) whole.push(event);
      const resumed = restoreBattles(JSON.parse(JSON.stringify(whole.snapshot())));
      const rest = (match) =>
        JSON.stringify([
          events.slice(cut).map((event) => match.push(event)),
          match.openBattles(),
          match.snapshot(),
        ]);
      expect(rest(resumed)).toBe(rest(whole));
    }),
  );
});
