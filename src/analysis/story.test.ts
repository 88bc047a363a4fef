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
  expect(texts.filter((text) => text.includes("100 in value against 300"))).toEqual([
    "Ada took the lead for good at 1:00, with a win in the battle in the centre, losing 100 in value against 300.",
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

const kills = (t, count, owner, player, at = [9, 9]) =>
  Array.from({ length: count }, (_, i) => ({
    t: t + i,
    type: "death",
    at,
    owner,
    value: 10,
    killer: { player },
  }));
const out = (t, player) => ({ t, type: "player", change: "eliminated", player });
const ofThree = (...events) => {
  const players = ["Ada", "Bo", "Cy"].map((id) => ({ id }));
  return analyze({ header: { warscore: 1, map: { width: 64, height: 64 }, players }, events: events.flat() });
};

test("a leader who leaves was not beaten, and hands on the lead by leaving", () => {
  const events = [kills(10, 30, "Ada", "Bo"), kills(50, 20, "Cy", "Ada", [50, 50]), out(80, "Bo")];
  const texts = textsOf(ofThree(...events, { t: 200, type: "end", winners: ["Ada"] }).story);
  expect(texts).toContain("Ada took the lead for good at 1:20, when Bo was eliminated.");
  expect(texts.join()).not.toMatch(/(conquered|better of) Bo|Bo fell to/);
});

test("a winner who was out before the end did not stay ahead", () => {
  const { story } = ofThree(kills(10, 20, "Bo", "Ada"), out(50, "Ada"), {
    t: 200,
    type: "end",
    winners: ["Ada"],
  });
  expect(ofType(story, "decided")).toEqual([]);
});

test("a loser is not said to lead", () => {
  const { story } = ofThree(kills(10, 20, "Ada", "Bo"), { t: 200, type: "end", losers: ["Bo"] });
  expect(story[0].text).toBe("Bo lost at 3:20.");
});

test("a war of one battle is told once", () => {
  const { story } = ofThree(kills(10, 6, "Cy", "Ada"), out(16, "Cy"), {
    t: 100,
    type: "end",
    tied: ["Ada", "Bo"],
  });
  expect(textsOf(story).slice(1)).toEqual([
    "At 0:10, Ada beat Cy in the north-west, losing 0 in value against 60.",
    "At 0:16, Cy fell to Ada.",
  ]);
});

test("the reel names both of two who fall together", () => {
  expect(caseOf("mutual-kill").highlights.at(-1).caption).toBe(
    "Ada and Bo are eliminated. The match is drawn",
  );
});

test("a player whose name is empty goes by its id", () => {
  const header = { warscore: 1, players: [{ id: "a", name: "" }, { id: "b" }] };
  const { story } = analyze({ header, events: [{ t: 9, type: "end", winners: ["a"] }] });
  expect(story[0].text).toBe("a beat b at 0:09.");
});
