// The three hosts, compiled and run with their real tools, beside the library on the same match.
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createMatch } from "warscore";
import { HOSTS, qjs } from "../../scripts/build-hosts.js";
import { scratch, warscore } from "../../src/testing/cli.js";
import { request, requestsOf } from "../../src/testing/hosting.js";
import { play } from "../war-game/play.js";

function linesOfLibrary() {
  const players = [
    { id: "red", name: "Ada" },
    { id: "blue", name: "Zoë" },
  ];
  const match = createMatch({ warscore: 1, ticksPerSecond: 20, map: { width: 96, height: 64 }, players });
  const army = { red: 1000, blue: 900 };
  const lines = [];
  for (let t = 0, shown; t < 1200; t++) {
    const outcomes = match.advanceTo(t);
    if (t >= 200 && t < 360 && t % 10 === 0) {
      const [owner, player] = t % 40 === 0 ? ["blue", "red"] : ["red", "blue"];
      army[owner] -= 50;
      match.push({
        t,
        type: "death",
        at: [70 + (t % 3), 20 + (t % 7)],
        owner,
        value: 50,
        killer: { player },
      });
    }
    if (t % 20 === 0)
      for (const player in army) match.push({ t, type: "stats", player, values: { army: army[player] } });
    for (const { battle } of outcomes) if (battle) lines.push(`${t} ${match.sayBattle(battle)}`);
    const { at, caption } = match.camera();
    const view = `camera at ${at.map(Math.trunc).join(", ")} "${caption}"`;
    if (view !== shown) lines.push(`${t} ${(shown = view)}`);
  }
  return [
    ...lines,
    ...match.standings().map(({ rank, player, score }) => `${rank}. ${player} ${score.toFixed(1)}`),
  ];
}

const run = (command, args, input) =>
  execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });

test.each(Object.entries(HOSTS))("the %s host prints what the library gives", (_, build) => {
  const [command, ...args] = build(mkdtempSync(join(scratch, "host-")));
  const lines = run(command, args).trimEnd().split(/\r?\n/);
  expect(lines).toEqual(linesOfLibrary());
  // Ada loses 12 units of 50 and Zoë 4, which leaves armies of 400 and 700.
  expect(lines.join("\n")).toContain("Zoë beat Ada in the east, losing 200 in value against 600");
  expect(lines.slice(-2)).toEqual(["1. blue 63.6", "2. red 36.4"]);
});

test("the script in QuickJS gives the bytes of warscore serve, for the whole example game", () => {
  const input = ["{", request("tick"), ...requestsOf(play(1))].join("\n");
  const program = "for (let line; (line = std.in.getline()); ) print(warscore.call(line));";
  const replies = run(qjs, ["--std", "-I", "dist/script.js", "-e", program], input);
  expect(replies).toContain('"shots":[{');
  expect(replies.split("\n")).toEqual(warscore(["serve"], { input }).stdout.split("\n"));
});
