import { afterEach, expect, test, vi } from "vitest";
import { analyze } from "../../analysis/analyze.js";
import { FORD_EVENTS, FORD_HEADER } from "../../testing/ford.js";
import { modelOf } from "../../testing/odds.js";
import { factionBlock } from "../../testing/rule-files.js";
import { gold, goldHeader, rout } from "../../testing/watching.js";
import { NO_TUNING } from "../work/work.js";
import { MatchWorker } from "./match-worker.js";

afterEach(() => vi.useRealTimers());

function newWorker() {
  const replies = [];
  const worker = new MatchWorker((reply) => replies.push(structuredClone(reply)));
  const of = (type) => replies.filter((reply) => reply.type === type);
  const results = () => of("result").map(({ result }) => result);
  const drop = (files) =>
    worker.take({
      type: "files",
      files: Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
    });
  return { worker, of, results, drop };
}

const logOf = (header) => [header, ...FORD_EVENTS].map((line) => JSON.stringify(line)).join("\n");
const start = { type: "start", name: "live", header: FORD_HEADER, rules: [] };

test("a live match is told as it grows, not once an event, and ends as the whole file would", async () => {
  vi.useFakeTimers();
  const { worker, results } = newWorker();
  await worker.take(start);
  for (const event of FORD_EVENTS.slice(0, 13)) await worker.take({ type: "events", events: [event] });
  vi.runAllTimers();
  expect(results().map(({ growing, analysis }) => [growing, analysis.match.end])).toEqual([
    [true, 0],
    [true, 1080],
  ]);
  await worker.take({ type: "events", events: FORD_EVENTS.slice(13, -1) });
  await worker.take({ type: "end" });
  expect(results().at(-1).growing).toBe(false);
  expect(results().at(-1).analysis).toEqual(
    analyze({ header: FORD_HEADER, events: FORD_EVENTS.slice(0, -1) }),
  );
});

test("a live match goes back, even from its end, and grows on from there", async () => {
  const { worker, results } = newWorker();
  await worker.take(start);
  await worker.take({ type: "events", events: FORD_EVENTS });
  await worker.take({ type: "back", events: 13 });
  expect(results().at(-1)).toMatchObject({ growing: true, analysis: { match: { end: 1080 } } });
  await worker.take({ type: "events", events: FORD_EVENTS.slice(13) });
  expect(results().at(-1).analysis).toEqual(analyze({ header: FORD_HEADER, events: FORD_EVENTS }));
});

test("a live match is not said to lack odds or statistics until it has had time to give them", async () => {
  const { worker, results } = newWorker();
  const odds = { model: modelOf({ gold: { formula: "gold", weights: [1] } }) };
  async function saidAfter(events) {
    await worker.take({ ...start, header: goldHeader(), rules: [{ odds }] });
    await worker.take({ type: "events", events });
    await worker.take({ type: "back", events: events.length });
    const { analysis } = results().at(-1);
    return [analysis.odds.note !== null, ...analysis.diagnostics.map(({ code }) => code)];
  }
  const lacking = [true, "missing-statistic", "no-odds"];
  expect(await saidAfter([])).toEqual([false]);
  expect(await saidAfter(rout(29))).toEqual([false]);
  expect(await saidAfter(rout(30))).toEqual(lacking);
  expect(await saidAfter([gold(1, "a", 1)])).toEqual(lacking);
});

test("rules can change while a match is live", async () => {
  const { worker, results } = newWorker();
  const edits = { battles: { minDeaths: 4 } };
  await worker.take(start);
  await worker.take({ type: "events", events: FORD_EVENTS.slice(0, 13) });
  await worker.take({ type: "rules", tuning: { ...NO_TUNING, edits } });
  await worker.take({ type: "events", events: FORD_EVENTS.slice(13) });
  expect(results().at(-1).analysis).toEqual(analyze({ header: FORD_HEADER, events: FORD_EVENTS }, edits));
});

