import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { FORD_EVENTS, FORD_HEADER } from "../testing/ford.js";
import { FORD_ODDS, modelOf } from "../testing/odds.js";

const caseOf = (name) => analyze(readMatch(readFileSync(`test/fixtures/cases/${name}.jsonl`)));
const ford = (rules, events = FORD_EVENTS) => analyze({ header: FORD_HEADER, events }, rules).story;
const textsOf = (story) => story.map(({ text }) => text);
const ofType = (story, wanted) => story.filter(({ type }) => type === wanted);

test("a story gives the result, and then at most four lines in order of time", () => {
  const story = ford();
  const starts = story.slice(1).map(({ start }) => start);
  expect(story[0]).toEqual({
    type: "result",
    start: 4800,
    end: 4800,
    players: ["ada", "bo"],
    text: "Ada beat Bo by conquest at 4:00.",
  });
  expect(starts).toHaveLength(4);
  expect(starts).toEqual([...starts].sort((a, b) => a - b));
});

test("without odds the score decides, and the battle that did it is told only there", () => {
  const texts = textsOf(ford());
  expect(texts.filter((text) => text.includes("100 against 300"))).toEqual([
    "Ada took the lead for good at 1:00, with a win in the battle in the centre, losing 100 against 300.",
  ]);
  expect(texts.join()).not.toMatch(/chance|favourite/);
});

test("with odds the score's lead is not told, and the comeback comes before the decision", () => {
  const story = ford(FORD_ODDS);
  expect(ofType(story, "comeback")).toMatchObject([{ end: 0, players: ["ada"] }]);
  expect(ofType(story, "decided")).toMatchObject([{ end: 1200, players: ["ada"] }]);
  expect(textsOf(story).join()).not.toContain("lead");
});

test("a winner who was barely behind made no comeback", () => {
  // Ten people fewer are odds of 1 to √2, which is 41%.
  const model = modelOf({ people: { formula: "population", weights: [0.05] } });
  expect(ofType(ford({ odds: { model } }), "comeback")).toEqual([]);
});

test("a match that is not over has a favourite, and nothing is decided", () => {
  const story = ford(FORD_ODDS, FORD_EVENTS.slice(0, -1));
  expect(story[0].text).toBe("No result is recorded. The odds favour Ada.");
  expect(ofType(story, "decided")).toEqual([]);
});

test("a line whose label is empty is left out", () => {
  const director = { catalogue: { reports: { report_battle: { label: "" } } } };
  expect(ford({ director }).map(({ type }) => type)).toEqual(["result", "decided"]);
});

test("one who wins because the leader resigns never took the lead", () => {
  const { story } = caseOf("leader-resigns");
  expect(story[0].text).toMatch(/^Bob beat Ann .*, though Ann led on score\.$/);
  expect([...ofType(story, "decided"), ...ofType(story, "comeback")]).toEqual([]);
});

test("the last fall is told, and the reel ends with it and with the winner", () => {
  const { story, highlights, match } = caseOf("last-fall-unseen");
  expect(ofType(story, "fall")[0].players[0]).toBe("bob");
  expect(highlights.at(-1)).toMatchObject({
    end: match.end,
    caption: "Bob is eliminated. Ann wins the match",
  });
});

test("a player who is back within the turn did not fall", () => {
  const { story, highlights } = caseOf("revived-in-one-turn");
  expect([...textsOf(story), ...highlights.map(({ caption }) => caption)].join()).not.toContain("eliminated");
});
