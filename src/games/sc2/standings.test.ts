import { expect, test } from "vitest";
import { createMatch } from "../../engine/match.js";

function standingOf(values) {
  const match = createMatch({ warscore: 1, game: "sc2", players: [{ id: "1" }] });
  match.push({ t: 0, type: "stats", player: "1", values });
  return match.standings()[0];
}

test("a StarCraft II score is what a player has, plus 80 for each supply", () => {
  const values = {
    armyValue: 2000,
    economyValue: 3000,
    technologyValue: 900,
    productionValue: 400,
    supply: 70.5,
  };
  expect(standingOf({ ...values, minerals: 5000 })).toMatchObject({
    score: 6300 + 5640,
    parts: { army: 2000, economy: 3000, technology: 900, production: 400, supply: 5640 },
  });
});

test("a value that the game reports below zero takes nothing off the score", () => {
  expect(standingOf({ technologyValue: -350, supply: 1 }).score).toBe(80);
});
