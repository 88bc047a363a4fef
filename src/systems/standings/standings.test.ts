import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyze, createMatch } from "../../index.js";
import { SCORE_MODELS } from "../../games/score-models.js";
import { runAlone } from "../../testing/systems.js";
import { createStandings, restoreStandings } from "../../entries/standings.js";
import { standingsSystem } from "./system.js";

const headerOf = (more = {}) => ({ warscore: 1, players: [{ id: "a" }, { id: "b" }, { id: "c" }], ...more });
const stats = (t, player, values) => ({ t, type: "stats", player, values });
const change = (t, player, kind) => ({ t, type: "player", player, change: kind });
const kill = (t, player, owner, more = {}) => ({ t, type: "death", owner, killer: { player }, ...more });
const scores = (match) => Object.fromEntries(match.standings().map(({ player, score }) => [player, score]));

function play(standings, events, header = {}) {
  const match = createStandings(headerOf(header), { standings });
  return Object.assign(match, { outcomes: events.flatMap((event) => match.push(event)) });
}
const scoring = (formula, events, header) => play({ parts: { all: formula } }, events, header);

describe("ranks", () => {
  test("a player who is out neither loses nor kills, but has the statistics that its game gives", () => {
    const events = [kill(1, "a", "b"), change(2, "a", "eliminated"), kill(3, "a", "b"), kill(4, "b", "a")];
    const match = scoring("100 * kills - losses + optional(score)", [
      ...events,
      stats(5, "a", { score: 900 }),
    ]);
    expect(match.standings().map(({ player, score }) => `${player} ${score}`)).toEqual([
      "b 98",
      "c 0",
      "a 1000",
    ]);
  });

  test("a team is in for as long as one of its players is", () => {
    const players = [{ id: "a", team: "x" }, { id: "b", team: "x" }, { id: "c" }];
    const match = scoring("kills", [kill(1, "a", "c"), change(2, "a", "eliminated")], { players });
    expect(match.teams()[0].team).toBe("x");
    match.push(change(3, "b", "eliminated"));
    expect(match.teams()[0].team).toBe("c");
  });

  test("parts over the default model replace its parts", () => {
    const match = play({ parts: { people: "2 * population", trade: "sqrt(income)" } }, [
      stats(1, "b", { population: 1, income: 100 }),
    ]);
    expect(match.standings()[0]).toEqual({
      player: "b",
      rank: 1,
      score: 12,
      parts: { people: 2, trade: 10 },
    });
  });

  test("equal scores share a rank, even when rounding parts them", () => {
    const match = scoring("x + y", [stats(0, "a", { x: 0.3 }), stats(0, "c", { x: 0.1, y: 0.2 })]);
    expect(match.standings().map(({ player, rank }) => player + rank)).toEqual(["a1", "c1", "b3"]);
  });

  test("only players rank, and only they have a share", () => {
    const players = [{ id: "a" }, { id: "b", role: "barbarian" }, { id: "c" }];
    const events = [stats(0, "a", { x: 1 }), stats(0, "b", { x: 100 }), stats(0, "c", { x: 3 })];
    expect(scores(scoring("share(x)", events, { players }))).toEqual({ c: 0.75, a: 0.25 });
  });

  test("a team's score is the sum of its players'", () => {
    const players = [{ id: "a" }, { id: "b", team: "north" }, { id: "c", team: "north" }];
    const events = [stats(0, "a", { x: 5 }), stats(0, "b", { x: 3 }), stats(0, "c", { x: 4 })];
    expect(scoring("x", events, { players }).teams()).toEqual([
      { team: "north", players: ["b", "c"], rank: 1, score: 7 },
      { team: "a", players: ["a"], rank: 2, score: 5 },
    ]);
  });

  test("placings go by the result, then by who lasted longer, whatever the scores", () => {
    const events = [stats(0, "a", { x: 9 }), change(5, "a", "eliminated"), change(8, "b", "eliminated")];
    const places = (match) => match.placings().map(({ player, place }) => player + place);
    expect(places(scoring("x", events))).toEqual(["c1", "b2", "a3"]);
    expect(places(scoring("x", [...events, { t: 9, type: "end", winners: ["a", "b"] }]))).toEqual([
      "a1",
      "b1",
      "c3",
    ]);
  });
});

