import { afterEach, expect, test, vi } from "vitest";
import { analyze } from "../../analysis/analyze.js";
import { FORD_EVENTS, FORD_HEADER } from "../../testing/ford.js";
import { Desk } from "./match-worker.js";

afterEach(() => vi.useRealTimers());

function newDesk() {
  const replies = [];
  const desk = new Desk((reply) => replies.push(structuredClone(reply)));
  const of = (type) => replies.filter((reply) => reply.type === type);
  const results = () => of("result").map(({ result }) => result);
  const drop = (files) =>
    desk.take({ type: "files", files: Object.entries(files).map(([name, text]) => new File([text], name)) });
  return { desk, of, results, drop };
}

const logOf = (header) => [header, ...FORD_EVENTS].map((line) => JSON.stringify(line)).join("\n");
const start = { type: "start", name: "live", header: FORD_HEADER, rules: [] };

test("a live match is told as it grows, not once an event, and ends as the whole file would", async () => {
  vi.useFakeTimers();
  const { desk, results } = newDesk();
  await desk.take(start);
  for (const event of FORD_EVENTS.slice(0, 13)) await desk.take({ type: "events", events: [event] });
  vi.runAllTimers();
  expect(results().map(({ growing, analysis }) => [growing, analysis.match.end])).toEqual([
    [true, 0],
    [true, 1080],
  ]);
  await desk.take({ type: "events", events: FORD_EVENTS.slice(13, -1) });
  await desk.take({ type: "end" });
  expect(results().at(-1).growing).toBe(false);
  expect(results().at(-1).analysis).toEqual(
    analyze({ header: FORD_HEADER, events: FORD_EVENTS.slice(0, -1) }),
  );
});

test("rules can change while a match is live", async () => {
  const { desk, results } = newDesk();
  const edits = { battles: { minDeaths: 4 } };
  await desk.take(start);
  await desk.take({ type: "events", events: FORD_EVENTS.slice(0, 13) });
  await desk.take({ type: "rules", stack: { layers: [], edits } });
  await desk.take({ type: "events", events: FORD_EVENTS.slice(13) });
  expect(results().at(-1).analysis).toEqual(analyze({ header: FORD_HEADER, events: FORD_EVENTS }, edits));
});

test("rules carry over to another match of the same game, and not to another game", async () => {
  const { results, drop } = newDesk();
  await drop({ "a.jsonl": logOf(FORD_HEADER), "mod.json": '{"battles":{"minDeaths":4}}' });
  await drop({ "b.jsonl": logOf(FORD_HEADER) });
  await drop({ "mod.json": '{"battles":{"minDeaths":7}}' });
  await drop({ "c.jsonl": logOf({ ...FORD_HEADER, game: "other" }) });
  expect(results().map(({ analysis, stack }) => [analysis.battles.length, stack.layers.length])).toEqual([
    [2, 1],
    [2, 1],
    [1, 1],
    [4, 0],
  ]);
});

test("after a refusal, the next change of rules runs the match that was open", async () => {
  const { desk, of, results, drop } = newDesk();
  await drop({ "a.jsonl": logOf(FORD_HEADER) });
  await drop({ "b.jsonl": logOf({ ...FORD_HEADER, rules: { plotSize: -1 } }) });
  await drop({ "c.jsonl": logOf(FORD_HEADER), "d.jsonl": logOf(FORD_HEADER) });
  expect(of("refused").map(({ diagnostics: [{ code, at }] }) => at?.file ?? code)).toEqual([
    "b.jsonl",
    "many-matches",
  ]);
  await desk.take({ type: "rules", stack: { layers: [], edits: {} } });
  expect(results().map(({ name }) => name)).toEqual(["a.jsonl", "a.jsonl"]);
});
