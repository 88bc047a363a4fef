import { expect, test } from "vitest";
import { rowOf } from "../testing/batch-rows.js";
import { upgraded } from "./earlier-rows.js";

function playersOf(names, changes, digest) {
  const { match, ...row } = rowOf("a", {}, names);
  const players = match.players.map((player, i) => ({ ...player, ...changes[i] }));
  return upgraded({ ...row, digest, match: { ...match, players } }).match.players.map(
    ({ name, result, place }) => `${name} ${result} ${place}`,
  );
}

test("in an earlier release's row, and no other, whoever left the winning team has won", () => {
  const [names, teams] = [
    ["Ada", "Bob", "Cy", "Di"],
    [{ team: "n" }, {}, {}, { team: "n" }],
  ];
  expect(playersOf(names, teams)).toEqual(["Ada win 1", "Bob loss 3", "Cy loss 4", "Di win 1"]);
  expect(playersOf(names, teams, "d1")).toEqual(["Ada win 1", "Bob loss 2", "Cy loss 3", "Di loss 4"]);
});

test("a game without a result loses its placings", () => {
  const unknown = { result: "unknown" };
  expect(playersOf(["Ada", "Bob"], [unknown, unknown])).toEqual(["Ada unknown null", "Bob unknown null"]);
});
