import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createStandings, restoreStandings } from "../../entries/standings.js";
import { analyze } from "../../index.js";

const headerOf = (ids, more) => ({ warscore: 1, players: [...ids].map((id) => ({ id })), ...more });
const stats = (t, player, values) => ({ t, type: "stats", player, values });
const out = (t, player) => ({ t, type: "player", player, change: "eliminated" });
const kill = (t, player, owner, value) => ({ t, type: "death", owner, value, killer: player && { player } });
const city = (t, player, id, change = "founded") => ({
  t,
  type: "city",
  change,
  city: id,
  at: [5, 5],
  player,
});
const MAP = { map: { width: 20, height: 20, grid: "square" } };

function standingsOf(ids, events, more, rules) {
  const { standings, diagnostics } = analyze({ header: headerOf(ids, more), events }, rules);
  expect(diagnostics.filter(({ severity }) => severity !== "info")).toEqual([]);
  return standings;
}
const partsOf = (...args) =>
  Object.fromEntries(standingsOf(...args).final.map((row) => [row.player, row.parts]));
const scoresOf = (...args) => standingsOf(...args).final.map(({ player, score }) => `${player} ${score}`);

test.each([
  ["a score that is 0 for all", [stats(1, "a", { score: 0 }), stats(1, "b", { score: 0 })], ["a 75", "b 25"]],
  ["a statistic that only one gives", [stats(1, "b", { gold: 5 })], ["a 75", "b 25"]],
  ["one player's only plot", [{ t: 1, type: "territory", player: "b", plots: [[1, 1]] }], ["a 75", "b 25"]],
  [
    "a statistic that never changes",
    [stats(1, "a", { cap: 9 }), stats(1, "b", { cap: 9 })],
    ["a 62.5", "b 37.5"],
  ],
])("%s does not put the kills out of the score", (_, events, want) => {
  expect(scoresOf("ab", [...events, kill(2, "a", "b", 30), kill(2, "b", "a", 10)], MAP)).toEqual(want);
});

test("land that is a neutral's, or none at all, makes no game of land", () => {
  const players = [{ id: "a" }, { id: "b" }, { id: "n", role: "neutral" }];
  const land = (player, ...indices) => ({ t: 1, type: "territory", player, indices });
  const events = [land("n", 0, 1), land("a"), land("b", 2), kill(2, "a", "b", 30), kill(2, "b", "a", 10)];
  expect(scoresOf("", events, { ...MAP, players })).toEqual(["a 75", "b 25"]);
});

test("a score counts once half the players have sent one", () => {
  const events = [stats(1, "a", { score: 9 }), kill(2, "b", "a", 10)];
  expect(scoresOf("ab", events)).toEqual(["a 9", "b 0"]);
  expect(scoresOf("abc", events)[0]).toBe("b 100");
});

test("those who have just joined do not put the statistics out of the score", () => {
  const joins = [..."cd"].map((player) => ({ t: 3, type: "player", change: "joined", player }));
  const events = [stats(1, "a", { army: 9 }), stats(1, "b", { army: 1 }), kill(2, "b", "a", 10), ...joins];
  expect(scoresOf("ab", events)[0]).toMatch(/^a /);
});

test("a setback that is undone is a good thing", () => {
  const given = (value) => ({ wasteRecycled: value, idleIncome: value, idleWorkers: value });
  const { a } = partsOf("ab", [stats(1, "a", given(9)), stats(1, "b", given(1))]);
  expect(Object.keys(a)).toEqual(["wasteRecycled", "idleIncome", "low idleWorkers"]);
});

test("with no rival team, one who is out has no share", () => {
  const players = [..."abc"].map((id) => ({ id, team: "us" }));
  const armies = [..."abc"].map((id) => stats(1, id, { army: 10 }));
  expect(scoresOf("", [...armies, out(2, "c")], { players })).toEqual(["a 50", "b 50", "c 0"]);
});

