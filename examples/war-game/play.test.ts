import { analyze, createMatch } from "warscore";
import { formatLog } from "warscore/formats";
import { describe, expect, test } from "vitest";
import { Bot } from "./bot.js";
import { Game } from "./game.js";
import { play } from "./play.js";
import { createDice, generateIsland, REALMS, sitesOf } from "./world.js";

const WITHOUT_DIRECTOR = { director: { enabled: false } };

describe("the default seed", () => {
  const game = play(1);
  const { shots, sieges, standings, diagnostics } = analyze(game);
  const replay = createMatch(game.header, WITHOUT_DIRECTOR);
  const outcomes = game.events.flatMap((event) => replay.push(event));

  test("promoted units go on to kill as veterans", () => {
    const promoted = new Set(
      outcomes.flatMap((outcome) => (outcome.type === "victory" ? outcome.units : [])),
    );
    const veterans = game.events.filter(({ killer }) => killer?.experience > 0);
    expect(veterans.length).toBeGreaterThan(0);
    expect(veterans.filter(({ killer }) => !promoted.has(killer.unit))).toEqual([]);
  });

  test("each militia outcome puts a militia in its city", () => {
    const drafts = sieges
      .filter(({ type }) => type === "militia")
      .map(({ t, at, player }) => [t, at, player]);
    const recruits = game.events.filter(
      ({ unitType, change }) => unitType === "Militia" && change === "appeared",
    );
    expect(drafts.length).toBeGreaterThan(0);
    expect(recruits.map(({ t, at, player }) => [t, at, player])).toEqual(drafts);
  });

  test("combat moves borders, and the land won counts in the score", () => {
    expect(outcomes.some(({ type, cause }) => type === "border" && cause === "combat")).toBe(true);
    const unmoved = analyze(game, [WITHOUT_DIRECTOR, { influence: { transfers: false } }]).standings;
    const gains = REALMS.flatMap(({ id }) =>
      standings.parts[id].land.map((points, sample) => points - unmoved.parts[id].land[sample]),
    );
    // A plot is worth under 2 points.
    expect(Math.max(...gains)).toBeGreaterThan(20);
  });

  test("its shots show variety, a followed hero and an earned rivalry", () => {
    const arcs = new Set(shots.flatMap(({ tip }) => tip?.arc ?? []));
    expect(arcs.size).toBeGreaterThanOrEqual(8);
    const heroes = game.events.filter(({ unitType, change }) => unitType === "Hero" && change === "appeared");
    const appearances = heroes.map(
      ({ unit }) => shots.filter(({ subjects }) => subjects.includes(unit)).length,
    );
    expect(Math.max(...appearances)).toBeGreaterThanOrEqual(10);
    expect(shots.some(({ tip }) => tip?.entry === "rival_earned")).toBe(true);
  });

  test("it gives the same log again, and one that draws no warning", () => {
    expect(formatLog(play(1))).toBe(formatLog(game));
    expect(diagnostics).toEqual([]);
  });
});

test.each([2, 3, 4])("with seed %i, the declared winner leads the analysis", (seed) => {
  const game = play(seed);
  const { final } = analyze(game, WITHOUT_DIRECTOR).standings;
  expect(game.events.at(-1).winners).toEqual([final[0].player]);
});

test("every site is on dry land", () => {
  for (let seed = 0; seed < 100; seed++) {
    const dice = createDice(seed);
    const { rows, legend } = generateIsland(dice).terrain;
    for (const [x, y] of REALMS.flatMap((_, seat) => sitesOf(seat, dice)))
      expect(legend[rows[y][x]]).not.toMatch(/ocean|coast/);
  }
});

test("a realm's forces are told within a second of a change, and only then", () => {
  const game = new Game(1);
  const post = (at) => ({ owner: "ember", at });
  const wait = (ticks) => Array.from({ length: ticks }, () => game.nextTick());
  game.recruit("Spearman", post([10, 10]));
  game.recruit("Knight", post([12, 10]));
  const hero = game.recruit("Hero", post([20, 10]));
  wait(10);
  hero.at = [11, 10];
  wait(10);
  game.eliminate("ember");
  wait(10);
  const told = game.events.filter(({ type, player }) => type === "forces" && player === "ember");
  expect(told.map(({ t, groups }) => [t, ...groups])).toEqual([
    [0, { at: [11, 10], value: 6, units: 2 }, { at: [20, 10], value: 10, units: 1 }],
    [12, { at: [11, 10], value: 16, units: 3 }],
    [20],
  ]);
});

test("the sites are the forts, each with whoever took it last", () => {
  const { events, posts } = play(1);
  const told = events.filter(({ type }) => type === "site");
  const forts = posts.filter(({ site }) => site === "fort");
  expect(told.length).toBeGreaterThan(forts.length);
  expect(new Map(told.map(({ site, at, player }) => [site, [at, player]]))).toEqual(
    new Map(forts.map(({ id, at, owner }) => [id, [at, owner]])),
  );
});

describe("a realm builds nothing", () => {
  function postsAfter(setback) {
    const game = new Game(1);
    const bot = new Bot(game, REALMS[0], 0, []);
    bot.playTurn();
    setback(game);
    for (let turn = 0; turn < 100; turn++) bot.playTurn();
    return game.posts.length;
  }

  test("once its last city has fallen", () => {
    expect(postsAfter(() => undefined)).toBeGreaterThan(1);
    expect(postsAfter((game) => game.capture(game.posts[0], "tide"))).toBe(1);
  });

  test("within another realm's borders", () => {
    const plots = Array.from({ length: 26 * 18 }, (_, i) => [i % 26, Math.floor(i / 26)]);
    expect(postsAfter((game) => game.tell({ t: 0, type: "territory", player: "tide", plots }))).toBe(1);
  });
});
