import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, toLog, warscore, writeScratch } from "../../../testing/cli.js";
import { FORD_EVENTS, FORD_HEADER } from "../../../testing/ford.js";
import { FORD_ODDS } from "../../../testing/odds.js";

function reviewFord(args, players = FORD_HEADER.players) {
  writeScratch("odds.json", JSON.stringify(FORD_ODDS));
  const input = toLog([{ ...FORD_HEADER, players }, ...FORD_EVENTS]);
  return warscore(["review", "-", "--rules", "odds.json", ...args], { input });
}

test("it prints the result, and the findings of the player who is named", () => {
  expect(reviewFord(["--player", "BO"])).toMatchObject({
    status: 0,
    stdout: `Ada beat Bo by conquest at 4:00.

Where Bo lost ground
  1. From 0:50 to 1:00, the fight in the centre: you lost 300 in value, and Ada lost 100. Your chance fell from 67% to 20%.
`,
  });
});

test("-o saves it, since a shell on Windows may garble names", () => {
  expect(reviewFord(["--player", "bo", "-o", "review.txt"]).stdout).toBe("");
  expect(readFileSync(join(scratch, "review.txt"), "utf8")).toContain("Where Bo lost ground");
});

test("with --json it gives each finding's ticks, points and battle", () => {
  expect(JSON.parse(reviewFord(["--player", "bo", "--json"]).stdout)).toMatchObject({
    player: "bo",
    findings: [{ start: 1000, end: 1200, points: 46.7, battle: 2 }],
  });
});

test.each([[["--player", "Zed"]], [[]]])("%j fails with a list of the players", (args) => {
  const { status, stdout, stderr } = reviewFord(args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("The players are ada (Ada), bo (Bo).");
});

test("a name cannot steer the terminal", () => {
  const players = [{ id: "ada", name: "\u001b[2JAda" }, FORD_HEADER.players[1]];
  for (const player of ["bo", "zed"]) {
    const { stdout, stderr } = reviewFord(["--player", player], players);
    expect(stdout + stderr).toContain("[2JAda");
    expect(stdout + stderr).not.toContain("\u001b");
  }
});
