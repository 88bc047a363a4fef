import { expect, test } from "vitest";
import { analyze } from "../../analysis/analyze.js";
import { clockOf } from "../../model/clock.js";
import { MapHistoryRecorder } from "../worker/map-history.js";
import { frontsAt } from "./fronts.js";
import { Ownership } from "./ownership.js";

test("a front shows from the start of its war, and says who has lately advanced", () => {
  const header = { warscore: 1, map: { width: 4, height: 1 }, players: [{ id: "a" }, { id: "b" }] };
  const hold = (t, player, ...indices) => ({ t, type: "territory", player, indices });
  const events = [hold(0, "a", 0, 1), hold(0, "b", 2, 3), hold(5, "b", 1), hold(30, "a", 1, 2)];
  const analysis = analyze({ header, events });
  const ownership = new Ownership(analysis.territory.frames);
  const told = (t) => {
    ownership.seek(t);
    return frontsAt({ analysis }, ownership, t).map(
      ({ lines, advancing }) => `${lines.join()}: ${advancing}`,
    );
  };
  expect([30, 4, 5, 20].map(told)).toEqual([["3,0,3,1: 0"], [], ["1,0,1,1: 1"], ["1,0,1,1: -1"]]);
});

test("where fronts follow armies, the map's lies between them as they were at the playhead", () => {
  const header = { warscore: 1, map: { width: 160, height: 160 }, players: [{ id: "a" }, { id: "b" }] };
  const army = (t, player, x) => ({ t, type: "forces", player, groups: [{ at: [x, 80], value: 9 }] });
  const events = [
    { t: 0, type: "city", change: "founded", city: "c", player: "a", at: [30, 80] },
    { t: 0, type: "death", owner: "a", killer: { player: "b" } },
    army(0, "a", 50),
    ...[0, 1, 2, 3].map((t) => army(t, "b", 76 - 4 * t)),
    army(9, "b", 100),
  ];
  const recorder = new MapHistoryRecorder(clockOf(header), () => []);
  for (const event of events) recorder.record(event);
  const histories = { analysis: analyze({ header, events }), mapHistory: recorder.mapHistory() };
  const told = (t) =>
    frontsAt(histories, new Ownership([]), t).map(({ lines, advancing }) => `${lines.join()}: ${advancing}`);
  expect([0, 3, 8, 9].map(told)).toEqual([[], ["57,70,57,90: 1"], ["57,70,57,90: -1"], []]);
});
