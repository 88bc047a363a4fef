import { expect, test } from "vitest";
import { analyze } from "warscore";
import { PageMatch } from "./page-match.js";

const header = {
  warscore: 1,
  game: "joust",
  map: { width: 9, height: 9 },
  players: [{ id: "a" }, { id: "b" }],
};
const fame = { statistics: ["battlesWon"], score: ({ battlesWon }) => ({ fame: 100 * battlesWon }) };
const joust = { standings: { model: "fame" }, battles: { minDeaths: 1, linkSeconds: 10 } };
const options = { plugins: [{ models: { fame }, presets: { joust } }] };
const events = [
  { t: 5, type: "death", at: [4, 4], owner: "b", killer: { player: "a" } },
  { t: 100, type: "end" },
];

test("a score that changes in a lull reaches the page at its own tick", () => {
  const page = new PageMatch(header, [], options);
  const { standings, diagnostics } = analyze({ header: page.header, events: page.pass(events) }, page.rules);
  // The battle is won ten seconds after its last death.
  expect(standings.leadChanges).toMatchObject([{ t: 15, player: "a" }]);
  expect(standings.scores).toEqual(analyze({ header, events }, [], options).standings.scores);
  expect(diagnostics).toEqual([]);
});

test("the page gets one layer of rules, which warns if it is taken to the match's own file", () => {
  const { rules } = new PageMatch(header, [{ battles: { minValue: 1 } }], options);
  expect(rules).toMatchObject([{ battles: { minDeaths: 1, minValue: 1 } }]);
  expect(analyze({ header, events }, rules, options).diagnostics).toMatchObject([
    { code: "missing-statistic" },
  ]);
});

test("a page gets `by` only where it names a player", () => {
  const out = (player, by) => ({ t: 5, type: "player", change: "eliminated", player, by });
  const passed = new PageMatch(header, [], {}).pass([out("a", "b"), out("b", "admin@example.org")]);
  expect(passed).toEqual([out("a", "b"), out("b", undefined)]);
});
