import { expect, test } from "vitest";
import { createStandings } from "./index.js";

test("parts over the default model rank players", () => {
  const match = createStandings(
    { warscore: 1, players: [{ id: "a" }, { id: "b" }] },
    {
      standings: {
        parts: { people: "2 * population", trade: "sqrt(income)", s: "integral(share(income)) * 0" },
      },
    },
  );
  match.push({ t: 1, type: "stats", player: "a", values: { population: 3, income: 16 } });
  match.push({ t: 1, type: "stats", player: "b", values: { population: 1, income: 100 } });
  expect(match.standings().map(({ player, score }) => [player, score])).toEqual([
    ["b", 12],
    ["a", 10],
  ]);
  expect(match.advanceTo(1e12)).toEqual([{ t: 1, type: "lead", player: "b", previous: null }]);
});
