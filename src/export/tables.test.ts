import { expect, test } from "vitest";
import { analyze } from "../analysis/analyze.js";
import { tableOf } from "./tables.js";

test("a shot's row has each caption that it showed, once, and nothing for its silences", () => {
  const analysis = analyze({ header: { warscore: 1, players: [{ id: "a" }] }, events: [] });
  const earlierCaptions = ["A duel", "", "A battle", "A duel"].map((text, index) => [index + 1, text]);
  const shots = [
    { start: 0, end: 9, earlierCaptions, caption: "" },
    { start: 9, end: 12, earlierCaptions: [], caption: "" },
  ];
  expect(tableOf({ ...analysis, shots }, "shots")).toEqual([
    ["start", "end", "time", "caption"],
    [0, 9, "0:00", "A duel | A battle"],
    [9, 12, "0:09", ""],
  ]);
});
