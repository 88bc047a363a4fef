import { expect, test } from "vitest";
import { analyze } from "../../analysis/analyze.js";
import { readMatch } from "../../reading/read-match.js";
import { civ4Save } from "../../testing/civ4-save.js";
import { tableAt } from "./table-at.js";

test("a part that was not known on a past turn is left out, and not shown as 0", () => {
  const { standings } = analyze(readMatch(civ4Save()));
  expect(tableAt(standings, 49).find(({ player }) => player === "2").parts).toEqual({ recorded: 500 });
});

test("a player drops below the others when it falls, and not before", () => {
  const header = { warscore: 1, players: [{ id: "a" }, { id: "b" }] };
  const events = [
    { t: 0, type: "death", owner: "b", killer: { player: "a" } },
    { t: 2, type: "player", change: "eliminated", player: "a" },
    { t: 4, type: "end" },
  ];
  const { standings } = analyze({ header, events });
  expect([1, 2].map((t) => tableAt(standings, standings.t.indexOf(t))[0].player)).toEqual(["a", "b"]);
});
