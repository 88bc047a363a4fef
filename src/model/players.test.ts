import { expect, test } from "vitest";
import { Players } from "./players.js";

const four = () =>
  new Players({
    players: [{ id: "a", team: "x" }, { id: "b", team: "x" }, { id: "c" }, { id: "d", role: "observer" }],
  });
const change = (player, kind, more = {}) => ({ t: 5, type: "player", player, change: kind, ...more });

test("team-mates are allied and everyone else is at war, until a relation says otherwise", () => {
  const players = four();
  expect([players.relation(0, 1), players.relation(0, 2)]).toEqual(["allied", "war"]);
  players.apply({ t: 1, type: "relation", players: ["c", "a"], relation: "peace" });
  expect([players.relation(0, 2), players.relation(1, 2)]).toEqual(["peace", "war"]);
  expect(new Players({ players: [] }, players.save()).relation(2, 0)).toBe("peace");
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

test("a player who turns to watching stays a player on its team, and is out", () => {
  const players = four();
  players.apply(change("a", "eliminated"));
  expect(players.apply({ ...change("a", "joined", { role: "observer", team: "box" }), t: 8 }).change).toBe(
    "renamed",
  );
  expect(players.at(0)).toMatchObject({ role: "player", team: "x", eliminatedAt: 5 });
  expect(players.apply({ ...change("b", "renamed", { role: "observer" }), t: 9 }).change).toBe("eliminated");
  expect(players.at(1)).toMatchObject({ role: "player", eliminatedAt: 9 });
});

test("one who turns to watching before the match is on was never a player", () => {
  const players = new Players({ players: [{ id: "a" }], start: 5 });
  players.apply(change("a", "joined", { role: "observer" }));
  expect(players.at(0)).toMatchObject({ role: "observer", eliminatedAt: null });
});

test("namesakes are numbered for as long as they are, through a snapshot too", () => {
  const named = (name, id) => ({ id: String(id), name });
  const watcher = { id: "w", name: "Bo", role: "observer" };
  const before = new Players({ players: [...["Ada", "Ada #1", "Ada ", "Bo"].map(named), watcher] });
  const players = new Players({ players: [] }, before.save());
  const names = () => players.seats.map(({ name }) => name);
  expect(names()).toEqual(["Ada #2", "Ada #1", "Ada #3", "Bo", "Bo"]);
  players.apply(change("2", "renamed", { name: "Bo" }));
  expect(names()).toEqual(["Ada", "Ada #1", "Bo #1", "Bo #2", "Bo"]);
});

test("a player who resigns is out, and fell to nobody", () => {
  const players = four();
  expect(players.apply(change("c", "resigned", { by: "a" }))).toMatchObject({ change: "eliminated" });
  expect(players.at(2)).toMatchObject({ eliminatedAt: 5, resigned: true });
  players.apply(change("c", "eliminated", { by: "a" }));
  expect(players.at(2).eliminatedBy).toBeUndefined();
  players.apply(change("c", "joined"));
  expect(players.at(2)).toEqual(four().at(2));
});

test.each([
  ["a", "a"],
  ["c", undefined],
  ["d", undefined],
  ["timeout", undefined],
  [{ votes: 3 }, undefined],
])("`by` of %j makes the conqueror %s", (by, conqueror) => {
  const players = four();
  players.apply(change("c", "eliminated", { by }));
  expect(players.at(2).eliminatedBy).toBe(conqueror);
});

const ur = (kind, player, more = {}) =>
  ({ t: 5, type: "city", change: kind, city: "Ur", at: [0, 0], player, ...more }) as const;

test("a capture is a cession unless the two are at war", () => {
  const before = four();
  before.apply(ur("founded", "a"));
  const players = new Players({ players: [] }, before.save());
  expect(players.apply(ur("captured", "b"))).toMatchObject({ change: "ceded" });
  expect(players.apply(ur("captured", "c"))).toMatchObject({ change: "captured" });
  players.apply({ t: 5, type: "relation", players: ["c", "a"], relation: "peace" });
  expect(players.apply(ur("captured", "a"))).toMatchObject({ change: "ceded" });
});

test("a city is a capital until it is lost, or its owner names another", () => {
  const players = four();
  players.apply(ur("founded", "a", { capital: true }));
  expect(players.apply(ur("captured", "c"))).toMatchObject({ capital: true });
  expect(players.apply(ur("captured", "a", { capital: "of the north" }))).toMatchObject({ capital: false });
  players.apply(ur("grown", "a", { capital: true }));
  players.apply(ur("founded", "a", { city: "Kish", capital: true }));
  expect(players.apply(ur("razed", "a"))).toMatchObject({ capital: false });
});
