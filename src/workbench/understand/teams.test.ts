import { expect, test } from "vitest";
import { sideName } from "./teams.js";

test("a side of any size is told by a name, never by a count alone", () => {
  const teams = [{ name: "A’s team", players: ["a", "b", "c", "d"] }];
  const name = (...players) => sideName(players, teams, (id) => id.toUpperCase());
  expect(name("d", "c", "b", "a")).toBe("A’s team");
  expect(name("b", "c")).toBe("B and C");
  expect(name("e", "f", "g", "a")).toBe("E and 3 others");
});
