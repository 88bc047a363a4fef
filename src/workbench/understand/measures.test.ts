import { expect, test } from "vitest";
import { analyze } from "../../analysis/analyze.js";
import { chartedPlayers } from "./measures.js";

test("of many players the chart keeps the top and every former leader, but no leader to come", () => {
  const players = Array.from({ length: 40 }, (_, seat) => ({ id: `p${seat}` }));
  const score = (t, player, x) => ({ t, type: "stats", player, values: { x } });
  const events = [
    ...players.map(({ id }, seat) => score(0, id, 50 - seat)),
    score(2, "p30", 99),
    score(4, "p30", 0),
  ];
  const { standings } = analyze(
    { header: { warscore: 1, players }, events },
    { standings: { parts: { x: "x" } } },
  );
  const top = players.slice(0, 8).map(({ id }) => id);
  expect([...chartedPlayers(standings, 4)]).toEqual([...top, "p30"]);
  expect([...chartedPlayers(standings, 1)]).toEqual(top);
});
