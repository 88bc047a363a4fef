import { expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
import { FORD_EVENTS, FORD_HEADER } from "../testing/ford.js";
import { FORD_ODDS } from "../testing/odds.js";
import { rowMatchOf } from "./match-row.js";

const rules = { standings: { model: "formula", parts: { gold: "gold" } }, director: { enabled: false } };
const players = [
  { id: "a" },
  { id: "b", team: "a" },
  { id: "c", team: "a" },
  { id: "eye", role: "observer" },
];
const matchOf = (events) =>
  rowMatchOf(analyze({ header: { warscore: 1, map: { width: 99, height: 99 }, players }, events }, rules));
const gold = (t, player, amount) => ({ t, type: "stats", player, values: { gold: amount } });
const fight = (t) =>
  [0, 1, 2].map((i) => ({
    t: t + i,
    type: "death",
    at: [5, 5],
    owner: "b",
    value: 500,
    killer: { player: "a" },
  }));

test("the leader is the team with the most at that point, and a tie has none", () => {
  const events = [
    gold(30, "a", 5),
    gold(51, "b", 3),
    gold(51, "c", 3),
    gold(91, "a", 9),
    { t: 100, type: "end" },
  ];
  expect(matchOf(events).leaders).toEqual([
    { percent: 25, players: [] },
    { percent: 50, players: ["a"] },
    { percent: 75, players: ["b", "c"] },
    { percent: 90, players: ["b", "c"] },
  ]);
});

test("only players are listed, each with the battles that its side won", () => {
  const { players: listed } = matchOf([...fight(10), ...fight(5000)]);
  expect(listed.map(({ id, battlesWon }) => `${id} ${battlesWon}`)).toEqual(["a 2", "b 0", "c 0"]);
});

test("a game gives placings only if somebody won or drew it", () => {
  const placesAt = (end) =>
    matchOf([gold(1, "a", 5), { t: 9, type: "end", ...end }]).players.map(({ place }) => place);
  expect(placesAt({})).toEqual([null, null, null]);
  expect(placesAt({ losers: ["b"] })).toEqual([null, null, null]);
  expect(placesAt({ winners: ["b", "c"] })).toEqual([3, 1, 1]);
  expect(placesAt({ tied: ["a", "b", "c"] })).toEqual([1, 1, 1]);
});

test("a row has the drama and the comeback only where there are odds", () => {
  const ford = { header: FORD_HEADER, events: FORD_EVENTS };
  expect(rowMatchOf(analyze(ford, FORD_ODDS))).toMatchObject({ drama: 0.467, comeback: 0.333 });
  expect(rowMatchOf(analyze(ford))).not.toHaveProperty("drama");
});

test("a player who is out leads no longer, whatever its score", () => {
  const out = { t: 60, type: "player", change: "eliminated", player: "a" };
  const { leaders } = matchOf([gold(1, "a", 5), out, { t: 100, type: "end" }]);
  expect(leaders.map(({ players }) => players.join())).toEqual(["a", "a", "b,c", "b,c"]);
});

test("a battle is told with the narrator's name for a team", () => {
  const trio = ["a", "d", "e"];
  const seats = [...trio.map((id) => ({ id, team: "west" })), { id: "b" }];
  const events = fight(10).map((death, index) => ({ ...death, killer: { player: trio[index] } }));
  const header = { warscore: 1, map: { width: 99, height: 99 }, players: seats };
  const [battle] = rowMatchOf(analyze({ header, events }, rules)).bestBattles;
  expect(battle.text).toBe("a's team beat b");
});
