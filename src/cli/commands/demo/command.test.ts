import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, warscore } from "../../../testing/cli.js";

test("demo writes its page here, says what the game applied, and keeps a log that tells the same", () => {
  const { status, stdout, stderr } = warscore(["demo", "--seed", 7, "--log", "island.jsonl"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^The war for island 7 /);
  expect(stdout).toMatch(/[1-9]\d* promotions, [1-9]\d* militia drafts? and [1-9]\d* plots won in combat/);
  expect(readFileSync(join(scratch, "warscore-demo.html"), "utf8")).toMatch(/^<!doctype html>/i);
  expect(stdout).toContain(warscore(["analyze", "island.jsonl"]).stdout);
});

test("a seed is a whole number", () => {
  expect(warscore(["demo", "--seed", "1.5"]).status).toBe(2);
});
