import { expect, test } from "vitest";
import { Players } from "./players.js";

const four = () =>
  new Players([{ id: "a", team: "x" }, { id: "b", team: "x" }, { id: "c" }, { id: "d", role: "observer" }]);
const change = (player, kind, more = {}) => ({ t: 5, type: "player", player, change: kind, ...more });

test("team-mates are allied and everyone else is at war, until a relation says otherwise", () => {
  const players = four();
  expect([players.relation(0, 1), players.relation(0, 2)]).toEqual(["allied", "war"]);
  players.apply({ t: 1, type: "relation", players: ["c", "a"], relation: "peace" });
  expect([players.relation(0, 2), players.relation(1, 2)]).toEqual(["peace", "war"]);
  expect(new Players([], players.save()).relation(2, 0)).toBe("peace");
});

test("a vassal is allied to its master's team until the master falls", () => {
  const players = four();
  players.apply({ t: 1, type: "relation", players: ["c", "b"], relation: "war" });
  players.apply(change("c", "vassal", { master: "a" }));
  expect([players.allied(2, 0), players.allied(2, 1)]).toEqual([true, true]);
  players.apply(change("a", "eliminated"));
  expect(players.allied(2, 1)).toBe(false);
});

test("joining declares a player, and renaming keeps the rest of its details", () => {
  const players = four();
  players.apply(change("e", "joined", { team: "x" }));
  players.apply(change("e", "renamed", { name: "Rebels" }));
  expect(players.at(4)).toMatchObject({ id: "e", name: "Rebels", team: "x", role: "player" });
  expect(players.allied(4, 0)).toBe(true);
});

test.each([
  [{ winners: ["a"] }, ["win", "loss", "loss", "unknown"]],
  [{ winners: [] }, ["unknown", "unknown", "unknown", "unknown"]],
  [{ tied: ["a", "c"], losers: [] }, ["tie", "unknown", "tie", "unknown"]],
])("the end %j gives the results %j", (end, results) => {
  const players = four();
  players.apply({ t: 9, type: "end", ...end });
  expect(players.seats.map(({ result }) => result)).toEqual(results);
});
