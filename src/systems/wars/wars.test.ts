import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, createMatch, restoreMatch } from "warscore";
import { Geometry } from "../../model/geometry.js";
import { GRIDS } from "../../model/header.js";

const players = [{ id: "a", team: "x" }, { id: "b" }, { id: "c" }, { id: "ally", team: "x" }];
const header = { warscore: 1, map: { width: 4, height: 4, grid: "square" }, players };
const kill = (t, owner, player, value = 1) => ({ t, type: "death", owner, value, killer: { player } });
const hold = (t, player, ...indices) => ({ t, type: "territory", player, indices });
const out = (t, player) => ({ t, type: "player", change: "eliminated", player });
const relate = (t, relation) => ({ t, type: "relation", players: ["a", "b"], relation });
const moment = (t, id) => ({ t, type: "moment", moment: id, player: "b", against: "a" });
const warsOf = (events, rules) => analyze({ header, events }, rules).wars;
const spansOf = (...args) => warsOf(...args).map(({ start, end }) => [start, end]);

function play(events, map = {}, rules = {}) {
  const match = createMatch({ ...header, map: { ...header.map, ...map } }, rules);
  for (const event of events) match.push(event);
  return match;
}

test("a war counts what one pair did to each other, and ground decides it", () => {
  const events = [hold(0, "b", 0, 1, 2, 3), kill(5, "a", "b", 90), hold(6, "a", 0, 1, 2, 9), hold(8, "b", 2)];
  expect(warsOf([...events, kill(9, "a", "c", 7), kill(9, "a", "ally")])).toEqual([
    {
      players: ["a", "b"],
      start: 5,
      end: 8,
      closedAt: null,
      gained: { a: 3, b: 1 },
      losses: { a: 90, b: 0 },
      winner: "a",
      fallen: [],
    },
    {
      players: ["a", "c"],
      start: 9,
      end: 9,
      closedAt: null,
      gained: { a: 0, c: 0 },
      losses: { a: 7, c: 0 },
      winner: "c",
      fallen: [],
    },
  ]);
});

test("where the ground stands level losses decide, but not in a territory game", () => {
  const events = [hold(0, "b", 0), hold(1, "a", 0), hold(2, "b", 0), kill(2, "a", "b")];
  expect([{}, { extends: ["territory"] }].map((rules) => warsOf(events, rules)[0].winner)).toEqual([
    "b",
    null,
  ]);
});

test("a war outlasts a lull of a minute, but not a longer one or a peace", () => {
  expect(spansOf([0, 60, 121].map((t) => kill(t, "a", "b")))).toEqual([
    [0, 60],
    [121, 121],
  ]);
  expect(spansOf([kill(1, "a", "b"), hold(2, "a", 0), relate(2, "peace"), hold(3, "b", 0)])).toEqual([
    [1, 1],
  ]);
});

test("a war is closed by a minute's lull or by a peace, and not by the match's end", () => {
  const events = [kill(5, "a", "b"), kill(100, "a", "b"), relate(110, "peace"), kill(120, "a", "c")];
  expect(warsOf(events).map(({ closedAt }) => closedAt)).toEqual([65, 110, null]);
});

test("a city taken without a blow is a war, and borders that culture moves are none", () => {
  const city = (t, change, player) => ({ t, type: "city", change, city: "Ur", at: [1, 1], player });
  const drift = { t: 3, type: "culture", at: [2, 2], player: "b", amount: 9999 };
  expect(spansOf([city(0, "founded", "a"), drift, city(7, "captured", "b")])).toEqual([[7, 7]]);
  const stormed = [city(0, "founded", "a"), kill(6, "b", "a", 99), city(7, "captured", "b")];
  expect(warsOf(stormed)[0].winner, "a city outweighs losses").toBe("b");
});

test("in Civilization IV only the plots taken between a declaration and a peace are a war's, and alone they win none", () => {
  const events = [
    hold(0, "a", 0, 1, 2, 3),
    hold(1, "b", 0),
    moment(2, "war"),
    hold(4, "b", 1),
    moment(5, "peace"),
  ];
  const rules = { extends: ["civ4"] };
  expect(warsOf([...events, hold(6, "b", 2), moment(7, "war")], rules)).toMatchObject([
    { start: 2, end: 4, gained: { a: 0, b: 1 }, winner: null },
  ]);
  expect([2, 4, 5].map((count) => play(events.slice(0, count), {}, rules).fronts().length)).toEqual([
    0, 1, 0,
  ]);
});

