import { expect, test } from "vitest";
import { analyze, createMatch, resolveRules, restoreMatch } from "warscore";
import { createBattles } from "warscore/battles";
import { restoreInfluence } from "warscore/influence";
import { longWar } from "../../bench/long-war.js";
import { refusalOf } from "../testing/refusal.js";

const header = { warscore: 1, map: { width: 20, height: 20 }, players: [{ id: "a" }, { id: "b" }] };
const kill = (t) => ({ t, type: "death", at: [5, 5], owner: "b", killer: { player: "a" } });
const gold = (t, player, amount) => ({ t, type: "stats", player, values: { gold: amount } });
const byGold = { standings: { model: "formula", parts: { gold: "gold" } } };

test.each([
  { ...kill(500), owner: "nobody" },
  { ...kill(500), seenBy: ["nobody"] },
  { ...kill(500), at: [Number.NaN, 0] },
  { t: 500, type: "player", player: "a", change: "vassal" },
  { t: 500, type: "end", winners: ["nobody"] },
  kill(1),
  null,
])("refused event %# leaves the match as it was", (event) => {
  const match = createMatch(header);
  for (const t of [2, 2, 2]) match.push(kill(t));
  const before = JSON.stringify(match.snapshot());
  refusalOf(() => match.push(event));
  expect(JSON.stringify(match.snapshot())).toBe(before);
});

test("the end closes open battles, and nothing may follow it", () => {
  const match = createMatch(header);
  for (const t of [1, 1, 1]) match.push(kill(t));
  expect(match.push({ t: 1, type: "end" }).map(({ type }) => type)).toContain("battle-ended");
  expect(refusalOf(() => match.push(kill(2))).message).toContain("The match has ended");
  expect(match.advanceTo(50)).toEqual([]);
});

test("unknown types of event are counted in one warning", () => {
  const events = ["fog", "rain", "fog"].map((type, t) => ({ t, type }));
  expect(analyze({ header, events }).diagnostics).toEqual([
    {
      severity: "warning",
      code: "unknown-event",
      message: '3 events of unknown types were passed over: "fog", "rain".',
    },
  ]);
});

test("null stands for a field that is left out, except where it means nobody", () => {
  const plain = [
    kill(1),
    { t: 2, type: "death", owner: "a" },
    { t: 3, type: "territory", player: null, plots: [[1, 1]] },
  ];
  const withNulls = [
    { ...plain[0], value: null, cause: null, killer: { player: "a", at: null } },
    { ...plain[1], at: null, killer: null },
    { ...plain[2], seenBy: null },
  ];
  const wordy = {
    ...header,
    title: null,
    map: { ...header.map, grid: null },
    players: [{ id: "a", team: null }, { id: "b" }],
  };
  expect(analyze({ header: wordy, events: withNulls })).toEqual(analyze({ header, events: plain }));
  expect(refusalOf(() => createMatch(header).push(gold(1, "a", null))).message).toContain(
    "values.gold is null",
  );
});

test("analyze says what it takes", () => {
  expect(refusalOf(() => analyze({ header })).message).toContain("{ header, events }");
});

test("analyze names the event that it refuses", () => {
  expect(refusalOf(() => analyze({ header, events: [kill(5), kill(4)] })).message).toMatch(
    /^events\[1\]: t is 4/,
  );
});

test("without a map there are standings, and a reason for the rest", () => {
  const analysis = analyze(
    {
      header: { ...header, map: undefined },
      events: [gold(1, "a", 5), gold(1, "b", 3), kill(2), kill(2), kill(2)],
    },
    byGold,
  );
  expect(analysis).toMatchObject({ battles: [], shots: [], diagnostics: [{ code: "no-map" }] });
  expect(analysis.standings).toMatchObject({
    t: [0, 1, 2],
    scores: { a: [0, 5, 5], b: [0, 3, 3] },
    parts: { a: { gold: [0, 5, 5] } },
  });
});

