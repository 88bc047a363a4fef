import fc from "fast-check";
import { expect, test } from "vitest";
import { createAnalyzer, createMatch, restoreMatch } from "warscore";
import { anyMatch } from "../testing/any-match.js";
import { HEADER, kill, openHost, scored, ticksOf } from "../testing/hosting.js";
import { PARAMS } from "./params.js";
import { QUERIES } from "./protocol.js";

const asJson = (value) => JSON.parse(JSON.stringify(value));

function started(params = {}, options = {}) {
  const call = openHost(options);
  expect(call("start", { header: HEADER, ...params }).result).toEqual({});
  return call;
}
const scores = (call) => call("tick", { ask: ["standings"] }).result.standings.map(({ score }) => score);

test("each tick gives the library's answers, through a refused tick and a restart", () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), ({ header, events, rules }, chosen) => {
      const ticks = ticksOf(events, 5);
      const match = createMatch(header, rules);
      let call = started({ header, rules });
      for (const [index, tick] of ticks.entries()) {
        if (index === chosen % ticks.length) {
          const joins = { t: tick.t, type: "player", change: "joined", player: "late" };
          const spoilt = { ...tick, events: [joins, ...tick.events, kill(tick.t, "nobody")] };
          expect(call("tick", spoilt).error.code).toBe(-32602);
          const snapshot = call("snapshot").result;
          expect(snapshot).toBe(JSON.stringify(match.snapshot()));
          (call = openHost())("restore", { snapshot });
        }
        const outcomes = [...match.advanceTo(tick.t), ...tick.events.flatMap((event) => match.push(event))];
        const answers = Object.fromEntries(tick.ask.map((query) => [query, match[query]()]));
        expect(JSON.stringify(call("tick", tick).result)).toBe(JSON.stringify({ outcomes, ...answers }));
      }
    }),
    { numRuns: 30 },
  );
});

test("every query and control of a match is in the protocol, besides the two that make a tick", () => {
  const { director, ...rest } = createMatch(HEADER);
  const names = [...Object.keys(rest), ...Object.keys(director).map((name) => `director.${name}`)];
  expect(names.filter((name) => !QUERIES.includes(name) && !(name in PARAMS))).toEqual(["push", "advanceTo"]);
});

test.each([
  [{ t: 6, events: [kill(6), kill(6, "nobody")] }, 'events[1]: Player "nobody" is not declared.'],
  [{ t: 6, events: [kill(7), kill(6)] }, "events[1]: t is 6, but time has reached 7."],
  [{ t: 7, events: [kill(6)] }, "events[0]: t is 6, but time has reached 7."],
  [{ events: [kill(4)] }, "events[0]: t is 4, but time has reached 5."],
  [{ t: 6, events: [{ t: 6, type: "end" }, kill(6)] }, "events[1]: The match has ended."],
  [{ t: 6, events: [kill(6), { ...kill(6), value: "50" }] }, 'events[1]: value is "50"'],
  [{ t: 6, events: [kill(6), null] }, "events[1]: The event is null"],
  [{ t: 4 }, "t is 4, but time has reached 5."],
  [{ t: 1e14 }, "t is 100000000000000"],
  [{ t: 6, events: [kill(6)], ask: ["camra"] }, 'ask.0 is "camra"; it must be "standings" or'],
  [{ t: 6, event: [kill(6)] }, 'tick takes no "event". Did you mean "events"?'],
  [{ t: 6, events: kill(6) }, "events is an object; it must be a list."],
  [[6, [kill(6)]], "params is a list; it must be an object."],
])("a refused tick names the cause and changes nothing: %#", (tick, cause) => {
  const call = started();
  call("tick", { t: 5, events: [kill(5)] });
  const before = call("snapshot").result;
  expect(call("tick", tick).error).toMatchObject({ code: -32602, message: expect.stringContaining(cause) });
  expect(call("snapshot").result).toEqual(before);
});

test("the diagnostics of a bad event give its index", () => {
  const { diagnostics } = started()("tick", { events: [kill(0), kill(0), kill(0, "rde")] }).error.data;
  expect(diagnostics).toMatchObject([{ code: "unknown-player", at: { event: 2 } }]);
});

test("a player may join and score in one tick", () => {
  const call = started();
  call("tick", {
    events: [{ t: 0, type: "player", change: "joined", player: "gold" }, scored(0, "gold", 7)],
  });
  expect(scores(call)).toEqual([7, 0, 0]);
});

test("a game loop may run on after the end", () => {
  const call = started();
  call("tick", { t: 3, events: [{ t: 3, type: "end", winners: ["blue"] }] });
  const { outcomes, placings } = call("tick", { t: 4, events: [], ask: ["placings"] }).result;
  expect([outcomes, placings[0].player]).toEqual([[], "blue"]);
});

test("null stands for a param that is left out, as C# and Python write it", () => {
  const call = started({ rules: null, history: null });
  expect(call("tick", { t: null, events: null, ask: null }).result).toEqual({ outcomes: [] });
  for (const params of [null, []]) expect(call("tick", params).result).toEqual({ outcomes: [] });
});

