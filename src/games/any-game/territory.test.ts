import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, createMatch, restoreMatch } from "warscore";
import { createBattles } from "warscore/battles";
import { formatLog, readMatch } from "warscore/formats";
import { formatSummary } from "../../export/summary.js";
import { tableOf } from "../../export/tables.js";

const TERRITORY = { extends: ["territory"] };
const caseOf = (name) => readMatch(readFileSync(`test/fixtures/cases/${name}.jsonl`));
const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);

test("whoever took the ground wins the battle and the war, and ranks first, whatever it cost", () => {
  const analysis = analyze(caseOf("conquered-player-wins"), TERRITORY);
  expect(analysis).toMatchObject({
    battles: [{ winner: "ann", gained: { ann: 3, bob: 0 } }],
    wars: [{ start: 1, end: 3, winner: "ann", gained: { ann: 3, bob: 0 }, losses: { ann: 240, bob: 60 } }],
    standings: { final: [{ player: "ann", score: 4 }, { score: 0 }] },
    diagnostics: [],
  });
});

test.each([
  // Bob leads by 60% of the losses and Ann by all of the ground, so they are level at 37.5%.
  [25, "bob"],
  [35, null],
  [50, "ann"],
])("with ground counting %i%%, the winner is %s", (groundPercent, winner) => {
  expect(analyze(caseOf("conquered-player-wins"), { battles: { groundPercent } }).battles[0].winner).toBe(
    winner,
  );
});

test("with no preset such a game finds that ground decides, live and in an analysis", () => {
  const log = caseOf("conquered-player-wins");
  const match = createMatch(log.header);
  for (const event of log.events) if (event.t <= 2) match.push(event);
  expect([match.openBattles()[0].winner, match.diagnostics()]).toEqual(["ann", []]);
  expect(analyze(log)).toMatchObject({
    battles: [{ winner: "ann" }],
    wars: [{ winner: "ann" }],
    diagnostics: [],
  });
});

test.each([TERRITORY, {}])("under %j, battles alone say that they cannot judge by ground", (rules) => {
  const { header, events } = caseOf("conquered-player-wins");
  const match = createBattles(header, rules);
  for (const event of events) match.push(event);
  expect(codesOf(match.diagnostics())).toEqual(["no-borders"]);
});

/** Red pushes a front 16 plots high eastwards for 20 seconds, and blue pushes back for 10, on a map `scale` times as large. */
function campaign(scale, troops) {
  const block = (x, width) =>
    Array.from({ length: 16 * width * scale * scale }, (_, i) => [
      x * scale + Math.floor(i / (16 * scale)),
      i % (16 * scale),
    ]);
  const step = (t, x, player, enemy) => [
    { t, type: "territory", player, plots: block(x, 1) },
    {
      t,
      type: "death",
      at: [x * scale, 4 * scale],
      owner: player,
      value: 9 * troops,
      killer: { player: enemy },
    },
    { t, type: "death", at: [x * scale, 11 * scale], owner: enemy, value: troops, killer: { player } },
  ];
  const events = [
    { t: 0, type: "territory", player: "blue", plots: block(0, 32) },
    ...Array.from({ length: 20 }, (_, x) => step(1 + x, x, "red", "blue")).flat(),
    ...Array.from({ length: 10 }, (_, x) => step(300 + x, 19 - x, "blue", "red")).flat(),
  ];
  const map = { width: 250 * scale, height: 250 * scale, grid: "square" };
  return { header: { warscore: 1, map, players: [{ id: "red" }, { id: "blue" }] }, events };
}

test.each([
  [1, 1],
  [1, 1e6],
  [4, 0.001],
])("a map %i times as large with %d times the troops has the same battles and victors", (scale, troops) => {
  const victoryCells = { cellSize: 16, growBeyondPlots: 250 };
  const { battles, victories } = analyze(campaign(scale, troops), { ...TERRITORY, victoryCells });
  expect(battles).toMatchObject([
    { start: 1, end: 20, winner: "red", gained: { red: 320 * scale * scale, blue: 0 } },
    { start: 300, end: 309, winner: "blue", gained: { red: 0, blue: 160 * scale * scale } },
  ]);
  // A column is a sixteenth of a cell, which is over 4%, so each step wins its cell.
  expect(victories.filter(({ t }) => t < 10 || t >= 300).map(({ player }) => player)).toEqual([
    ...Array(9).fill("red"),
    ...Array(10).fill("blue"),
  ]);
});