test("a long match has a history of bounded resolution, which is right where it is sampled", () => {
  const handover = (t) => ({ t, type: "territory", player: t % 2000 === 0 ? "a" : "b", plots: [[1, 2]] });
  const events = Array.from({ length: 5001 }, (_, t) => [
    gold(t, "a", t),
    ...(t % 1000 === 0 ? [handover(t)] : []),
  ]).flat();
  const { standings, territory } = analyze({ header, events }, byGold);
  expect(standings.t).toEqual(Array.from({ length: 626 }, (_, i) => 8 * i));
  expect(standings.scores.a).toEqual(standings.t);
  expect(territory).toMatchObject({ source: "recorded", columns: 20, land: { a: 0, b: 1 } });
  expect(territory.frames).toEqual(
    [0, 1, 2, 3, 4, 5].map((n) => ({ t: 1000 * n, plots: [41], owners: [n % 2] })),
  );
});

test("a gap of 1e12 ticks is crossed with every system on", () => {
  const city = {
    t: 0,
    type: "city",
    change: "founded",
    city: "c",
    at: [9, 9],
    player: "a",
    culturePerTurn: 3,
  };
  const { battles, shots, standings } = analyze({
    header,
    events: [city, ...[1, 1, 1, 1e12, 1e12, 1e12].map(kill)],
  });
  expect(battles.map(({ start }) => start)).toEqual([1, 1e12]);
  expect(shots.length).toBeLessThan(50);
  expect(standings.t.length).toBeLessThanOrEqual(1026);
});

test("a snapshot stops growing in a long war", () => {
  // The same war is fought over and over, so that the land in use, which is present state, stays the same.
  const [warHeader, ...war] = longWar(30_000);
  const match = createMatch(warHeader);
  const length = war.at(-1).t;
  const sizes = Array.from({ length: 12 }, (_, round) => {
    for (const event of war)
      if (round === 0 || event.type !== "culture") match.push({ ...event, t: event.t + round * length });
    return JSON.stringify(match.snapshot()).length;
  });
  expect(sizes.at(-1)).toBeLessThan(1.05 * sizes[5]);
});

test("a snapshot of a later format, of another kind of match, or of nothing is refused", () => {
  const snapshot = createMatch(header).snapshot();
  expect(refusalOf(() => restoreMatch({ ...snapshot, warscore: 2 })).message).toContain("format 2");
  expect(refusalOf(() => restoreInfluence(createBattles(header).snapshot())).message).toContain(
    "it holds no influence",
  );
  for (const broken of [null, {}, { warscore: 1 }, { ...snapshot, players: { seats: 5 } }]) {
    expect(refusalOf(() => restoreMatch(broken)).diagnostics[0].code).toBe("bad-snapshot");
  }
});

test("rules are layered: the game's preset, the header's rules, extends, then the layer's own keys", () => {
  const game = { game: "sc2", rules: { battles: { minDeaths: 7, linkPlots: 9 } } };
  const battlesUnder = (rules) => resolveRules(rules, game).rules.battles;
  expect(battlesUnder({ battles: { linkPlots: 4 } })).toMatchObject({
    minValue: 500,
    minDeaths: 7,
    linkPlots: 4,
  });
  expect(battlesUnder({ extends: ["default"], battles: { linkPlots: 4 } })).toMatchObject({
    minValue: null,
    minDeaths: 3,
    linkPlots: 4,
  });
  expect(resolveRules([byGold, { standings: { parts: { one: "1" } } }]).rules.standings.parts).toEqual({
    one: "1",
  });
});

test("all mistakes in rules are refused together, each with a remedy", () => {
  expect(
    refusalOf(() => createMatch(header, { battle: {}, battles: { minDeath: 1, drawPercent: 101 } }))
      .message.split("\n")
      .sort(),
  ).toEqual([
    '"battle" is not a setting. Did you mean "battles"?',
    '"battles.minDeath" is not a setting. Did you mean "minDeaths"?',
    "battles.drawPercent is 101; it must be at most 100.",
  ]);
  expect(refusalOf(() => createMatch(header, { extends: ["bfm"] })).message).toContain(
    'Did you mean "bfme"?',
  );
});

test("a BigInt is refused as one", () => {
  const match = createMatch({ warscore: 1, players: [{ id: "a" }] });
  expect(() => match.push({ t: 0, type: "stats", player: "a", values: { gold: 5n } })).toThrow(
    "values.gold is 5n; it must be a plain number, not a BigInt",
  );
});
