import { expect, test } from "vitest";
import { playersOf } from "./players.js";

const named = (...players) =>
  playersOf(
    [["Gaia", "gaia"], ...players].map(([name, civ, more]) => ({
      name,
      civ,
      team: -1,
      isAi: false,
      ...more,
    })),
  );

test("a rating is no part of a name, so an account stays the same as it rises", () => {
  expect(named(["Ada (1275)", "rome", { team: 0 }])).toEqual([
    { id: "p0", name: "Gaia", role: "barbarian" },
    { id: "p1", name: "Ada", account: "Ada", faction: "Romans", team: "Team 1" },
  ]);
});

test("a player without a name goes by their land, and has no account", () => {
  const players = named(
    ["anonymous", "spart"],
    ["Player 2", "rome"],
    ["", "rome"],
    ["anonymous", "modded"],
  ).slice(1);
  expect(players.map(({ name }) => name)).toEqual(["Sparta", "Rome 2", "Rome 3", "Player 4"]);
  expect(players.filter(({ account }) => account)).toEqual([]);
  expect(players[3].faction).toBe("modded");
});
