import { expect, test } from "vitest";
import { city, culture, kill, pillage, PLAYERS, start } from "../../testing/influence.js";
import { createInfluence } from "../../entries/influence.js";

const territory = (player, plots) => ({ t: 0, type: "territory", player, plots });

test("a kill answers with its culture, then one border for each pair of owners", () => {
  const match = start();
  for (const at of [
    [4, 5],
    [5, 4],
    [4, 4],
  ])
    match.push(culture(9, { at }));
  match.push(culture(10, { at: [3, 4] }));
  match.push(culture(8, { at: [3, 4], player: "third" }));
  match.push(culture(100, { at: [3, 3] }));
  match.push(culture(90, { at: [3, 3], player: "third" }));
  const border = { t: 0, type: "border", cause: "combat", from: "l", takenFrom: "l", plotSize: 1 };
  const [moved, ...borders] = match.push(kill());
  expect(moved.type).toBe("culture-moved");
  expect(borders).toEqual([
    {
      ...border,
      to: "w",
      plots: [
        [3, 4],
        [4, 4],
        [5, 4],
        [4, 5],
      ],
    },
    { ...border, to: "third", plots: [[3, 3]] },
  ]);
});

test("a tie stays with the owner", () => {
  // Pillage of 16 moves 8.
  const match = start();
  match.push(culture(16));
  expect(match.push(pillage())).toMatchObject([{ amount: 8 }]);
  expect(match.push(pillage())[1]).toMatchObject({ cause: "pillage", from: "l", to: "w" });
});

test("under idw, culture claims nothing beyond the range of its player's cities", () => {
  const match = start("idw");
  match.push(city());
  match.push(kill());
  expect(match.cultureAt([3, 4], "w")).toBe(1);
  expect(match.ownerAt([3, 4])).toBe(null);
  match.push(city({ city: "Kish", at: [1, 4], player: "w", culture: 10 }));
  expect(match.ownerAt([3, 4])).toBe("w");
});

test("a city's own plot changes hands only by capture", () => {
  const match = start();
  match.push(city());
  match.push(culture(1000, { player: "w" }));
  expect(match.ownerAt([4, 4])).toBe("l");
  match.push(city({ change: "captured", player: "third" }));
  expect(match.ownerAt([4, 4])).toBe("third");
});

test("under idw, an unclaimed plot goes to the player who has all its sides", () => {
  const sides = [
    [3, 4],
    [5, 4],
    [4, 3],
    [4, 5],
  ];
  // Without emission a city has its own plot and no other.
  const bare = start("idw", { emission: false });
  for (const at of sides) {
    expect(bare.ownerAt([4, 4])).toBe(null);
    bare.push(city({ city: `${at}`, at }));
  }
  expect(bare.ownerAt([4, 4])).toBe("l");
  bare.push(city({ city: "3,4", at: [3, 4], change: "captured", player: "w" }));
  expect(bare.ownerAt([4, 4])).toBe(null);
});

function twoCities(players) {
  const match = start("idw", {}, { players });
  match.push(city({ at: [2, 4], culture: 10 }));
  match.push(city({ city: "Kish", at: [5, 4], player: "w", culture: 10 }));
  match.push(culture(100, { at: [4, 4] }));
  match.push(culture(5, { at: [3, 4], player: "w" }));
  match.push(culture(100, { at: [3, 4] }));
  return match;
}
const between = (match) => [match.ownerAt([3, 4]), match.ownerAt([4, 4])];

test("under idw, team-mates leave a plot to the nearer city", () => {
  expect(between(twoCities(PLAYERS))).toEqual(["l", "l"]);
  expect(between(twoCities(PLAYERS.map((player) => ({ ...player, team: "one" }))))).toEqual(["l", "w"]);
});

test("under idw, a vassal leaves its master the plots around the master's city", () => {
  const match = twoCities(PLAYERS);
  match.push({ t: 0, type: "player", change: "vassal", player: "l", master: "w" });
  expect(between(match)).toEqual(["w", "w"]);
  match.push({ t: 0, type: "player", change: "independent", player: "l" });
  expect(between(match)).toEqual(["l", "l"]);
});

test("an eliminated player's land passes to the next culture, even that of one who joined late", () => {
  const match = start();
  match.push(city());
  match.push({ t: 0, type: "player", change: "joined", player: "late" });
  match.push(culture(1, { player: "late" }));
  const borders = match.push({ t: 0, type: "player", change: "eliminated", player: "l" });
  expect(borders.map(({ to, plots }) => [to, plots.length])).toEqual([
    [null, 8],
    ["late", 1],
  ]);
});

test("the first record replaces modelled owners, and culture decides no more", () => {
  const match = start();
  match.push(culture(9));
  match.push(culture(9, { at: [1, 1] }));
  expect(
    match.push(
      territory("w", [
        [4, 4],
        [4, 4],
      ]),
    ),
  ).toMatchObject([
    { cause: "recorded", from: "l", to: null, plots: [[1, 1]] },
    { cause: "recorded", from: "l", to: "w", plots: [[4, 4]] },
  ]);
  expect([culture(900), city(), territory("w", [[4, 4]])].flatMap(match.push)).toEqual([]);
  expect(match.advanceTo(20)).toEqual([]);
  expect(match.push({ ...territory(null, [[4, 4]]), t: 20 })).toMatchObject([{ from: "w", to: null }]);
});

test("the civ4 preset models no borders", () => {
  const match = start("civ4");
  expect([city({ culture: 500 }), culture(9, { at: [1, 1] }), kill()].flatMap(match.push)).toEqual([]);
  expect(match.push({ ...territory("l", [[0, 0]]), t: 50 })).toMatchObject([{ cause: "recorded" }]);
  expect(match.cultureAt([4, 4], "l")).toBe(0);
});

test("coarser plots are listed by their least corner, and idw makes them single again", () => {
  const header = { warscore: 1, map: { width: 512, height: 100 }, players: PLAYERS };
  const claim = (rules, game) =>
    createInfluence({ ...header, game }, rules).push(culture(9, { at: [511.5, 13] }));
  expect(claim({})).toMatchObject([{ plots: [[510, 12]], plotSize: 2 }]);
  expect(claim({ influence: { plotScale: 5 } })).toMatchObject([{ plots: [[510, 10]], plotSize: 10 }]);
  expect(claim({ extends: ["idw"], influence: { ownership: "culture" } }, "sc2")).toMatchObject([
    { plots: [[511, 13]], plotSize: 1 },
  ]);
});

test("a plot's own corner lies in it, whatever the plot's size", () => {
  for (const plotSize of [0.1, 0.7, 1e-3]) {
    const match = createInfluence(
      { warscore: 1, map: { width: 1e6, height: 1e6 }, players: PLAYERS },
      { plotSize },
    );
    for (let x = 0.03; x < 1e6; x = x * 1.1 + 1) {
      const [{ plots }] = match.push(culture(1, { at: [x, 1e6 - x] }));
      expect(match.ownerAt(plots[0])).toBe("l");
    }
  }
});

test.each([1, 97])("many plots, %i apart, are told in the order of the map's rows", (gap) => {
  const match = createInfluence({
    warscore: 1,
    map: { width: 100, height: 100, grid: "square" },
    players: [{ id: "a" }],
  });
  const ordered = Array.from({ length: 101 }, (_, i) => 5 + i * gap);
  const indices = ordered.map((_, i) => ordered[(i * 37) % 101]);
  const [{ plots }] = match.push({ t: 0, type: "territory", player: "a", indices: [...indices, 5] });
  expect(plots).toEqual(ordered.map((index) => [index % 100, Math.floor(index / 100)]));
});