test("a capture that comes before its deaths counts, even across a snapshot", () => {
  const { header, events } = campaign(1, 1);
  const before = createMatch(header, TERRITORY);
  for (const event of events.slice(0, 2)) before.push(event);
  const match = restoreMatch(JSON.parse(JSON.stringify(before.snapshot())));
  for (const event of events.slice(2, 4)) match.push(event);
  match.advanceTo(2);
  expect(match.openBattles()).toMatchObject([{ winner: "red", gained: { red: 16 } }]);
});

test("a clear win is told, whatever others do beside it", () => {
  const { battles } = analyze(caseOf("clear-wins-merge-to-draw"));
  expect(battles.map(({ sides, winner }) => [sides.flat().join(), winner])).toEqual([
    ["ann,bob", "ann"],
    ["cy,bob", "cy"],
    ["cy,di", null],
  ]);
});

test("recorded territory counts with influence off", () => {
  const { territory, standings } = analyze(caseOf("influence-off-drops-territory"));
  expect([territory.land.ann, standings.final[0].parts]).toEqual([2, { land: 100 }]);
});

test("a scaled plot goes to whoever holds most of it, and a snapshot remembers the tiles", () => {
  const { header, events } = caseOf("plotscale-last-tile-wins");
  const before = createMatch(header);
  for (const event of events) before.push(event);
  const match = restoreMatch(JSON.parse(JSON.stringify(before.snapshot())));
  const ownerAfter = (player, indices) => {
    match.push({ t: 3, type: "territory", player, indices });
    return match.ownerAt([0, 0]);
  };
  expect(ownerAfter("bob", [0, 1, 2, 3, 100, 101]), "9 to 7").toBe("ann");
  expect(ownerAfter(null, [200, 201, 202]), "6 to 7").toBe("bob");
});

test("indices, in a list or a typed array, say what plots do, also in a log", () => {
  const { header, events } = campaign(1, 1);
  const indexed = (listOf) =>
    events.map(({ plots, ...event }) =>
      plots ? { ...event, indices: listOf(plots.map(([x, y]) => y * 250 + x)) } : event,
    );
  const typed = { header, events: indexed((list) => Uint32Array.from(list)) };
  const want = analyze({ header, events }, TERRITORY);
  expect(analyze(typed, TERRITORY)).toEqual(want);
  expect(readMatch(Buffer.from(formatLog(typed))).events).toEqual(indexed((list) => list));
});

test.each([
  [{ indices: [0, 62_500] }, "indices.1 is 62500; it must be y * width + x, a whole number below 62500"],
  [{ indices: Float32Array.of(1.5) }, "indices.0 is 1.5"],
  [{ indices: Int8Array.of(-1) }, "indices.0 is -1; it must be at least 0"],
  [{ indices: "12" }, "it must be a list"],
  [{}, "plots is missing; give it, or indices"],
])("a territory event with %o is refused, and changes nothing", (fields, message) => {
  const { header } = campaign(1, 1);
  const event = { t: 9, type: "territory", player: "red", ...fields };
  const match = createMatch(header);
  expect(() => match.push(event)).toThrow(message);
  expect(match.snapshot()).toEqual(createMatch(header).snapshot());
  expect(() => readMatch(Buffer.from(formatLog({ header, events: [event] })))).toThrow(message);
});

test("a team that won is not said to have lost because one member left", () => {
  const summary = formatSummary(analyze(caseOf("team-mate-left-team-wins")));
  expect(summary).toContain("a1 and a2 beat b1 and b2 at 1:30.\na1 and a2 went ahead at 0:01");
  expect(summary).toContain("winner, eliminated, 0:20");
});

test("the summary and the tables tell the ground that moved", () => {
  const analysis = analyze(caseOf("conquered-player-wins"), TERRITORY);
  expect(formatSummary(analysis)).toContain("losing 240 in value against 60, gaining 3 plots");
  expect(tableOf(analysis, "wars")[1]).toEqual([
    1,
    3,
    "0:01",
    "ann",
    "Ann",
    3,
    240,
    "bob",
    "Bob",
    0,
    60,
    "ann",
    "Ann",
    "recorded",
  ]);
  const [head, row] = tableOf(analysis, "battles");
  expect(row[head.indexOf("gained")]).toBe(3);
});
