import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { warscorePlugin } from "./plugin.js";

// boardgame.io's entry points are folders, which Node's `import` cannot open.
const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Local } = require("boardgame.io/multiplayer");

const raid = ({ warscore, playerID }, value) =>
  warscore.push({
    type: "death",
    at: [2, 2],
    owner: playerID === "0" ? "1" : "0",
    value,
    killer: { player: playerID },
  });

const game = {
  plugins: [
    warscorePlugin({
      map: { width: 8, height: 8, grid: "hex" },
      rules: { standings: { parts: { loot: "killedValue" } } },
    }),
  ],
  moves: {
    raid: (context, value) => void raid(context, value),
    cheat: (context) => raid(context, 99) && INVALID_MOVE,
  },
  endIf: ({ warscore }) => warscore.standings().find(({ score }) => score >= 100)?.player,
};

function start(options = {}) {
  const client = Client({ game, debug: false, ...options });
  client.start();
  return client;
}
const dataOf = (client) => client.getState().plugins.warscore.data;
const scoresOf = (client) =>
  Object.fromEntries(dataOf(client).standings.map(({ player, score }) => [player, score]));

test("undo takes a move's events back, and redo restores them", () => {
  const client = start();
  client.moves.raid(5);
  client.moves.raid(7);
  client.undo();
  expect(scoresOf(client)).toEqual({ 0: 5, 1: 0 });
  client.redo();
  expect(scoresOf(client)).toEqual({ 0: 12, 1: 0 });
  client.undo();
  client.moves.raid(1);
  expect(scoresOf(client)).toEqual({ 0: 6, 1: 0 });
});

test("an invalid move leaves the score alone", () => {
  const client = start();
  client.moves.cheat();
  client.moves.raid(1);
  expect(scoresOf(client)).toEqual({ 0: 1, 1: 0 });
});

test("endIf sees the move that reaches the goal", () => {
  const client = start();
  client.moves.raid(100);
  expect(client.getState().ctx.gameover).toBe("0");
});

test("a battle ends once the turns have passed it by", () => {
  const client = start();
  for (const value of [1, 2, 3]) client.moves.raid(value);
  for (let turn = 0; turn < 3; turn++) client.events.endTurn();
  client.moves.raid(1);
  expect(dataOf(client).outcomes.find(({ type }) => type === "battle-ended").battle).toMatchObject({
    start: 1,
    winner: "0",
    value: 6,
  });
});

test("in multiplayer both clients see the standings, and neither the snapshot", () => {
  const multiplayer = Local();
  const [first, second] = ["0", "1"].map((playerID) => start({ multiplayer, playerID }));
  first.moves.raid(4);
  first.events.endTurn();
  second.moves.raid(9);
  for (const client of [first, second]) {
    expect(scoresOf(client)).toEqual({ 0: 4, 1: 9 });
    expect(dataOf(client).snapshot).toBeUndefined();
  }
});

test("advancing as each turn begins ends a battle with no further move", () => {
  const heard = [];
  const onBegin = ({ ctx, warscore }) => {
    for (const { type } of warscore.advance()) if (type === "battle-ended") heard.push(ctx.turn);
  };
  const client = start({ game: { ...game, turn: { onBegin } } });
  for (const value of [1, 2, 3]) client.moves.raid(value);
  for (let turn = 0; turn < 4; turn++) client.events.endTurn();
  // Deaths up to turn 3 could still have joined a battle of turn 1.
  expect(heard).toEqual([4]);
});

test("the initial state, which every client is sent whole, holds no snapshot", () => {
  const turn = { onBegin: ({ warscore }) => void warscore.advance() };
  const client = start({ game: { ...game, turn }, multiplayer: Local(), playerID: "0" });
  client.moves.raid(4);
  expect(scoresOf(client)).toEqual({ 0: 4, 1: 0 });
  expect(JSON.stringify(client.getInitialState())).not.toMatch(/snapshot|killedValue/);
});