describe("statistics that the engine keeps", () => {
  test("an ally's death is a loss and no kill", () => {
    const players = [{ id: "a", team: "t" }, { id: "b", team: "t" }, { id: "c" }];
    const events = [kill(1, "a", "b", { count: 2 }), kill(1, "a", "c", { count: 3 })];
    expect(scores(scoring("10 * kills + losses", events, { players }))).toEqual({ a: 30, b: 2, c: 3 });
  });

  test("a statistic that the host supplies is no longer kept for that player", () => {
    const events = [stats(0, "a", { kills: 7 }), kill(1, "a", "c"), kill(1, "b", "c")];
    expect(scores(scoring("kills", events))).toEqual({ a: 7, b: 1, c: 0 });
  });

  test("a won battle counts once it has ended", () => {
    const header = headerOf({ map: { width: 50, height: 50 } });
    const match = createMatch(header, { standings: { parts: { won: "battlesWon" } } });
    for (const t of [1, 2, 3]) match.push(kill(t, "a", "b", { at: [5, 5] }));
    expect(scores(match).a).toBe(0);
    match.advanceTo(100);
    expect(scores(match)).toEqual({ a: 1, b: 0, c: 0 });
  });

  test("water is not land, and a plot is held from its twentieth turn until it is lost", () => {
    const map = {
      width: 4,
      height: 1,
      grid: "square",
      terrain: { legend: { "~": "ocean" }, rows: ["...~"] },
    };
    const rules = { standings: { parts: { land: "land", held: "landHeld" } } };
    const { match, system } = runAlone(
      standingsSystem(SCORE_MODELS),
      headerOf({ clock: "turns", map }),
      rules,
    );
    const partsAt = (t) => {
      match.advanceTo(t);
      return match.standings().find(({ player }) => player === "a").parts;
    };
    const border = (t, from, to, xs) => {
      match.advanceTo(t);
      system.hear({ t, type: "border", from, to, plots: xs.map((x) => [x, 0]), plotSize: 1 });
    };
    border(1, null, "a", [0, 1, 2, 3]);
    border(5, "a", "b", [0]);
    border(6, "b", "a", [0]);
    expect(partsAt(20.5)).toEqual({ land: 3, held: 0 });
    expect(partsAt(21)).toEqual({ land: 3, held: 2 });
    border(22, "a", null, [1]);
    expect(partsAt(25)).toEqual({ land: 2, held: 1 });
    expect(partsAt(26)).toEqual({ land: 2, held: 2 });
  });
});

describe("time", () => {
  test("an integral is the area under the statistic, in seconds, until the player falls", () => {
    const events = [stats(0, "a", { x: 2 }), stats(100, "a", { x: 5 }), change(140, "a", "eliminated")];
    const match = scoring("integral(x)", events, { ticksPerSecond: 10 });
    match.advanceTo(1000);
    expect(scores(match).a).toBe(2 * 10 + 5 * 4);
  });

  test("the integral of a share follows the other players too", () => {
    const match = scoring("integral(share(x))", [stats(0, "a", { x: 1 }), stats(10, "b", { x: 3 })]);
    match.advanceTo(30);
    expect(scores(match)).toEqual({ a: 10 + 5, b: 15, c: 0 });
  });

  test("each change halves with each half-life", () => {
    const match = scoring("decay(kills, 10)", [
      kill(0, "a", "b", { count: 8 }),
      kill(10, "a", "b", { count: 2 }),
    ]);
    expect(scores(match).a).toBe(6);
    match.advanceTo(30);
    expect(scores(match).a).toBe(1.5);
  });
});

