import { expect, test } from "vitest";
import { recordingOf, withoutCopies } from "./copies.js";
import { Identifier } from "./identity.js";

const PLAYERS = [
  { id: "1", account: "ada" },
  { id: "2", account: "bob" },
];
const kill = (t, more) => ({
  t,
  type: "death",
  at: [5, 5],
  owner: "2",
  value: 50,
  killer: { player: "1" },
  ...more,
});
const stats = (t, minerals = t) => ({ t, type: "stats", player: "1", values: { minerals } });
const harvest = (until) => Array.from({ length: until / 10 }, (_, i) => stats(10 * i + 1));

/** A recording of StarCraft II, in seconds, which stops at `end`. */
function recorded(file, events, end, { winner, tied, ...more } = {}) {
  const header = {
    warscore: 1,
    game: "sc2",
    title: "Ford",
    playedAt: "2020-01-01T12:00Z",
    players: PLAYERS,
    ...more,
  };
  const identifier = new Identifier();
  identifier.header(header);
  for (const event of events.filter(({ t }) => t <= end)) identifier.event(event);
  identifier.event({ t: end, type: "end", winners: winner && [winner] });
  const players = PLAYERS.map(({ id }) => ({
    id,
    name: id,
    result: tied ? "tie" : winner ? (id === winner ? "win" : "loss") : "unknown",
  }));
  return {
    file,
    ...recordingOf({ ...header, start: 0, ticksPerSecond: 1, ...identifier.identity(), end, players }),
  };
}
const kept = (...files) => [...withoutCopies(files)].map(({ file }) => file).sort();

const GAME = [kill(10), kill(11), kill(100), kill(102), kill(200)];

test("a player's own recording is a copy, wherever it stops", () => {
  const whole = recorded("whole", GAME, 300, { winner: "1", playedAt: "2020-01-01T12:24Z" });
  for (const end of [20, 101, 105, 199, 300])
    expect(kept(recorded("own", [...GAME.filter(({ t }) => t < end), stats(end - 0.5)], end), whole)).toEqual(
      ["whole"],
    );
});

test("a game without a fight is known by a minute of its statistics, and not by less", () => {
  const whole = recorded("whole", harvest(200), 200);
  expect(kept(recorded("own", harvest(200), 80), whole)).toEqual(["whole"]);
  expect(kept(recorded("restarted", harvest(200), 30), whole)).toEqual(["restarted", "whole"]);
});

test.each([
  ["a later fight", [...GAME.slice(0, 4), kill(200, { owner: "1" })], {}],
  ["what a later loss was worth", [...GAME.slice(0, 4), kill(200, { value: 51 })], {}],
  ["a statistic", [...GAME.slice(0, 4), stats(150), kill(200)], {}],
  ["the winner", GAME, { winner: "2" }],
  ["that one is drawn", GAME, { tied: true }],
  ["a fight after the other's last", [...GAME, kill(250)], {}],
  ["the hour", GAME, { playedAt: "2020-01-01T13:00Z" }],
  ["the title, with little play to go by", GAME, { title: "Rematch" }],
  ["an account", GAME, { players: [PLAYERS[0], { id: "2", account: "cy" }] }],
])("games that open alike are two if they differ in %s", (_, events, more) => {
  const first = recorded("a", GAME, 300, { winner: "1" });
  expect(kept(first, recorded("b", events, 300, { winner: "1", ...more }))).toEqual(["a", "b"]);
});

test("a recording that stops early does not join two games that part after it", () => {
  const [one, other] = [kill(250), kill(260)].map((last, i) => recorded(`${i}`, [...GAME, last], 300));
  expect(kept(recorded("early", GAME, 150, { winner: "1" }), one, other)).toHaveLength(2);
});

test("a map's name in another language, or another estimate of a unit's value, makes no other game", () => {
  const play = (value) => [kill(0, { unitType: "Marine", value }), ...harvest(400)];
  expect(kept(recorded("a", play(50), 400), recorded("b", play(60), 390, { title: "Furt" }))).toEqual(["a"]);
});

test.each(["sc2", "mine"])("in the game %s, the order of an event's keys makes no other match", (game) => {
  const reversed = GAME.map((event) => Object.fromEntries(Object.entries(event).reverse()));
  expect(kept(recorded("a", GAME, 300, { game }), recorded("b", reversed, 300, { game }))).toEqual(["a"]);
});

test("in any other game, one that stops sooner or differs in an unknown field is another match", () => {
  const run = (file, end, more) => recorded(file, GAME, end, { game: "mine", ...more });
  expect(kept(run("a", 300), run("b", 300), run("c", 299), run("d", 300, { seed: 7 }))).toEqual([
    "a",
    "c",
    "d",
  ]);
});

test("a replay's id is the same with armies and buildings as without, however short it is", () => {
  const more = [
    { t: 2, type: "site", change: "built", site: "s", at: [1, 1], player: "1" },
    { t: 3, type: "forces", player: "1", groups: [] },
  ];
  expect(recorded("a", [stats(1), ...more], 9)).toEqual(recorded("a", [stats(1)], 9));
});
