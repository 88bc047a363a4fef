import { expect, test } from "vitest";
import { ArmyRecorder, GROUPS_TO_A_PACE, MOST_GROUPS } from "./army-history.js";

function recorded(reports) {
  const recorder = new ArmyRecorder();
  for (const [t, groups] of reports.entries()) recorder.record({ t, type: "forces", player: "a", groups });
  return { reports: recorder.armies.get("a"), sampled: recorder.sampled };
}

const group = (value, units) => ({ at: [0, 0], value, units });

test("a full marker is sixty usual units, until an army has been worth more", () => {
  const { reports } = recorded([[group(100, 1)], [group(5000, 50), group(4000, 40)], [group(100, 1)]]);
  expect(reports.map(({ fullWorth }) => fullWorth)).toEqual([6000, 9000, 9000]);
});

test("of too many groups, the greatest are kept", () => {
  const { reports, sampled } = recorded([Array.from({ length: MOST_GROUPS + 5 }, (_, n) => group(n + 1))]);
  expect([reports[0].groups.at(-1).value, sampled]).toEqual([6, true]);
});

test("a long match is kept ever more thinly, to its last report, and its past stays as it was", () => {
  // A report of nine groups takes the room of ten. So 1, 2, 4 and 8 paces of ticks fill four paces.
  const pace = GROUPS_TO_A_PACE / 10;
  const all = Array.from({ length: 15 * pace }, (_, t) => Array(9).fill(group(t)));
  const { reports } = recorded(all);
  expect(reports.length / pace).toBeCloseTo(4, 1);
  expect(reports.at(-1).groups[0].value).toBe(15 * pace - 1);
  const upTo = (list) =>
    list.filter(({ t }) => t <= 2 * pace + 1).map(({ t, groups }) => [t, groups[0].value]);
  expect(upTo(reports)).toEqual(upTo(recorded(all.slice(0, 2 * pace + 2)).reports));
});
