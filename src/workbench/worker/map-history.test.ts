import { expect, test } from "vitest";
import { clockOf } from "../../model/clock.js";
import { MOST, MapHistoryRecorder } from "./map-history.js";

function historyOf(events, cells = () => []) {
  const recorder = new MapHistoryRecorder(clockOf({}), cells);
  for (const event of events) recorder.record(event);
  return recorder.mapHistory();
}

test("a unit's track ends where it dies, and a new one begins when it changes sides", () => {
  const { tracks, sampled } = historyOf([
    { t: 1, type: "unit", unit: "u", at: [1, 1], player: "a", name: "Ajax" },
    { t: 4, type: "unit", unit: "u", at: [2, 1], player: "b" },
    { t: 6, type: "death", unit: "u", at: [3, 1], owner: "b" },
  ]);
  expect(tracks.map(({ player, name, path, end }) => [player, name, path.map(({ t }) => t), end])).toEqual([
    ["a", "Ajax", [1], 4],
    ["b", "Ajax", [4, 6], 6],
  ]);
  expect(sampled).toBe(false);
});

test("a long war keeps a bounded sample that spans all of it", () => {
  const length = 150_000;
  function* war() {
    for (let t = 0; t < length; t++) {
      yield { t, type: "death", at: [0, 0], owner: "a" };
      yield { t, type: "unit", unit: `u${t % 50}`, at: [t, 0], player: "a" };
      yield { t, type: "unit", unit: `new${t}`, at: [t, 0], player: "a" };
    }
  }
  const { deaths, tracks, heat, sampled } = historyOf(war(), () => [
    { at: [0, 0], size: 1, player: "a", progress: 1 },
  ]);
  expect(sampled).toBe(true);
  expect(deaths.length).toBeLessThanOrEqual(MOST.points);
  expect(heat.length).toBeLessThanOrEqual(MOST.heatFrames);
  expect(tracks.length).toBeLessThanOrEqual(MOST.tracks);
  expect(tracks.flatMap(({ path }) => path).length).toBeLessThanOrEqual(MOST.steps);
  for (const list of [deaths, heat, tracks[0].path])
    expect([list[0].t, list.at(-1).t > 0.99 * length]).toEqual([0, true]);
});

test("a building that is restated keeps its age and its type, and is lost only when it is removed", () => {
  const site = (t, change, more) => ({
    t,
    type: "site",
    change,
    site: "s",
    at: [1, 1],
    player: "a",
    ...more,
  });
  const { buildings } = historyOf([
    site(2, "built", { siteType: "Mill" }),
    site(5, "built", { player: "b" }),
    site(9, "removed"),
  ]);
  expect(buildings).toMatchObject([
    { t: 2, end: 5, built: 2, player: "a", siteType: "Mill", removed: false },
    { t: 5, end: 9, built: 2, player: "b", siteType: "Mill", removed: true },
  ]);
});
