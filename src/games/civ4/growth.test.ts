import { expect, test } from "vitest";
import { earlierSave, TURN_60 } from "../../testing/civ4-earlier.js";
import { civ4Map } from "../../testing/civ4-map.js";
import { civ4Save, MID_GAME, MODS, owns } from "../../testing/civ4-save.js";
import { growthBetween } from "./growth.js";
import { readCiv4 } from "./reader/index.js";
import { planCiv4 } from "./score/index.js";

/** As the workbench stores it. */
const stored = (bytes) => JSON.parse(JSON.stringify(readCiv4(bytes)));
const earlier = (changes?) => stored(earlierSave(changes));
const later = (changes?) => stored(civ4Save(changes));
const changing = ({ players }, id, changes) => ({
  players: players.with(id, { ...players[id], ...changes }),
});
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const COLONY = { leader: 3, civilization: 5, parent: 0, own: [1, 0, 0, 0], score: 100, history: [100, 100] };

test("growth is the change in the values that score, over the turns between", () => {
  // From 14, 10, 40 and 5 to 24, 14, 60 and 15, in 40 turns.
  expect(growthBetween(earlier(), later(), "0")).toMatchObject({
    fromTurn: 60,
    toTurn: 100,
    growth: { population: 0.25, land: 0.1, tech: 0.5, wonders: 0.25 },
  });
});

test("a loss is negative growth", () => {
  // From 10 citizens and 5 tiles to a vassal's 4 and 2.
  const { growth } = growthBetween(earlier(), later(), "1");
  expect(growth).toEqual({ population: -0.15, land: -0.075, tech: 0.25, wonders: 0 });
});

test("as many turns again of the plan gain as much again, whatever tiles are too new to score", () => {
  const file = later({ messages: [...MID_GAME.messages, ...owns(99, 0, [2, 1], [3, 1], [4, 1])] });
  const { growth } = growthBetween(earlier(), file, "0");
  const { rows } = planCiv4({ raw: file.players[0].raw, turn: 100, rules: file.rules }, { growth });
  expect(rows[40].raw).toEqual({ population: 34, land: 18, tech: 80, wonders: 25 });
});

test("a change of vassals is pointed out, to both sides", () => {
  for (const id of ["0", "1"])
    expect(codesOf(growthBetween(earlier(), later(), id))).toEqual(["civ4-growth-vassals"]);
  const players = MID_GAME.players.map((player) => ({
    ...player,
    history: [...player.history, player.score],
  }));
  expect(codesOf(growthBetween(later(), later({ turn: 101, players }), "0"))).toEqual([]);
});

test.each([
  ["a player is renamed", changing(MID_GAME, 0, { name: "Bapu" })],
  ["another player is the human", changing(MID_GAME, 1, { human: true })],
  ["a colony joins", { players: [...MID_GAME.players, COLONY] }],
  ["a colony takes a fallen player's slot", { players: MID_GAME.players.with(2, COLONY) }],
  [
    "the log is in German",
    { messages: MID_GAME.messages.map((one) => ({ ...one, text: one.text && "Ereignis" })) },
  ],
  ["a forest is cut", { rows: MID_GAME.rows.map((row) => row.replace("f", "g")) }],
  ["it moves to a PitBoss server", MODS.pitBoss],
])("it is still one game when %s", (_, changes) => {
  expect(growthBetween(earlier(), later(changes), "0").growth.population).toBe(0.25);
});

const moved = (turn) => ({
  messages: TURN_60.messages.map((one) =>
    one.turn === turn && one.type === 2 ? { ...one, at: [6, 5] } : one,
  ),
});

test.each([
  [{ rows: MID_GAME.rows.slice(0, -1) }, "the map's size is 12 by 7 in one and 12 by 8 in the other"],
  [{ max: [51, 40, 334, 310] }, "the maximum for population is 51 in one and 50 in the other"],
  [{ rows: MID_GAME.rows.map((row) => row.replace("h", "p")) }, "their maps differ"],
  [{ speed: 1 }, "the speed is epic in one and normal in the other"],
  [{ difficulty: 8 }, "the difficulty is deity in one and emperor in the other"],
  [
    changing(TURN_60, 1, { leader: 1 }),
    "player 1 has another leader (Alexander in one, Mansa Musa in the other)",
  ],
  [moved(20), "different borders on turn 20"],
  [moved(60), "different borders on turn 60"],
  // 3507 × 60 / 101.
  [
    changing(TURN_60, 0, { history: TURN_60.players[0].history.with(59, 2000) }),
    "Gandhi's score on turn 59 was 2000 in one and 2083 in the other",
  ],
])("another game is refused by what differs, in either order (%#)", (changes, cause) => {
  expect(() => growthBetween(earlier(changes), later(), "0")).toThrow(cause);
  expect(() => growthBetween(later(), earlier(changes), "0")).toThrow("not of one game");
});

test("a mod may raise a hill in the course of a game", () => {
  const modPath = "Mods\\Spells\\";
  const rows = MID_GAME.rows.join().replace("g", "h").split(",");
  expect(() => growthBetween(earlier(), later({ rows }), "0")).toThrow("not of one game");
  expect(growthBetween(earlier({ modPath }), later({ modPath, rows }), "0").toTurn).toBe(100);
});

test("a change of borders that the later save lacks is a reload", () => {
  const messages = MID_GAME.messages.filter(({ turn }) => turn !== 60);
  expect(() => growthBetween(earlier(), later({ messages }), "0")).toThrow("different borders on turn 60");
});

test("one turn twice, or the wrong order, is one game but no measurement", () => {
  expect(() => growthBetween(later(), earlier(), "0")).toThrow(/turn 100, .* turn 60\. Swap them/);
  expect(() => growthBetween(later(), later(), "0")).toThrow("Both saves are of turn 100");
});

test("a map is refused", () => {
  const map = stored(Buffer.from(civ4Map(["gg"])));
  expect(() => growthBetween(map, later(), "0")).toThrow("a map");
  expect(() => growthBetween(earlier(), map, "0")).toThrow("a map");
});

test.each([
  ["2", {}, {}, "eliminated in the save of turn 100"],
  ["3", {}, { players: [...MID_GAME.players, COLONY] }, "not in the save of turn 60"],
  ["0", { modPath: "Mods\\Wide\\", playerBytes: 900 }, {}, "from the save of turn 60. Only part of the save"],
])("what the saves cannot tell is unknown, with the reason (%#)", (id, then, now, reason) => {
  const { growth, raw, diagnostics } = growthBetween(earlier(then), later(now), id);
  expect([growth, raw]).toEqual([{}, null]);
  expect(diagnostics).toMatchObject([
    { code: "civ4-growth-unknown", message: expect.stringContaining(reason) },
  ]);
});

test("a file that was stored without its history is measured, with a warning", () => {
  const measured = growthBetween({ ...earlier(), history: undefined }, later(), "0");
  expect(measured.growth.tech).toBe(0.5);
  expect(codesOf(measured)).toContain("civ4-game-unconfirmed");
  expect(() => growthBetween({ ...earlier({ speed: 1 }), history: undefined }, later(), "0")).toThrow(
    "the speed",
  );
});
