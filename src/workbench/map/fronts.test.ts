import { expect, test } from "vitest";
import { analyze } from "../../analysis/analyze.js";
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
    return frontsAt(analysis, ownership, t).map(({ lines, advancing }) => `${lines.join()}: ${advancing}`);
  };
  expect([30, 4, 5, 20].map(told)).toEqual([["3,0,3,1: 0"], [], ["1,0,1,1: 1"], ["1,0,1,1: -1"]]);
});
