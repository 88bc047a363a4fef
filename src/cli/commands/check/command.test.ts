import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { toLog, warscore, writeScratch } from "../../../testing/cli.js";

const header = { warscore: 1, map: { width: 9, height: 9 }, players: [{ id: "red" }, { id: "blue" }] };
const kill = (t, at = [1, 1]) => ({ t, type: "death", at, owner: "red", killer: { player: "blue" } });

test("a finding has its count, its line and its remedy, and is no failure", () => {
  const log = `${toLog([{ ...header, tickRate: 20 }, kill(1)])}\n${toLog([kill(65, [70, 1]), kill(66, [80, 2])])}`;
  const { status, stdout, stderr } = warscore(["check", "-"], { input: gzipSync(log) });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain(`Looks wrong
  - line 1: The header's "tickRate" is ignored. Did you mean "ticksPerSecond"?
  - The map is 9 by 9, and 2 events lie off it. Places run from [1, 1] to [80, 2]. The first is at line 4 (1:05).
    Give places and the map's size in the same units`);
  expect(stdout).toMatch(/\n {2}end +who won.*\n2 things look wrong\.\n$/s);
});

test("a file without lines has the time of a finding", () => {
  const input = JSON.stringify({ header, events: [kill(65, [70, 1])] });
  expect(JSON.parse(warscore(["check", "-", "--json"], { input }).stdout)).toMatchObject({
    ok: true,
    findings: [{ code: "off-map", count: 1, first: { line: null, t: 65, time: "1:05" } }],
  });
});

test("errors are listed with their lines, and fail", () => {
  writeScratch("bad.jsonl", toLog([header, kill(5), kill(4), { ...kill(6), owner: "green" }]));
  const { status, stdout, stderr } = warscore(["check", "bad.jsonl"]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^bad\.jsonl:3: error: t is 4.*\nbad\.jsonl:4: error: Player "green"/);
  const json = warscore(["check", "bad.jsonl", "--json"]);
  expect([json.status, JSON.parse(json.stdout)]).toMatchObject([
    1,
    { ok: false, diagnostics: [{ at: { line: 3 } }, { at: { line: 4 } }] },
  ]);
});

test("a name cannot drive the terminal", () => {
  const input = toLog([
    { ...header, players: [{ id: "\u001b[2J" }] },
    { t: 0, type: "\u001b[2J" },
  ]);
  expect(warscore(["check", "-"], { input }).stdout).not.toContain("\u001b");
});

test("analyze tells of a near field once, with its line", () => {
  const input = toLog([header, kill(1), { t: 9, type: "end", winner: "blue" }]);
  expect(warscore(["analyze", "-"], { input }).stderr).toMatch(
    /^[^\n]*:3: warning: "winner" [^\n]*"winners"\?\n$/,
  );
});
