import { expect, test } from "vitest";
import { createStandings } from "../../../entries/standings.js";

const stats = (player, values, t = 0) => ({ t, type: "stats", player, values });
const hundred = { max: { population: 100, land: 100 } };

function standingsOf(header, events, civ4 = {}) {
  const match = createStandings(
    { warscore: 1, players: [{ id: "a" }], ...header },
    { standings: { model: "civ4", civ4 } },
  );
  for (const event of events) match.push(event);
  return new Map(match.standings().map((row) => [row.player, row]));
}

test("each vassal is halved first, and the sum is shared by the master's team", () => {
  const players = [{ id: "a", team: "x" }, { id: "b", team: "x" }, { id: "v" }, { id: "w" }];
  const submit = (player) => ({ t: 0, type: "player", change: "vassal", player, master: "a" });
  const events = [
    stats("a", { population: 10 }),
    stats("v", { population: 7, tech: 167 }),
    stats("w", { population: 5, landHeld: 9 }),
    submit("v"),
    submit("w"),
  ];
  const rows = standingsOf({ players }, events, hundred);
  // 3 + 2 citizens and 4 tiles are given up, so each of the two gets 2 and 2.
  expect(rows.get("a").parts).toEqual({ population: 600, land: 40, tech: 0, wonders: 0 });
  expect(rows.get("b").parts).toEqual({ population: 100, land: 40, tech: 0, wonders: 0 });
  expect(rows.get("v").parts).toEqual({ population: 150, land: 0, tech: 1000, wonders: 0 });
});

test("an eliminated player scores nothing, whatever it knew", () => {
  const events = [stats("a", { tech: 200 }), { t: 1, type: "player", change: "eliminated", player: "a" }];
  expect(standingsOf({}, events).get("a")).toMatchObject({ score: 0, winNow: 0 });
});

test("a recorded total stands alone until there are components", () => {
  const recorded = stats("a", { recordedScore: 77, landHeld: 50 });
  expect(standingsOf({}, [recorded], hundred).get("a")).toEqual({
    player: "a",
    rank: 1,
    score: 77,
    parts: { recorded: 77 },
  });
  expect(standingsOf({}, [recorded, stats("a", { population: 1 })], hundred).get("a").score).toBe(1050);
});

test("unstated maxima come from the map's land, or are 1000 without one", () => {
  const events = [stats("a", { population: 3, landHeld: 3 })];
  const map = {
    width: 4,
    height: 2,
    grid: "square",
    terrain: { legend: { "~": "ocean", ".": "grass" }, rows: ["~...", "~..."] },
  };
  expect(standingsOf({ map }, events).get("a").parts).toMatchObject({ population: 2500, land: 1000 });
  expect(standingsOf({}, events).get("a").parts).toMatchObject({ population: 15, land: 6 });
});

test("a match in ticks counts its turns from its start", () => {
  // Half way, 10 citizens of 100 are just what is expected.
  const header = { start: 1000, ticksPerTurn: 10 };
  expect(standingsOf(header, [stats("a", { population: 10 }, 3509)], hundred).get("a").winNow).toBe(5000);
});
