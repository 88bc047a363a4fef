import { expect, test } from "vitest";
import { analyze } from "../../analysis/analyze.js";
import { readMatch } from "../../formats/read-match.js";
import { civ4Save } from "../../testing/civ4-save.js";
import { tableAt } from "./table-at.js";

test("a part that was not known on a past turn is left out, and not shown as 0", () => {
  const { standings } = analyze(readMatch(civ4Save()));
  expect(tableAt(standings, 49).find(({ player }) => player === "2").parts).toEqual({ recorded: 500 });
});