test("the eliminated win no war, and lose to their only enemy unless they were ahead", () => {
  const winnersOf = (events) => warsOf(events).map(({ winner }) => winner);
  const costly = kill(1, "a", "b", 50);
  expect(winnersOf([kill(1, "a", "b", 55), kill(1, "b", "a", 45), out(2, "b")])).toEqual(["a"]);
  expect(winnersOf([costly, hold(1, "b", 0), hold(2, "a", 0), out(2, "b")])).toEqual(["a"]);
  expect(winnersOf([costly, out(2, "b")])).toEqual([null]);
  expect(winnersOf([costly, kill(1, "b", "c"), out(2, "b")])).toEqual([null, "c"]);
  expect(winnersOf([kill(1, "a", "b", 55), kill(1, "b", "a", 45)])).toEqual([null]);
});

test("a player falls in a war only within five seconds of its fighting, and not after a peace", () => {
  const fallenOf = (...more) => warsOf([kill(1, "b", "a"), ...more])[0].fallen;
  expect([fallenOf(out(6, "b")), fallenOf(out(7, "b")), fallenOf(relate(2, "peace"), out(3, "b"))]).toEqual([
    ["b"],
    [],
    [],
  ]);
});

test("the game's word on who eliminated a player wins the war, and a resignation is no fall", () => {
  const ahead = kill(1, "a", "b", 90);
  const by = (t, player, conqueror) => ({ ...out(t, player), by: conqueror });
  const resigns = { ...out(2, "b"), change: "resigned" };
  expect(warsOf([ahead, by(30, "b", "a")])).toMatchObject([{ end: 30, winner: "a", fallen: ["b"] }]);
  expect(warsOf([ahead, by(2, "b", "c")]).map(({ winner }) => winner)).toEqual([null, "c"]);
  expect(warsOf([ahead, by(2, "b", "a"), by(2, "a", "b")])).toMatchObject([{ winner: null }]);
  expect(warsOf([ahead, resigns])).toMatchObject([{ winner: null, fallen: [] }]);
  expect(warsOf([ahead, kill(1, "b", "a", 90), resigns])).toMatchObject([{ winner: null }]);
});

test("a cession opens no war", () => {
  const city = (t, change, player) => ({ t, type: "city", change, city: "Ur", at: [1, 1], player });
  expect(warsOf([city(0, "founded", "a"), city(5, "ceded", "b")])).toEqual([]);
  expect(spansOf([city(0, "founded", "a"), city(5, "captured", "b")])).toEqual([[5, 5]]);
});

test("a player who comes back starts another war", () => {
  const back = { t: 5, type: "player", change: "joined", player: "b" };
  const wars = warsOf([kill(1, "b", "a", 10), out(2, "b"), back, kill(6, "a", "b", 30)]);
  expect(wars).toMatchObject([
    { end: 1, winner: "a" },
    { start: 6, winner: "b" },
  ]);
});

test("a front follows the edges between enemies, and not those between allies", () => {
  // a a b .
  // a b b .
  // ally ...
  const match = play([hold(0, "a", 0, 1, 4), hold(0, "b", 2, 5, 6), hold(0, "ally", 8)]);
  // biome-ignore format: one line
  const line = [[1.5, -0.5], [1.5, 0.5], [0.5, 0.5], [0.5, 1.5]];
  expect(match.fronts()).toEqual([{ players: ["a", "b"], lines: [line], advancing: null }]);
  match.push(relate(1, "peace"));
  expect(match.fronts()).toEqual([]);
});

test("an enclave's front is a ring, and without a grid plots start at their coordinates", () => {
  const [{ lines }] = play([hold(0, "a", 5), hold(0, "b", 1, 4, 6, 9)], { grid: undefined }).fronts();
  expect(lines.map((line) => line.join(" "))).toEqual(["1,1 2,1 2,2 1,2 1,1"]);
});

test("whoever has lately taken more is advancing, until the front has stood for two spans", () => {
  const match = play([hold(0, "a", 0, 1), hold(0, "b", 2, 3), hold(8, "b", 0, 1), hold(12, "a", 0)]);
  const advancing = [12, 20, 30].map((t) => (match.advanceTo(t), match.fronts()[0].advancing));
  expect(advancing).toEqual(["b", "a", null]);
});

test("on every grid, wrapped or not, a front is as long as the edges that enemies share", () => {
  const maps = fc.record({ grid: fc.constantFrom(...GRIDS), wrapX: fc.boolean(), wrapY: fc.boolean() });
  const owners = fc.array(fc.constantFrom("a", "b", null), { minLength: 48, maxLength: 48 });
  fc.assert(
    fc.property(maps, owners, (shape, owned) => {
      const map = { width: 6, height: 8, ...shape };
      const plotsOf = (id) => owned.flatMap((owner, i) => (owner === id ? [[i % 6, Math.floor(i / 6)]] : []));
      const [wrapped, flat] = [new Geometry(map), new Geometry({ ...map, wrapX: false, wrapY: false })];
      const shared = plotsOf("a").flatMap((a) => plotsOf("b").filter((b) => wrapped.distance(a, b) < 1.01));
      const events = owned.map((owner, index) => hold(0, owner, index));
      const lines = play(events, map).fronts()[0]?.lines ?? [];
      const steps = lines.flatMap((line) => line.slice(1).map((to, i) => flat.distance(line[i], to)));
      const edge = shape.grid.includes("hex") ? 1 / Math.sqrt(3) : 1;
      expect(steps.reduce((sum, step) => sum + step, 0)).toBeCloseTo(shared.length * edge, 1);
    }),
  );
});

