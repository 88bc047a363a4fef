import { expect, test } from "vitest";
import { analyze } from "../../analysis/analyze.js";

const header = {
  warscore: 1,
  game: "0ad",
  ticksPerSecond: 1000,
  map: { width: 512, height: 512 },
  players: [{ id: "p1" }, { id: "p2" }],
};
const kill = (t, player, owner) => ({
  t,
  type: "death",
  at: [100, 100],
  owner,
  value: 100,
  killer: { player },
});
const victorsOf = (events) => analyze({ header, events }).victories.map(({ player }) => player);

// Each count keeps 0.99 ** 10 of itself in 2 s, so four kills come to about 3.4.
const ROUT = [1000, 3000, 5000, 7000].map((t) => kill(t, "p1", "p2"));

test("four kills in six seconds win a cell, and not if one of the winner's falls too", () => {
  expect(victorsOf(ROUT)).toEqual(["p1"]);
  expect(victorsOf([kill(0, "p2", "p1"), ...ROUT])).toEqual([]);
});

test("the land that a razed building gives back is no push by the side that is being routed", () => {
  const plots = Array.from({ length: 20 }, (_, i) => [84 + 8 * (i % 5), 84 + 8 * Math.floor(i / 5)]);
  const events = [
    { t: 0, type: "territory", player: "p1", plots },
    ...Array.from({ length: 20 }, (_, i) => kill(1000 * (i + 1), "p1", "p2")),
    { t: 10_500, type: "territory", player: "p2", plots },
    { t: 40_000, type: "end" },
  ].sort((a, b) => a.t - b.t);
  const captionsOf = (rules) =>
    analyze({ header, events }, rules)
      .shots.flatMap(({ earlierCaptions, caption }) => [...earlierCaptions, caption])
      .join();
  expect(captionsOf({ director: { weights: { borderSwingPlots: 8 } } })).toContain("p2 pushes p1 back");
  expect(captionsOf({})).not.toMatch(/pushes|ground/);
});
