import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveRules } from "../rules/rules.js";
import { cameraAt } from "../systems/director/camera/playback.js";
import { analyze, createMatch } from "../index.js";
import { anyMatch } from "../testing/any-match.js";
import { gold, goldHeader, rout } from "../testing/watching.js";
import { Broadcast } from "./broadcast.js";

const delay = (lookaheadSeconds) => ({ director: { camera: { lookaheadSeconds } } });
const pulse = (t) => ({ t, type: "stats", player: "a", values: {} });
const scoresOf = (broadcast) => broadcast.frame().standings.map(({ player, score }) => `${player} ${score}`);

test("a score shows one look-ahead after its tick, and not before", () => {
  const broadcast = new Broadcast(goldHeader(), [delay(5)]);
  broadcast.push([gold(0, "a", 1), gold(10, "b", 7), gold(14.5, "a", 99)]);
  expect([broadcast.frame().time, ...scoresOf(broadcast)]).toEqual(["0:09", "a 1", "b 0"]);
  broadcast.push([pulse(15)]);
  expect([broadcast.frame().time, ...scoresOf(broadcast)]).toEqual(["0:10", "b 7", "a 1"]);
});

test("without a look-ahead, the open tick shows at once", () => {
  const broadcast = new Broadcast(goldHeader(), []);
  broadcast.push([gold(3, "b", 7)]);
  expect(scoresOf(broadcast)).toEqual(["b 7", "a 0"]);
});

test("a battle's result waits for the delayed tick too", () => {
  // The battle ends ten quiet seconds after its last death, at tick 30, and that is on screen at tick 35.
  const broadcast = new Broadcast(goldHeader(), [delay(5)]);
  broadcast.push(rout(20));
  broadcast.push([pulse(34)]);
  expect(broadcast.frame().battles).toEqual([]);
  broadcast.push([pulse(36)]);
  const sides = [
    { name: "Ada", players: ["a"], lost: 0 },
    { name: "Bo", players: ["b"], lost: 150 },
  ];
  expect(broadcast.frame().battles).toMatchObject([{ time: "0:20", drawn: false, sides }]);
});

test("the caption is that of the analysis at the tick on screen, up to the very end", () => {
  const events = [...rout(20), ...rout(21), ...rout(58), { t: 60, type: "end", winners: ["a"] }];
  const { shots } = analyze({ header: goldHeader(), events }, delay(5));
  const broadcast = new Broadcast(goldHeader(), [delay(5)]);
  const captions = new Set();
  for (let now = 0.25; now < 65; now += 1) {
    broadcast.push(events.filter(({ t }) => t <= now && t > now - 1));
    if (now < 60) broadcast.push([pulse(now)]);
    else broadcast.playOut(now < 61 ? 0.25 : 1);
    if (now < 5) continue;
    expect(broadcast.frame().caption, `at ${now}`).toBe(cameraAt(shots, now - 5).caption);
    captions.add(broadcast.frame().caption);
  }
  expect(captions.size).toBeGreaterThan(1);
});

test("the end does not give away the winner until the delayed tick reaches it", () => {
  const broadcast = new Broadcast(goldHeader({ ticksPerSecond: 2 }), [delay(5)]);
  broadcast.push([gold(120, "b", 7), { t: 120, type: "end", winners: ["b"] }]);
  broadcast.playOut(4.5);
  expect(broadcast.frame()).toMatchObject({
    final: false,
    players: [{ result: "unknown" }, { result: "unknown" }],
  });
  expect(scoresOf(broadcast)).toEqual(["a 0", "b 0"]);
  broadcast.playOut(0.5);
  expect(broadcast.frame()).toMatchObject({ final: true, caption: "Bo beat Ada at 1:00." });
});

test("a match that stops without an end still reports the battle that was being fought", () => {
  const broadcast = new Broadcast(goldHeader(), []);
  broadcast.push(rout(20));
  broadcast.close();
  expect(broadcast.frame()).toMatchObject({ final: true, caption: "", battles: [{ time: "0:20" }] });
});

test("a battle's card has the ground that was taken, if the game records it", () => {
  const held = (t, player, plots) => ({ t, type: "territory", player, plots });
  const plots = [
    [9, 9],
    [9, 10],
    [10, 9],
  ];
  const taking = [held(0, "b", plots), ...rout(20), held(20, "a", plots.slice(1))];
  function groundIn(events) {
    const broadcast = new Broadcast(goldHeader({ map: { width: 64, height: 64, grid: "square" } }), []);
    broadcast.push([...events, pulse(99)]);
    return broadcast.frame().battles.map(({ ground }) => ground);
  }
  expect(groundIn(taking)).toEqual(["gaining 2 plots"]);
  expect(groundIn(rout(20))).toEqual([""]);
});

test("teams are ranked only where one has several players", () => {
  const players = [{ id: "a", team: "x" }, { id: "b", team: "x" }, { id: "c" }];
  const broadcast = new Broadcast(goldHeader({ players }), []);
  broadcast.push([gold(0, "a", 2), gold(0, "b", 2), gold(0, "c", 3)]);
  expect(broadcast.frame().teams.map(({ team, score }) => `${team} ${score}`)).toEqual(["x 4", "c 3"]);
  expect(new Broadcast(goldHeader(), []).frame().teams).toEqual([]);
});

test("the standings are those of a match stopped at the delayed tick, and in the end those of analyze", () => {
  const cases = [anyMatch, fc.constantFrom(0, 0.3, 4), fc.nat(120), fc.boolean()];
  fc.assert(
    fc.property(...cases, ({ header, events: all, rules: presets }, seconds, cut, withEnd) => {
      const rules = [presets, delay(seconds)];
      const events = withEnd ? all : all.slice(0, -1);
      const early = events.slice(0, 1 + (cut % (events.length - 1)));
      const broadcast = new Broadcast(header, rules);
      for (const event of early) broadcast.push([event]);

      const delayedTick = early.at(-1).t - seconds * (header.ticksPerSecond ?? 1);
      const stopped = createMatch(header, rules);
      for (const event of early) if (event.t <= delayedTick) stopped.push(event);
      stopped.advanceTo(Math.max(delayedTick, header.start ?? 0));
      expect(broadcast.frame().standings).toEqual(stopped.standings());

      broadcast.push(events.slice(early.length));
      broadcast.close();
      broadcast.playOut(seconds + 1);
      const { standings, battles } = analyze({ header, events }, rules);
      expect(broadcast.frame()).toMatchObject({ final: true, standings: standings.final });
      expect(broadcast.frame().battles).toHaveLength(Math.min(5, battles.length));
    }),
    { numRuns: 20 },
  );
});

test("the delays that the manual gives to casters are the presets'", () => {
  const [sc2, broadcast, usual] = ["sc2", "broadcast", "default"].map(
    (preset) => resolveRules({ extends: [preset] }).rules.director.camera.lookaheadSeconds,
  );
  expect(readFileSync("docs/watch.md", "utf8")).toContain(
    `${sc2} seconds under the \`sc2\` preset, ${broadcast} under \`broadcast\` and ${usual} by default`,
  );
});

test("the overlay has the analysis's results, in which a team-mate who turned on the winner has lost", () => {
  const [header, ...events] = readFileSync("test/fixtures/cases/betrayed-ally-wins.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const broadcast = new Broadcast(header, []);
  broadcast.push(events);
  expect(broadcast.frame().players.map(({ result }) => result)).toEqual(["win", "loss", "loss"]);
});