describe("a game's own score", () => {
  test.each(["score", "Score", "totalScore", "victory_points"])("%s is the score, as it is", (name) => {
    const { final, basis } = standingsOf("ab", [
      stats(1, "a", { gold: 9, [name]: -3 }),
      stats(1, "b", { [name]: 7 }),
    ]);
    expect(final.map(({ parts }) => parts)).toEqual([{ [name]: 7 }, { [name]: -3 }]);
    expect(basis).toEqual({ type: "own", statistic: name });
  });

  test("`score` comes before any other name, even after more statistics than a score may have", () => {
    const many = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`s${i}`, 1]));
    expect(partsOf("ab", [stats(1, "a", { totalScore: 1, ...many, score: 2 })]).a).toEqual({ score: 2 });
  });

  test("formulas come before it", () => {
    const rules = { standings: { parts: { war: "kills" } } };
    const { final, basis } = standingsOf("ab", [stats(1, "a", { score: 5 }), kill(1, "b", "a")], {}, rules);
    expect([final[0].player, final[0].parts, basis]).toEqual(["b", { war: 1 }, { type: "rules" }]);
  });
});

describe("shares", () => {
  test("each statistic shares out as many points, whatever its unit, and a label none", () => {
    const events = [
      stats(1, "a", { army: 3, gold: 1000, slot: 1 }),
      stats(1, "b", { army: 1, gold: 4000, slot: 2 }),
    ];
    expect(partsOf("ab", events)).toEqual({ a: { army: 37.5, gold: 10 }, b: { army: 12.5, gold: 40 } });
    expect(standingsOf("ab", events).basis).toEqual({ type: "shares", weights: { army: 50, gold: 50 } });
  });

  test("a statistic that was spent and gained again weighs its peak over its gains", () => {
    const events = [10, 0, 10, 0, 10, 0, 10].flatMap((gold, t) =>
      [..."ab"].map((id) => stats(t, id, { army: 1, gold })),
    );
    expect(standingsOf("ab", events).basis.weights).toEqual({ army: 80, gold: 20 });
  });

  test("what few have weighs little", () => {
    const events = [...[..."abcd"].map((id) => stats(1, id, { army: 5 })), city(1, "a", "x")];
    expect(partsOf("abcd", events).a).toEqual({ army: 20, cities: 20 });
  });

  test("a setback earns points for having little of it", () => {
    const events = [stats(1, "a", { army: 1, unitsLost: 1 }), stats(1, "b", { army: 1, unitsLost: 3 })];
    expect(partsOf("ab", events).a).toEqual({ army: 25, "low unitsLost": 37.5 });
  });

  test("a debt counts against its owner", () => {
    expect(scoresOf("ab", [stats(1, "a", { gold: -3 }), stats(1, "b", { gold: -1 })])).toEqual([
      "b -25",
      "a -75",
    ]);
  });

  test("a statistic that only some give is left out, unless the others give none", () => {
    const events = [stats(1, "a", { army: 1, mana: 9 }), stats(1, "b", { army: 3 })];
    expect(scoresOf("ab", events)).toEqual(["b 75", "a 25"]);
    expect(partsOf("ab", events.slice(0, 1)).a).toEqual({ army: 50, mana: 50 });
  });

  test("a neutral party has no share", () => {
    const players = [{ id: "a" }, { id: "b" }, { id: "n", role: "neutral" }];
    const events = [city(1, "n", "x"), stats(1, "n", { score: 9 }), stats(1, "a", { army: 1 })];
    expect(scoresOf("", events, { players })).toEqual(["a 100", "b 0"]);
  });

  test("recorded land counts, and then kills do not", () => {
    const land = (player, ...indices) => ({ t: 1, type: "territory", player, indices });
    const events = [land("a", 0, 1, 2), land("b", 3), kill(2, "b", "a", 900)];
    expect(partsOf("ab", events, MAP)).toEqual({ a: { land: 75 }, b: { land: 25 } });
  });

  test("without statistics or borders, kills and cities count, and modelled land does not", () => {
    const events = [city(0, "a", "x"), city(0, "b", "y"), city(0, "b", "z"), city(9, "b", "z", "razed")];
    events.push(kill(10, "a", "b", 30), kill(10, "b", "a", 10));
    expect(partsOf("ab", events, MAP).a).toEqual({ destroyed: 37.5, cities: 25 });
  });

  test("where no death has a killer, losses count", () => {
    expect(scoresOf("ab", [kill(1, undefined, "a", 3), kill(1, undefined, "b", 1)])).toEqual([
      "b 75",
      "a 25",
    ]);
  });

  test("a player who is out has no share, but the last to fall keeps its own", () => {
    const events = [
      stats(1, "a", { army: 1 }),
      stats(1, "b", { army: 3 }),
      stats(1, "c", { army: 6 }),
      out(2, "c"),
    ];
    expect(scoresOf("abc", events)).toEqual(["b 75", "a 25", "c 0"]);
    expect(scoresOf("abc", [...events, out(3, "b")])).toEqual(["a 25", "b 75", "c 0"]);
  });

  test("a lone player's figures are added as they are", () => {
    expect(partsOf("a", [stats(1, "a", { gold: 70, deaths: 2 })]).a).toEqual({ gold: 70, deaths: -2 });
  });

  test("of two who fall together, the winner ranks first", () => {
    const { final, teams } = standingsOf("ab", [
      out(1, "a"),
      out(1, "b"),
      { t: 1, type: "end", winners: ["b"] },
    ]);
    expect(final.map(({ player, rank }) => player + rank)).toEqual(["b1", "a2"]);
    expect(teams.map(({ team, rank }) => team + rank)).toEqual(["b1", "a2"]);
  });
});

