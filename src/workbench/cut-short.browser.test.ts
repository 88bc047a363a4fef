import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { toLog, writeScratch } from "../testing/cli.js";
import { FORD_EVENTS, FORD_HEADER } from "../testing/ford.js";
import { openFord, pick, press, shown } from "../testing/workbench.js";
import { zipOf } from "../testing/zip.js";

const log = toLog([{ ...FORD_HEADER, title: "The bridge" }, ...FORD_EVENTS]);
const table = "turn,player,gold,land\n1,Ada,30,100\n1,Bo,50,200\n2,Ada,70,300\n2,Bo,90,400\n";
const scorelog =
  "#FREECIV SCORELOG2 3.0.6\nid a\ntag 0 score\nturn 1 -4000 4000 BCE\naddplayer 1 0 Ada\ndata 1 0 0 10\n" +
  "turn 2 -3950 3950 BCE\ndata 2 0 0 250\n";

test.each([
  ["cut.jsonl", log.slice(0, -9)],
  ["cut.jsonl.gz", gzipSync(log.slice(0, -9))],
  ["cut.zip", zipOf([["cut.jsonl", log.slice(0, -9)]])],
  ["within-a-row.csv", table.slice(0, -6)],
  ["after-a-comma.csv", table.slice(0, -4)],
  ["within-a-value.log", scorelog.slice(0, -2)],
  ["within-a-turn.log", scorelog.slice(0, scorelog.lastIndexOf("data"))],
])("%s replaces the open match only when asked to", async (name, content) => {
  const page = await openFord();
  await pick(page, writeScratch(name, content));
  await shown(page, "h1").toBe("The ford");
  await shown(page, "[role=alert]").toMatch(/the open match stays.*(cut short|stops partway)/);
  await press(page, "Open what can be read");
  await shown(page, "h1").not.toBe("The ford");
});

test("a whole file opens without a question, whatever its warnings", async () => {
  const page = await openFord();
  for (const [name, content] of Object.entries({
    "no-last-line-ending.csv": table.trim(),
    "total.csv": `${table}Total,,240`,
    "short-last-row.csv": `${table}3,Ada,80\n`,
    "ragged.csv": `${table}3,Ada,80\n3,Bo,95`,
    "whole.log": scorelog,
    "no-end.jsonl": toLog([{ ...FORD_HEADER, title: undefined }, ...FORD_EVENTS.slice(0, -1)]).trim(),
  })) {
    await pick(page, writeScratch(name, content));
    await shown(page, "h1").toBe(name);
  }
});