test("before a start, every other call says that there is no match", () => {
  const call = openHost();
  for (const method of ["tick", "snapshot", "analysis", "director.release"])
    expect(call(method).error).toMatchObject({
      code: -32002,
      message: "No match has started. Call start or restore.",
    });
});

test("a refused start or restore leaves the match in play, and a good start replaces it", () => {
  const call = started();
  call("tick", { events: [scored(0, "red", 5)] });
  expect(call("start", { header: { players: [] } }).error.code).toBe(-32602);
  expect(call("start", { header: HEADER, rules: { batles: {} } }).error.message).toContain('"battles"');
  expect(call("restore", { snapshot: { warscore: 1 } }).error.code).toBe(-32602);
  expect(scores(call)).toEqual([5, 0]);
  call("start", { header: HEADER });
  expect(scores(call)).toEqual([0, 0]);
});

test("a snapshot goes from a host to the library and back, and one that is cut short is refused", () => {
  const call = started();
  call("tick", { events: [scored(0, "red", 5)] });
  const text = call("snapshot").result;
  const match = restoreMatch(text);
  match.push(scored(1, "blue", 8));
  call("restore", { snapshot: match.snapshot() });
  expect(scores(call)).toEqual([8, 5]);
  expect(call("restore", { snapshot: text.slice(0, -9) }).error.message).toContain("may be cut short");
  expect(call("restore", { snapshot: '{"warscore":1}' }).error.message).toContain("it holds no ");
});

test("the rules of start lie over the server's, and those over the header's", () => {
  const flat = (points) => ({ standings: { parts: { flat: String(points) } } });
  const header = { ...HEADER, rules: flat(1) };
  expect(scores(started({ header }))).toEqual([1, 1]);
  expect(scores(started({ header }, { rules: [flat(2)] }))).toEqual([2, 2]);
  expect(scores(started({ header, rules: [flat(4), flat(3)] }, { rules: [flat(2)] }))).toEqual([3, 3]);
});

test("the analysis is the library's, whole or in part, and needs the history", () => {
  const tick = { events: [kill(1), kill(2), kill(3), { t: 60, type: "end", winners: ["blue"] }] };
  const analyzer = createAnalyzer(HEADER);
  for (const event of tick.events) analyzer.push(event);
  const call = started({ history: true });
  call("tick", tick);
  expect(call("analysis").result).toEqual(asJson(analyzer.analysis()));
  expect(Object.keys(call("analysis", { only: ["story"] }).result)).toEqual([
    "warscore",
    "match",
    "story",
    "diagnostics",
  ]);
  expect(call("analysis", { only: ["tale"] }).error.code).toBe(-32602);
  call("restore", { snapshot: call("snapshot").result });
  expect(call("analysis").error.message).toContain('"history": true');
});

test("queries with arguments, and the director's controls, reach the match", () => {
  const call = started();
  const culture = { t: 0, type: "culture", at: [40, 40], player: "red", amount: 100 };
  const [battle] = call("tick", { events: [culture, kill(1), kill(2), kill(3)], ask: ["openBattles"] }).result
    .openBattles;
  const at = [40, 40];
  expect(call("cultureAt", { at, player: "red" }).result).toBe(100);
  expect([at, [60, 60]].map((place) => call("ownerAt", { at: place }).result)).toEqual(["red", null]);
  expect(call("resistancePercentAt", { at, defender: "red", attacker: "blue" }).result).toBe(50);
  expect(call("nameOf", { players: ["blue", "red"] }).result).toBe("Ada and Zoë");
  expect(call("sayBattle", { battle }).result).toMatch(/^Zoë beat Ada in the north-west/);
  expect(call("sayBattle", { battle, isOpen: true }).result).not.toContain("beat");
  expect(call("sayBattle", { battle: { id: 1 } }).error.code).toBe(-32602);

  expect(call("director.takeControl", { at: [30, 30] }).result).toEqual({});
  call("director.play", { seconds: 2 });
  expect(call("tick", { ask: ["camera"] }).result.camera).toMatchObject({
    t: 5,
    at: [30, 30],
    mode: "manual",
  });
  expect(call("director.play", { seconds: -1 }).error.code).toBe(-32602);
});

test("a match whose plugin fails in mid-tick is given up, and its snapshot still restores", () => {
  const score = ({ score }) => (score === 13 ? JSON.parse("unlucky") : { score });
  const plugins = [{ name: "mine", models: { mine: { statistics: ["score"], score } } }];
  const call = started({ rules: { standings: { model: "mine" } } }, { plugins });
  call("tick", { events: [scored(0, "red", 12)] });
  const snapshot = call("snapshot").result;
  const { error } = call("tick", { events: [scored(1, "red", 13)], ask: ["standings"] });
  expect(error).toMatchObject({ code: -32603, message: expect.stringContaining('of plugin "mine" failed') });
  expect(call("tick").error.code).toBe(-32002);
  call("restore", { snapshot });
  expect(scores(call)).toEqual([12, 0]);
});