test("a live match under changed rules is compared with itself at the same moment", async () => {
  const { worker, of } = newWorker();
  const tune = (minDeaths) =>
    worker.take({ type: "rules", tuning: { ...NO_TUNING, edits: { battles: { minDeaths } } } });
  const whole = (rules) => analyze({ header: FORD_HEADER, events: FORD_EVENTS }, rules);
  for (const comparesAnew of [false, true]) {
    await worker.take({ type: "rules", tuning: NO_TUNING });
    await worker.take(start);
    await worker.take({ type: "events", events: FORD_EVENTS.slice(0, 13) });
    await tune(4);
    if (comparesAnew) await worker.take({ type: "compare", stack: of("result").at(-1).result.stack });
    await tune(7);
    await worker.take({ type: "events", events: FORD_EVENTS.slice(13) });
    expect(of("result").at(-1).before).toEqual(whole(comparesAnew ? { battles: { minDeaths: 4 } } : {}));
  }
});

test("events that come after a lull are told at once", async () => {
  vi.useFakeTimers();
  const { worker, results } = newWorker();
  for (const request of [
    start,
    ...FORD_EVENTS.slice(3, 5).map((event) => ({ type: "events", events: [event] })),
  ]) {
    vi.advanceTimersByTime(60_000);
    await worker.take(request);
  }
  vi.advanceTimersByTime(1);
  expect(results().at(-1).analysis.match.end).toBe(FORD_EVENTS[4].t);
});

test("dropped rules carry over to every other match", async () => {
  const { results, drop } = newWorker();
  await drop({ "a.jsonl": logOf(FORD_HEADER), "mod.json": '{"battles":{"minDeaths":4}}' });
  await drop({ "b.jsonl": logOf(FORD_HEADER) });
  await drop({ "mod.json": '{"battles":{"minDeaths":7}}' });
  await drop({ "c.jsonl": logOf({ ...FORD_HEADER, game: "other" }) });
  expect(results().map(({ analysis, stack }) => [analysis.battles.length, stack.length])).toEqual([
    [2, 1],
    [2, 1],
    [1, 1],
    [1, 1],
  ]);
});

test("after a refusal, the next change of rules runs the match that was open", async () => {
  const { worker, of, results, drop } = newWorker();
  await drop({ "a.jsonl": logOf(FORD_HEADER) });
  await drop({ "b.jsonl": logOf({ ...FORD_HEADER, rules: { plotSize: -1 } }) });
  await drop({ "c.jsonl": logOf(FORD_HEADER), "d.jsonl": logOf(FORD_HEADER) });
  expect(of("refused").map(({ diagnostics: [{ code, at }] }) => at?.file ?? code)).toEqual([
    "b.jsonl",
    "many-matches",
  ]);
  await worker.take({ type: "rules", tuning: { ...NO_TUNING, edits: { plotSize: 2 } } });
  expect(results().map(({ name }) => name)).toEqual(["a.jsonl", "a.jsonl"]);
});

test("the command line's rules hold for matches of its game, and for no other", async () => {
  const { worker, results, drop } = newWorker();
  await worker.take({ ...start, rules: [{ extends: ["idw"] }] });
  await drop({ "a.jsonl": logOf({ ...FORD_HEADER, game: "other" }) });
  await drop({ "b.jsonl": logOf(FORD_HEADER) });
  expect(results().map(({ stack }) => stack.map(({ name }) => name))).toEqual([["idw"], [], ["idw"]]);
});

test("tuning that a match cannot run under does not keep it from opening", async () => {
  const { worker, results, drop } = newWorker();
  await worker.take({ type: "rules", tuning: { ...NO_TUNING, edits: { plotSize: -1 } } });
  await drop({ "a.jsonl": logOf(FORD_HEADER) });
  expect(results()).toMatchObject([{ stack: [], refusal: [{ at: { path: "plotSize" } }] }]);
});

test.each([
  ["uses the defines of one dropped before it", ""],
  ["includes one dropped before it", '#include "GameData.ini"\n'],
])("an INI file %s", async (_, opening) => {
  const { of, drop } = newWorker();
  await drop({ "GameData.ini": "#define BASE 70\n" });
  await drop({ "mod.ini": opening + factionBlock("Gondor", "BASE") });
  expect(of("refused")).toEqual([]);
  expect(of("layers")[1].layers[0].rules.victoryCells.factions.Gondor.threshold).toBe(70);
});

test("pins hold when a live match starts again, and not for another match", async () => {
  const { worker, results } = newWorker();
  await worker.take(start);
  await worker.take({ type: "pins", ids: ["hero"] });
  await worker.take(start);
  await worker.take({ ...start, header: { ...FORD_HEADER, title: "Another" } });
  expect(results().map(({ pinned }) => pinned)).toEqual([[], ["hero"], ["hero"], []]);
});
