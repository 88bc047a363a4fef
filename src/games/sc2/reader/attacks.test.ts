import { expect, test } from "vitest";
import { attacksAmong } from "./attacks.js";

test("a fighter attacks an enemy fighter within 12 cells, and neither a team-mate nor one further off", () => {
  const [ada, bo, cy] = [
    { id: "ada", team: "1" },
    { id: "bo", team: "1" },
    { id: "cy", team: "2" },
  ];
  const fighters = [
    { at: [0, 0], player: ada },
    { at: [1, 0], player: bo },
    { at: [13, 0], player: cy },
  ];
  expect(attacksAmong(fighters, 240)).toEqual([
    { t: 240, type: "attack", at: [1, 0], player: "bo", against: "cy", value: 20 },
    { t: 240, type: "attack", at: [13, 0], player: "cy", against: "bo", value: 20 },
  ]);
});
