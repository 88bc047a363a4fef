// Every output tells one result, in names that can be told apart.
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { toLog, warscore, writeScratch } from "../src/testing/cli.js";

const bytesOf = (name) => readFileSync(`test/fixtures/cases/${name}.jsonl`);
const copyOf = (name) => writeScratch(`${name}/match.jsonl`, bytesOf(name));
const analysisOf = (name, rules) => analyze(readMatch(bytesOf(name)), rules);
const csvOf = (file, table) => Papa.parse(warscore(["analyze", file, "--csv", table]).stdout.trim()).data;

test.each([
  ["betrayed-ally-wins", "Ann beat Bob and Cy at 0:50.", ["Ann"], ["Bob", "Cy"]],
  ["team-mate-left-team-wins", "a1 and a2 beat b1 and b2 at 1:30.", ["a1", "a2"], ["b1", "b2"]],
  ["resigns-then-spectates", "Cy and Di beat Ada and Bo at 1:50.", ["Cy", "Di"], ["Ada", "Bo"]],
  ["same-name", "Computer #1 beat Computer #2 and time at 1:40.", ["Computer #1"], ["Computer #2", "time"]],
])("in %s, the text, the JSON, the CSV and a batch agree: %s", (name, sentence, winners, losers) => {
  const file = copyOf(name);
  const expected = Object.fromEntries([
    ...winners.map((one) => [one, "win"]),
    ...losers.map((one) => [one, "loss"]),
  ]);
  const byName = (players) => Object.fromEntries(players.map((player) => [player.name, player.result]));

  const text = warscore(["analyze", file]).stdout;
  expect(text.split("\n")[1]).toBe(sentence);
  expect(text.match(/ winner\b/g)).toHaveLength(winners.length);
  expect(byName(analysisOf(name).match.players)).toEqual(expected);
  const [, ...rows] = csvOf(file, "standings");
  expect(byName(rows.map((row) => ({ name: row[2], result: row[4] })))).toEqual(expected);
  expect(
    rows
      .filter((row) => row[5] === "1")
      .map((row) => row[2])
      .sort(),
  ).toEqual(winners);
  const { players } = JSON.parse(warscore(["batch", name, "--out", `${name}.jsonl`, "--json"]).stdout);
  expect(byName(players.map((player) => ({ ...player, result: player.wins ? "win" : "loss" })))).toEqual(
    expected,
  );
});

test("a team that fell out is not said to have kept its lead", () => {
  expect(warscore(["analyze", copyOf("betrayed-ally-wins")]).stdout).not.toContain("never overtaken");
});

test("no two columns have one heading", () => {
  expect(csvOf(copyOf("same-name"), "timeline")[0]).toEqual([
    "t",
    "time",
    "Computer #1",
    "Computer #2",
    "time (player)",
  ]);
  const header = {
    warscore: 1,
    players: [{ id: "a" }],
    rules: { standings: { parts: { score: "1", gold: "2" } } },
  };
  const [headings] = csvOf(writeScratch("parts.jsonl", toLog([header])), "standings");
  expect(headings.slice(-3)).toEqual(["score", "score (part)", "gold"]);
});

test("captions and clips tell namesakes apart", () => {
  const { shots, highlights } = analysisOf("same-name");
  const named = [...shots, ...highlights].flatMap(({ caption }) => caption.match(/Computer( #\d)?/g) ?? []);
  expect(new Set(named)).toEqual(new Set(["Computer #1", "Computer #2"]));
});

test.each(["mutual-kill", "both-fall-together"])("the war of %s is drawn", (name) => {
  expect(analysisOf(name).wars.map(({ winner }) => winner)).toEqual([null]);
});

test("those who are out rank below one who did nothing", () => {
  const { final, teams } = analysisOf("both-fall-together").standings;
  expect(final.map(({ player, rank }) => `${rank} ${player}`)).toEqual(["1 cy", "2 ann", "2 bob"]);
  expect(teams.map(({ team, rank }) => `${rank} ${team}`)).toEqual(["1 cy", "2 ann", "2 bob"]);
});

test("an army that is removed after its player's defeat is no loss", () => {
  const parts = { destroyed: "killedValue", lost: "lostValue" };
  const { final } = analysisOf("army-removed-after-defeat", { standings: { parts } }).standings;
  expect(final[1]).toMatchObject({ player: "Bo", parts: { destroyed: 300, lost: 0 } });
});

test("land that is nobody's for part of a tick was taken", () => {
  expect(analysisOf("land-passes-through-nobody").wars).toMatchObject([
    { gained: { red: 1, blue: 5 }, winner: "blue" },
  ]);
});
