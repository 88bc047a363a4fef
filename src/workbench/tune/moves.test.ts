import { expect, test } from "vitest";
import { movesOf } from "./moves.js";

const player = { rank: [1, 1], score: [5, 5], militia: [0, 0] };
const none = { removed: [], added: [] };
const SAME = {
  players: [player],
  battles: { ...none, otherWinner: [] },
  victories: { ...none, shifted: [] },
  land: { changedPlots: 0, widest: null },
};

test.each([
  [{}, []],
  [{ players: [{ ...player, militia: [3, 1] }] }, ["1 player drafts another number of militia."]],
  [{ victories: { ...none, shifted: [[], []] } }, ["2 cell victories come a little sooner or later."]],
  [
    { land: { changedPlots: 0, widest: { t: 9, plots: 4 } } },
    ["The borders differ on the way, by up to 4 plots, and end the same."],
  ],
  [
    { land: { changedPlots: null, widest: null } },
    ["The plots are of another size, so their counts do not compare."],
  ],
])("a small difference is named for what it is: %j", (difference, sentences) => {
  expect(movesOf({ ...SAME, ...difference })).toEqual(sentences);
});
