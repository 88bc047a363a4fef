import fc from "fast-check";
import { expect, test } from "vitest";
import { ReferenceInfluence } from "../testing/influence-reference.js";
import { city, culture, kill, plotsOf, start } from "../testing/influence.js";
import { createInfluence, InputError, restoreInfluence } from "./influence.js";

const IDS = ["a", "b", "c"];

const maps = fc
  .record({
    width: fc.integer({ min: 1, max: 21 }),
    height: fc.integer({ min: 1, max: 18 }),
    grid: fc.constantFrom("square", "iso", "hex", "iso-hex"),
    wrapX: fc.boolean(),
    wrapY: fc.boolean(),
  })
  // Staggered rows only meet across a wrap if their number is even.
  .map((map) =>
    map.wrapY && map.grid !== "square" ? { ...map, height: map.height + (map.height % 2) } : map,
  );

const settings = fc.record({
  arithmetic: fc.constantFrom("described", "shipped"),
  ownership: fc.constantFrom("culture", "city-range"),
  radius: fc.nat(3),
  fadePercent: fc.constantFrom(0, 0, 25),
  distanceFactor: fc.constant(0.1),
  cityCulturePerTurn: fc.constant(3),
});

function eventsOn({ width, height }) {
  const at = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
  const player = fc.constantFrom(...IDS);
  const of = (type, fields) =>
    fc.record({ type: fc.constant(type), wait: fc.constantFrom(0, 0, 1, 2), ...fields });
  const event = fc.oneof(
    { weight: 6, arbitrary: of("death", { at, owner: player, killer: fc.record({ player, at }) }) },
    { weight: 2, arbitrary: of("culture", { at, player, amount: fc.nat(40) }) },
    { weight: 1, arbitrary: of("pillage", { at, player, owner: player }) },
    {
      weight: 1,
      arbitrary: of("player", { player, change: fc.constantFrom("eliminated", "joined", "joined") }),
    },
    {
      weight: 4,
      arbitrary: of("city", {
        at,
        player,
        city: fc.constantFrom("Ur", "Kish", "Mari", "__proto__"),
        change: fc.constantFrom("founded", "founded", "founded", "razed"),
        culture: fc.constantFrom(0, 8, 98, 5000),
      }),
    },
  );
  return fc.array(event, { minLength: 15, maxLength: 30 }).map((events) => {
    let t = 0;
    return events.map(({ wait, ...rest }) => ({ t: (t += wait), ...rest }));
  });
}

const wars = maps.chain((map) =>
  fc.record({ map: fc.constant(map), rules: settings, events: eventsOn(map) }),
);

function begin({ map, rules }, teams = []) {
  const players = IDS.map((id, seat) => ({ id, team: teams[seat] }));
  return createInfluence({ warscore: 1, map, players }, { influence: rules });
}

function cultures(match, at) {
  return Object.fromEntries(IDS.map((id) => [id, match.cultureAt(at, id)]));
}

test("culture and owners equal those of the slow reference, on every kind of map", () => {
  fc.assert(
    fc.property(wars, (war) => {
      const match = begin(war);
      const reference = new ReferenceInfluence(war.map, IDS, war.rules);
      for (const event of war.events) {
        match.push(event);
        reference.push(event);
        const wrong = reference.plots.find(({ at, owner }) => match.ownerAt(at) !== owner);
        expect(wrong).toBeUndefined();
      }
      expect(reference.plots.map(({ at }) => cultures(match, at))).toEqual(
        reference.plots.map((p) => p.culture),
      );
    }),
    { numRuns: 80 },
  );
});

test("a remembered combat area is right wherever it is used again", () => {
  const steps = [-6, -1, 0, 1, 5];
  for (const [grid, wraps] of [
    ["square", false],
    ["square", true],
    ["hex", true],
    ["iso", false],
  ]) {
    const map = { width: 43, height: 40, grid, wrapX: wraps, wrapY: wraps };
    const rules = { arithmetic: "described", ownership: "culture", radius: 2, distanceFactor: 0.1 };
    const match = begin({ map, rules });
    const reference = new ReferenceInfluence(map, IDS, rules);
    for (const plot of reference.plots) {
      plot.culture.a = 1e6;
      match.push(culture(1e6, { at: plot.at, player: "a" }));
    }
    for (const [index, [x, y]] of plotsOf(43, 40).entries()) {
      if (index % 5 > 0) continue;
      const at = [x + steps[(x >> 4) + 1], y + steps[y % 8 === 0 ? 0 : y % 8 === 1 ? 4 : 3]];
      const event = kill({ player: "b", at }, { at: [x, y], owner: "a" });
      match.push(event);
      reference.fight(event);
    }
    expect(reference.plots.map(({ at }) => match.cultureAt(at, "b"))).toEqual(
      reference.plots.map((p) => p.culture.b),
    );
  }
});

