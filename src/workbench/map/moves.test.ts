import { expect, test } from "vitest";
import { Geometry } from "../../model/geometry.js";
import { movesBetween } from "./moves.js";

/** Each group is `[x, worth]`, on a line of 100 with a reach of 20. */
function moves(before, after, wrapX = false) {
  const groupsOf = (list) => list.map(([x, value]) => ({ at: [x, 0], value }));
  return movesBetween(groupsOf(before), groupsOf(after), new Geometry({ width: 100, height: 9, wrapX }), 20)
    .map(({ from, to, startWorth, endWorth }) => `${startWorth} at ${from.at[0]}, ${endWorth} at ${to.at[0]}`)
    .sort();
}

// biome-ignore format: one case to a line
test.each([
  ["a detachment grows out of its parent", [[10, 900]], [[14, 300], [8, 600]], ["0 at 10, 300 at 14", "900 at 10, 600 at 8"]],
  ["a group that joins another shrinks into it", [[14, 300], [8, 600]], [[10, 900]], ["300 at 14, 0 at 10", "600 at 8, 900 at 10"]],
  ["nothing slides across the map", [[10, 500]], [[31, 500]], ["0 at 31, 500 at 31", "500 at 10, 0 at 10"]],
  ["an army does not change places with the scout that it passes", [[0, 900], [5, 50]], [[4, 900], [8, 50]], ["50 at 5, 50 at 8", "900 at 0, 900 at 4"]],
  ["one group's losses are not another's recruits", [[0, 900], [15, 400]], [[0, 800], [15, 500]], ["400 at 15, 500 at 15", "900 at 0, 800 at 0"]],
  ["a recruit does not come out of an army that lost nothing", [[0, 900]], [[0, 900], [15, 50]], ["0 at 15, 50 at 15", "900 at 0, 900 at 0"]],
])("%s", (_, before, after, expected) => {
  expect(moves(before, after)).toEqual(expected);
});

test("a group is followed across a seam", () => {
  expect(moves([[98, 500]], [[3, 500]], true)).toEqual(["500 at 98, 500 at 3"]);
});