describe("the lead", () => {
  const leads = (lead, events) => {
    const match = play({ parts: { x: "x" }, lead }, events);
    return [...match.outcomes, ...match.advanceTo(1000)].map(({ t, player }) => player + t);
  };

  test("it is told once time has passed its tick", () => {
    const match = scoring("x", [stats(1, "a", { x: 1 }), stats(1, "b", { x: 2 })]);
    expect([...match.outcomes, ...match.advanceTo(1)]).toEqual([]);
    expect(match.advanceTo(2)).toEqual([{ t: 1, type: "lead", player: "b", previous: null }]);
  });

  test("a challenger must clear the margin", () => {
    const events = [stats(0, "a", { x: 100 }), stats(5, "b", { x: 104 }), stats(9, "b", { x: 106 })];
    expect(leads({ marginPercent: 5 }, events)).toEqual(["a0", "b9"]);
  });

  test("a challenger must hold on", () => {
    const events = [
      [0, "a", 5],
      [20, "b", 9],
      [25, "b", 1],
      [40, "b", 9],
    ].map(([t, id, x]) => stats(t, id, { x }));
    expect(leads({ holdSeconds: 10 }, events)).toEqual(["a10", "b50"]);
  });

  test("a tie has no leader, and a fallen leader gives way", () => {
    expect(leads({}, [stats(0, "a", { x: 5 }), stats(0, "b", { x: 5 })])).toEqual([]);
    const events = [stats(0, "a", { x: 5 }), stats(0, "b", { x: 1 }), change(7, "a", "eliminated")];
    expect(leads({}, events)).toEqual(["a0", "b7"]);
  });

  test("the first leader must clear the runner-up by the margin too", () => {
    const events = [stats(0, "a", { x: 104 }), stats(0, "b", { x: 100 }), stats(9, "b", { x: 110 })];
    expect(leads({ marginPercent: 5 }, events)).toEqual(["b9"]);
  });

  const teamLeads = (teams, events) => {
    const players = ["a", "b", "c"].map((id, seat) => ({ id, team: teams[seat] }));
    const { standings } = analyze(
      { header: { warscore: 1, players }, events },
      { standings: { parts: { x: "optional(x)" } } },
    );
    return standings.leadChanges.map(({ t, player }) => player + t);
  };
  const scores = (t, ...all) => all.map((x, seat) => stats(t, "abc"[seat], { x }));

  test("teams lead by their totals, each named by its best player, and team-mates never trade the lead", () => {
    const events = [...scores(0, 3, 4, 5), ...scores(5, 6, 4, 5), ...scores(9, 6, 4, 11)];
    expect(teamLeads(["north", "north", "south"], events)).toEqual(["b0", "c9"]);
    expect(teamLeads(["north", "north", "north"], events)).toEqual([]);
  });

  test("it can change with no event, even across a gap of 1e12 ticks", () => {
    const match = scoring("x + integral(y)", [stats(0, "a", { x: 1e6 }), stats(0, "b", { y: 1 })]);
    const [, { t, player }] = match.advanceTo(1e12);
    expect(player).toBe("b");
    expect(t).toBeGreaterThan(1e6);
    expect(t).toBeLessThan(1.15e6);
  });
});

describe("diagnostics", () => {
  const everyone = (t, values) => ["a", "b", "c"].map((id) => stats(t, id, values));
  const warningsOf = (all, events) =>
    analyze({ header: headerOf(), events }, { standings: { parts: { all } } }).diagnostics.filter(
      ({ severity }) => severity === "warning",
    );

  test("a statistic that comes late leaves no warning", () => {
    expect(warningsOf("x / y", [...everyone(0, { x: 1 }), ...everyone(50, { y: 2 })])).toEqual([]);
  });

  test("a statistic that never comes is named, with what it may have meant", () => {
    expect(warningsOf("1 / incom", everyone(0, { income: 1 }))).toMatchObject([
      {
        code: "missing-statistic",
        message: expect.stringContaining('"income"'),
        at: { path: "standings.parts.all", column: 5 },
      },
    ]);
  });

  test("a live match tells of a missing statistic until it comes", () => {
    expect(scoring("x", []).diagnostics()).toMatchObject([{ code: "missing-statistic" }]);
    expect(scoring("x", everyone(1, { x: 0 })).diagnostics()).toEqual([]);
  });

  test("a division by zero in mid-match is reported", () => {
    const events = [...everyone(0, { y: 0 }), ...everyone(9, { y: 2 })];
    expect(warningsOf("1 / y", events)).toMatchObject([{ code: "formula-fault", at: { column: 3 } }]);
  });

  test("a fault inside share() is reported, though a query met it first", () => {
    const match = scoring("share(1 / y)", everyone(0, { y: 0 }));
    match.standings();
    for (const event of everyone(9, { y: 2 })) match.push(event);
    expect(match.diagnostics()).toMatchObject([{ code: "formula-fault", at: { column: 9 } }]);
  });

  test("a mistake refuses the rules, with its path and column", () => {
    expect(() => scoring("2 * (x", [])).toThrow("standings.parts.all, column 7");
  });

  test("parts that another model would ignore are pointed out", () => {
    const codes = play({ model: "galciv2", parts: { x: "x" } }, [])
      .diagnostics()
      .map(({ code }) => code);
    expect(codes).toContain("unused-parts");
  });
});