test("a snapshot holds only the wars still being fought", () => {
  const match = play(Array.from({ length: 50 }, (_, i) => kill(100 * i, "a", "b")));
  expect(match.snapshot().systems.wars.wars).toHaveLength(1);
});

test("a war is drawn if both fall in one tick, and won by whoever falls a tick later", () => {
  const endingAt = (t) =>
    warsOf([kill(1, "a", "b"), kill(2, "b", "a", 90), out(5, "b"), out(t, "a")])[0].winner;
  expect([endingAt(5), endingAt(6)]).toEqual([null, "a"]);
});

test("a plot is taken from whoever lost it in the same tick, and from nobody later", () => {
  const gainedAt = (t, player) =>
    warsOf([hold(0, "b", 0, 1, 2), kill(1, "a", "b"), hold(5, null, 0, 1), hold(t, player, 0, 1, 3)])[0]
      .gained;
  expect(gainedAt(5, "a")).toEqual({ a: 2, b: 0 });
  expect(gainedAt(6, "a")).toEqual({ a: 0, b: 0 });
  expect(gainedAt(5, "b")).toEqual({ a: 0, b: 0 });
});

test("a snapshot within a tick remembers who has just lost a plot", () => {
  const match = restoreMatch(play([hold(0, "b", 0), hold(5, null, 0)]).snapshot());
  expect(match.push(hold(5, "a", 0))).toMatchObject([{ from: null, takenFrom: "b", to: "a" }]);
});

test("a game's first record of its borders takes nothing from the modelled ones", () => {
  const culture = { t: 0, type: "culture", at: [0, 0], player: "b", amount: 100 };
  expect(warsOf([culture, hold(1, "a", 0)])).toEqual([]);
});

test("in a match of turns, what happens in one turn happens together", () => {
  const warOf = (...events) => analyze({ header: { ...header, clock: "turns" }, events }).wars[0];
  expect(warOf(hold(0, "b", 0, 1), hold(5.2, null, 0, 1), hold(5.3, "a", 0, 1)).gained).toEqual({
    a: 2,
    b: 0,
  });
  expect(warOf(kill(1, "a", "b"), out(5.2, "a"), out(5.7, "b")).winner).toBe(null);
});

test.each([
  [7, "bob"],
  [6, "ann"],
])(
  "where kills seldom move the borders, plots open no war, and 2 taken of %i leave it to %s",
  (held, winner) => {
    const players = [{ id: "ann" }, { id: "bob" }, { id: "cy" }];
    const gives = (t, player, ...indices) => ({ t, type: "territory", player, indices });
    const kills = (t) => ({ t, type: "death", at: [9, 9], owner: "ann", killer: { player: "bob" } });
    const events = [
      gives(0, "bob", ...Array(held).keys()),
      ...[5, 10, 15, 20].map(kills),
      gives(30, "ann", 0, 1),
      gives(31, "cy", 2),
    ];
    const header = { warscore: 1, map: { width: 20, height: 20, grid: "square" }, players };
    expect(analyze({ header, events }).wars).toMatchObject([
      { players: ["ann", "bob"], gained: { ann: 2, bob: 0 }, winner },
    ]);
  },
);

test.each([
  [
    "borders that are cleared and sent again",
    [hold(30, null, 0, 1, 2, 3), hold(30, "a", 0), hold(30, "b", 1, 2, 3)],
  ],
  ["a small realm that then grows", [hold(30, "a", 0, 1), hold(31, "b", 4, 5, 6, 7, 8)]],
  ["land that is taken back", [hold(30, "a", 0, 1, 2), hold(31, "b", 1, 2)]],
])("where borders drift, this is no conquest: %s", (_, events) => {
  const kills = [5, 10, 15, 20, 25, 36, 41, 46].map((t) => kill(t, "a", "b"));
  const all = [hold(0, "b", 0, 1, 2, 3), ...kills, ...events].sort((a, b) => a.t - b.t);
  expect(warsOf(all)).toMatchObject([{ winner: "b" }]);
});

test("no war is fought over what a player who is out has left behind", () => {
  const left = { t: 10, type: "player", change: "resigned", player: "b" };
  const events = [hold(0, "b", 0, 1), left, hold(11, "a", 0), kill(17, "b", "a"), kill(18, "a", "b")];
  expect(warsOf(events)).toEqual([]);
});
