import { expect, test } from "vitest";
import { Players } from "./players.js";

const players = [
  { id: "a", team: "x" },
  { id: "b", team: "x" },
  { id: "c" },
  { id: "d", role: "observer", team: "x" },
];
const change = (player, kind, more = {}) => ({ type: "player", player, change: kind, ...more });
const relate = (one, other, relation) => ({ type: "relation", players: [one, other], relation });

/** A letter for each player: win, loss, tie or unknown. */
function resultsAfter(end, ...events) {
  const seated = new Players({ players });
  for (const event of [...events, { type: "end", ...end }]) seated.apply({ t: 5, ...event });
  return seated.seats.map(({ result }) => result[0]).join("");
}

test.each([
  [{ winners: ["a"] }, "wwlu"],
  [{ winners: ["c"] }, "llwu"],
  [{ winners: ["a", "c"] }, "wwwu"],
  [{ winners: [] }, "uuuu"],
  [{ tied: ["a"] }, "ttlu"],
  [{ tied: ["a"], losers: [] }, "ttuu"],
  [{ winners: ["c"], losers: ["a"] }, "llwu"],
  [{ losers: ["a"] }, "luuu"],
])("the end %j gives the results %s", (end, results) => {
  expect(resultsAfter(end)).toBe(results);
});

test("a team-mate who fell wins with its team, though the game calls it a loser", () => {
  expect(resultsAfter({ winners: ["a"], losers: ["b", "c"] }, change("b", "eliminated"))).toBe("wwlu");
});

test.each([
  ["went to war with the winner", relate("a", "b", "war")],
  ["left the alliance", relate("a", "b", "peace")],
  ["changed teams", change("b", "renamed", { team: "y" })],
  ["bowed to the enemy", change("b", "vassal", { master: "c" })],
])("a team-mate who %s has lost, whether or not it fell", (_, event) => {
  expect(resultsAfter({ winners: ["a"] }, event)).toBe("wllu");
  expect(resultsAfter({ winners: ["a"] }, event, change("b", "eliminated"))).toBe("wllu");
});

test("a team-mate who bowed to the enemy has lost with it, though its master's fall set it free", () => {
  expect(
    resultsAfter({ winners: ["a"] }, change("b", "vassal", { master: "c" }), change("c", "eliminated")),
  ).toBe("wllu");
});

test.each(["observer", "neutral", "barbarian"])("a player who became %s has its team's result", (role) => {
  expect(resultsAfter({ winners: ["c"] }, change("b", "renamed", { role }))).toBe("llwu");
});

test("one who joined the winner's team wins, and an ally or a vassal of another team does not", () => {
  expect(resultsAfter({ winners: ["a"] }, change("c", "renamed", { team: "x" }))).toBe("wwwu");
  expect(resultsAfter({ winners: ["a"] }, relate("a", "c", "allied"))).toBe("wwlu");
  expect(resultsAfter({ winners: ["a"] }, change("c", "vassal", { master: "a" }))).toBe("wwlu");
});

test("a list of losers spares only those who were not at war with a winner", () => {
  expect(resultsAfter({ winners: ["a"], losers: [] })).toBe("wwlu");
  expect(resultsAfter({ winners: ["a"], losers: [] }, relate("a", "c", "peace"))).toBe("wwuu");
});