test.each([
  { parts: { a: "integral(share(population)) + decay(kills, 3) / time()", b: "share(integral(income))" } },
  { parts: { a: "integral(population) - losses" }, lead: { holdSeconds: 2 } },
  { parts: { a: "population / income" } },
  { model: "galciv2" },
  { model: "civ4" },
])("neither restoring, nor asking, nor advancing changes a match under %j", (standings) => {
  const id = fc.constantFrom("a", "b", "c");
  const step = fc.oneof(
    fc
      .tuple(id, fc.nat(9), fc.nat(2))
      .map(([player, population, income]) => [stats(0, player, { population, income })]),
    fc.tuple(id, id).map(([killer, owner]) => [kill(0, killer, owner)]),
    fc.tuple(id, fc.constantFrom("eliminated", "joined")).map(([player, kind]) => [change(0, player, kind)]),
    fc.constant([change(0, "d", "joined"), stats(0, "d", { population: 4, land: 2 })]),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(0, 0.25, 1, 7), step), { maxLength: 15 }), (steps) => {
      let t = 0;
      const events = steps.flatMap(([wait, made]) => ((t += wait), made.map((event) => ({ ...event, t }))));
      events.push({ t: t + 3, type: "end", winners: ["a"], victory: "conquest" });
      const straight = play(standings, events);
      let stopped = play(standings, []);
      const outcomes = events.flatMap((event) => {
        const early = stopped.advanceTo(event.t);
        stopped.standings();
        stopped.diagnostics();
        stopped = restoreStandings(JSON.parse(JSON.stringify(stopped.snapshot())));
        return [...early, ...stopped.push(event)];
      });
      expect(outcomes).toEqual(straight.outcomes);
      expect(stopped.standings()).toEqual(straight.standings());
      expect(JSON.stringify(stopped.snapshot())).toBe(JSON.stringify(straight.snapshot()));
    }),
    { numRuns: 25 },
  );
});

describe("a part that counts once for a team", () => {
  const players = [{ id: "a", team: "red" }, { id: "b", team: "red" }, { id: "c" }];
  const parts = { gold: "gold", map: "team(seen, optional(seenByTeam, seen))" };
  const events = [
    stats(1, "a", { gold: 10, seen: 40, seenByTeam: 50 }),
    stats(1, "b", { gold: 20, seen: 45, seenByTeam: 50 }),
    stats(1, "c", { gold: 60, seen: 30 }),
    stats(2, "b", { gold: 40 }),
    { t: 3, type: "end" },
  ];

  test("is each player's own in the table, and the team's in its score, its history and the lead", () => {
    const { standings } = analyze({ header: headerOf({ players }), events }, { standings: { parts } });
    expect(standings.final.map(({ player, score }) => player + score)).toEqual(["c90", "b85", "a50"]);
    expect(standings.teams.map(({ team, score }) => team + score)).toEqual(["red100", "c90"]);
    // 10 + 20 + 50 is behind 90, though 50 + 65 would not be.
    expect(standings.teamScores.red[standings.t.indexOf(1)]).toBe(80);
    expect(standings.leadChanges.map(({ t, player }) => player + t)).toEqual(["c1", "b2"]);
  });

  test("must be the whole part", () => {
    expect(() => scoring("1 + team(a, b)", [])).toThrow("team() must be the whole of its part.");
  });
});