test("every transfer conserves each plot's culture, and reports what it moved", () => {
  fc.assert(
    fc.property(wars, fc.constantFrom(30, 1e6, 1e15), (war, amount) => {
      const match = begin(war);
      const plots = plotsOf(war.map.width, war.map.height);
      for (const at of plots) for (const player of IDS) match.push(culture(amount, { at, player }));
      const gained = { a: 0, b: 0, c: 0 };
      for (const event of war.events.filter(({ type }) => type === "death" || type === "pillage")) {
        for (const moved of match.push({ ...event, t: 0 }).filter(({ type }) => type === "culture-moved")) {
          gained[moved.to] += moved.amount;
          gained[moved.from] -= moved.amount;
        }
      }
      const held = plots.map((at) => Object.values(cultures(match, at)));
      expect(held.flat().every((c) => Number.isSafeInteger(c) && c >= 0)).toBe(true);
      expect(held.map(([a, b, c]) => a + b + c)).toEqual(plots.map(() => 3 * amount));
      expect(IDS.map((_, seat) => held.reduce((sum, plot) => sum + (plot[seat] - amount), 0))).toEqual(
        Object.values(gained),
      );
    }),
    { numRuns: 40 },
  );
});

test("border outcomes alone keep a host's map of owners right", () => {
  fc.assert(
    fc.property(wars, (war) => {
      const match = begin(war, ["north", "north"]);
      const owners = new Map();
      for (const border of war.events.flatMap(match.push).filter(({ type }) => type === "border")) {
        expect(border.plots.filter((at) => (owners.get(`${at}`) ?? null) !== border.from)).toEqual([]);
        for (const at of border.plots) owners.set(`${at}`, border.to);
      }
      const plots = plotsOf(war.map.width, war.map.height);
      expect(plots.map((at) => owners.get(`${at}`) ?? null)).toEqual(plots.map(match.ownerAt));
    }),
    { numRuns: 40 },
  );
});

test("restoring at every step, and advancing in small steps, equals not stopping", () => {
  fc.assert(
    fc.property(wars, fc.constantFrom([], ["north", "north"]), (war, teams) => {
      const rules = { ...war.rules, quietTurns: 2 };
      const whole = begin({ ...war, rules }, teams);
      let broken = begin({ ...war, rules }, teams);
      let now = 0;
      for (const event of war.events.map((event) => ({ ...event, t: event.t * 1.5 }))) {
        const outcomes = [];
        for (; now < event.t; now += 0.75) outcomes.push(...broken.advanceTo(now));
        broken = restoreInfluence(JSON.parse(JSON.stringify(broken.snapshot())));
        outcomes.push(...broken.push(event));
        expect(JSON.stringify(outcomes)).toBe(JSON.stringify(whole.push(event)));
      }
      expect(JSON.stringify(broken.snapshot())).toBe(JSON.stringify(whole.snapshot()));
    }),
    { numRuns: 30 },
  );
});

test("a thousand players on a map a million wide cost only their plots", () => {
  const players = Array.from({ length: 1000 }, (_, i) => ({ id: `p${i}` }));
  const match = start("idw", {}, { map: { width: 1e6, height: 1e6 }, players });
  const empty = JSON.stringify(match.snapshot()).length;
  for (const [i, { id }] of players.entries())
    match.push(culture(625, { at: [999_999 - 1000 * i, 999_999], player: id }));
  match.push(kill({ player: "p999", at: [999_998, 999_999] }, { at: [999_999, 999_999], owner: "p0" }));
  expect(match.cultureAt([999_999, 999_999], "p999")).toBe(100);
  expect(JSON.stringify(match.snapshot()).length - empty).toBeLessThan(1000 * 50);
});

test("without a map, or switched off, there is no culture and no owner", () => {
  for (const match of [start("default", {}, { map: undefined }), start("default", { enabled: false })]) {
    expect([culture(9), city(), kill()].flatMap(match.push)).toEqual([]);
    expect([match.cultureAt([4, 4], "l"), match.ownerAt([4, 4])]).toEqual([0, null]);
    expect(match.resistancePercentAt([4, 4], "l", "w")).toBe(0);
  }
});

test("a query refuses an undeclared player, and finds nothing off the map", () => {
  const match = start();
  match.push(culture(9, { at: [8, 8] }));
  expect(() => match.cultureAt([8, 8], "nobody")).toThrow(InputError);
  for (const at of [
    [9, 8],
    [-1, 8],
    [Number.NaN, 8],
    [8, 1e300],
  ])
    expect([match.cultureAt(at, "l"), match.ownerAt(at)]).toEqual([0, null]);
});

test("a snapshot with damaged land is refused", () => {
  const match = start();
  match.push(culture(12345));
  const text = JSON.stringify(match.snapshot());
  for (const damaged of [text.replace("12345", '"x"'), text.replace("[1,[0,", "[77,[0,")]) {
    expect(damaged).not.toBe(text);
    expect(() => restoreInfluence(JSON.parse(damaged))).toThrow(InputError);
  }
});
