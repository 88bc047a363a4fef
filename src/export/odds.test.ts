import { expect, test } from "vitest";
import { analyze } from "warscore";
import { FORD_EVENTS, FORD_HEADER } from "../testing/ford.js";
import { FORD_ODDS } from "../testing/odds.js";
import { claimOfSwing, say } from "../analysis/narrate.js";
import { biggestSwings } from "../analysis/tallies.js";
import { formatChance } from "../model/chance.js";
import { formatSummary } from "./summary.js";
import { tableOf } from "./tables.js";

const log = { header: FORD_HEADER, events: FORD_EVENTS };
const ford = analyze(log, FORD_ODDS);
const [swing] = ford.odds.swings;
const swingSentence = (analysis, one) => say(analysis.match, claimOfSwing(analysis, one));
const { place, id } = ford.battles.find(({ value }) => value === 400);

test("only a certainty is 0% or 100%", () => {
  expect([0, 0.004, 0.414, 0.996, 1].map(formatChance)).toEqual(["0%", "<1%", "41%", ">99%", "100%"]);
});

test("the summary tells the comeback and the turning point", () => {
  const summary = formatSummary(ford);
  expect(summary).toContain("Ada came back from a chance of 33% at 0:00.");
  expect(summary).toContain(
    `1 turning point\n  0:59-1:00  Ada's chance went from 33% to 80% in the battle ${place}\n`,
  );
  expect(summary).not.toContain("no odds");
});

test("without a model it says how to fit one", () => {
  expect(formatSummary(analyze(log))).toMatch(/There are no odds: the rules hold no model.*warscore fit/);
});

test.each([
  [null, "between 0:59 and 1:00"],
  [{ type: "eliminated", player: "bo", name: null }, "when Bo was eliminated"],
  [{ type: "captured", player: "ada", name: "Kish" }, "when Ada took Kish"],
  [{ type: "razed", player: "bo", name: null }, "when Bo lost a city"],
  [{ type: "moment", player: "ada", name: "Stonehenge" }, "with Ada's Stonehenge"],
])("a swing without a battle names its event, if it has one: %j", (event, cause) => {
  expect(swingSentence(ford, { ...swing, battle: null, event })).toBe(
    `Ada's chance went from 33% to 80% ${cause}`,
  );
});

test("a gain by the loser of a battle is not told as the battle's doing", () => {
  expect(swingSentence(ford, { ...swing, player: "bo" })).toContain(`despite losing the battle ${place}`);
});

test("a cause is told once, by the side that gained most", () => {
  expect(biggestSwings([{ ...swing, player: "cy", to: 0.5 }, swing], 5)).toEqual([swing]);
});

test("the tables hold the chances and the swings", () => {
  const near = (value) => expect.closeTo(value, 12);
  expect(tableOf(ford, "odds")).toEqual([
    ["t", "time", "Ada", "Bo"],
    [0, "0:00", near(1 / 3), near(2 / 3)],
    [1200, "1:00", near(0.8), near(0.2)],
    [4800, "4:00", 1, 0],
  ]);
  expect(tableOf(ford, "swings")[1]).toEqual([
    1180,
    1200,
    "0:59",
    "ada",
    "Ada",
    near(1 / 3),
    near(0.8),
    id,
    `in the battle ${place}`,
  ]);
});