describe("the lead under a measured score", () => {
  const leadsOf = (ids, events, lead) =>
    standingsOf(ids, [...events, { t: 9000, type: "end" }], {}, { standings: { lead } }).leadChanges.map(
      ({ player, t }) => `${player} ${t}`,
    );
  const score = (t, player, value) => stats(t, player, { score: value });
  const RACE = [
    score(0, "a", 100),
    score(100, "b", 104),
    score(500, "b", 110),
    score(505, "b", 90),
    score(1000, "b", 110),
  ];

  test("takes 5%, held for a fiftieth of the match so far", () => {
    expect(leadsOf("ab", RACE)).toEqual(["a 0", "b 1020"]);
  });

  test("follows the settings that are given", () => {
    expect(leadsOf("ab", RACE, { marginPercent: 1, holdSeconds: 0 })).toEqual([
      "a 0",
      "b 100",
      "a 505",
      "b 1000",
    ]);
  });

  test("passes at once from a leader who is out", () => {
    expect(leadsOf("abc", [score(0, "a", 9), score(0, "b", 5), out(1000, "a")])).toEqual(["a 0", "b 1000"]);
  });

  test("does not go to each of 400 players who is on top for a second", () => {
    const ids = Array.from({ length: 400 }, (_, seat) => `p${seat}`);
    const events = ids.slice(0, 10).map((id, t) => score(t, id, 100 * (t + 1)));
    expect(leadsOf(ids, events)).toEqual(["p9 14"]);
  });
});

test("a snapshot or a query at any moment changes nothing", () => {
  const id = fc.constantFrom(..."abc");
  const values = fc.dictionary(
    fc.constantFrom("army", "gold", "deaths", "id", "points"),
    fc.integer({ min: -5, max: 50 }),
    { maxKeys: 2 },
  );
  const event = fc.oneof(
    fc.tuple(id, values).map(([player, given]) => stats(0, player, given)),
    fc.tuple(id, id).map(([player, owner]) => kill(0, player, owner, 2)),
    fc.tuple(id, id, fc.constantFrom("founded", "captured", "razed")).map((args) => city(0, ...args)),
    id.map((player) => out(0, player)),
  );
  fc.assert(
    fc.property(fc.array(event, { maxLength: 20 }), (events) => {
      const whole = createStandings(headerOf("abc"));
      let broken = createStandings(headerOf("abc"));
      for (const [index, each] of events.entries()) {
        const timed = { ...each, t: 40 * (index >> 1) };
        expect(broken.push(timed)).toEqual(whole.push(timed));
        expect(broken.standings().every(({ score }) => Number.isFinite(score))).toBe(true);
        broken = restoreStandings(JSON.parse(JSON.stringify(broken.snapshot())));
      }
      expect(broken.standings()).toEqual(whole.standings());
    }),
  );
});
