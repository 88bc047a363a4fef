import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { analyze } from "../index.js";
import { cameraAt } from "../systems/director/camera/playback.js";
import { gold, goldHeader, heardOn, messagesIn, rout } from "../testing/watching.js";
import { LiveSession } from "./live-session.js";
import { Transport } from "./transport.js";

afterEach(() => vi.restoreAllMocks());

const RULES = [{ director: { camera: { lookaheadSeconds: 15 } } }];
const END = { t: 100, type: "end", winners: ["a"] };
/** Ada's gold is the tick. */
const COUNTING = [...Array.from({ length: 100 }, (_, t) => gold(t, "a", t)), END];

/** A transport on a clock of the test's own. `after` lets seconds pass, and gives the overlay's frame. */
function cast(events, { header = goldHeader(), playing = false, speed = 1, later = [] } = {}) {
  let milliseconds = 0;
  vi.spyOn(performance, "now").mockImplementation(() => milliseconds);
  const finals = [];
  const onFinal = ({ standings }) => finals.push(standings.final[0].score);
  const session = new LiveSession({ name: "m", rules: RULES, onDiagnostics: () => {}, onFinal });
  const matches = [{ header, events }, ...later].map((match) => ({ ...match, diagnostics: [] }));
  const transport = new Transport(matches, session, { speed, playing });
  function after(seconds) {
    milliseconds += 1000 * seconds;
    transport.update();
    session.refresh(seconds);
    return heardOn(session.overlay)[0];
  }
  after(0);
  return {
    session,
    finals,
    after,
    obey: (command, value = "") => (transport.obey(command, value), after(0)),
  };
}

const shown = ({ time, standings }) => [time, standings.find(({ player }) => player === "a").score];

test("it waits for its cue, runs without delay, and holds while it is paused", () => {
  const { after, obey } = cast(COUNTING);
  expect(shown(after(30))).toEqual(["0:00", 0]);
  obey("play");
  expect(shown(after(5))).toEqual(["0:05", 5]);
  obey("pause");
  expect(shown(after(600))).toEqual(["0:05", 5]);
  obey("speed", "4");
  obey("play");
  expect(shown(after(2))).toEqual(["0:13", 13]);
  expect(shown(obey("cue"))).toEqual(["0:00", 0]);
  expect(shown(after(9))).toEqual(["0:00", 0]);
});

test("a jump and a nudge count in the game's seconds, either way, even from the end", () => {
  const { obey } = cast(COUNTING, { header: goldHeader({ ticksPerSecond: 2 }) });
  expect(shown(obey("jump", "0:30"))).toEqual(["0:30", 60]);
  expect(shown(obey("nudge", "1"))).toEqual(["0:31", 62]);
  const { matchId, caption } = obey("jump", " 50 ");
  expect(caption).toBe("Ada beat Bo at 0:50.");
  expect(obey("nudge", "-1")).toMatchObject({ matchId, time: "0:49", final: false });
  obey("cue");
  expect(shown(obey("nudge", "-1"))).toEqual(["0:00", 0]);
});

test("while it plays, a nudge back holds the overlay for that second", () => {
  const { obey, after } = cast(COUNTING, { playing: true });
  after(10);
  expect(shown(obey("nudge", "-1"))).toEqual(["0:10", 10]);
  expect(shown(after(2))).toEqual(["0:11", 11]);
  obey("nudge", "-1");
  expect(shown(obey("pause"))).toEqual(["0:10", 10]);
  obey("play");
  expect(shown(obey("jump", "2"))).toEqual(["0:02", 2]);
});

test("in a game of turns they count turns", () => {
  const { obey } = cast(COUNTING, { header: goldHeader({ clock: "turns", ticksPerSecond: 3 }) });
  expect(shown(obey("jump", "turn 88"))).toEqual(["turn 88", 88]);
  expect(shown(obey("nudge", "-1"))).toEqual(["turn 87", 87]);
});

test("the workbench is told nothing that is not yet on air", () => {
  const { session, obey } = cast(COUNTING);
  const lastTold = () => heardOn(session.history).at(-1).events.at(-1).t;
  obey("jump", "40");
  expect(lastTold()).toBe(40);
  obey("jump", "7");
  expect(lastTold()).toBe(7);
});

test("the caption is the analysis's, however the time was reached", () => {
  const events = [...rout(20), ...rout(21), ...rout(58), ...rout(95), END];
  const { shots } = analyze({ header: goldHeader(), events }, RULES);
  const { obey } = cast(events);
  const captions = [3, 19, 22, 90, 96, 57, 18, 59].map((t) => {
    expect(obey("jump", `${t}`).caption, `at ${t}`).toBe(cameraAt(shots, t).caption);
    return cameraAt(shots, t).caption;
  });
  expect(new Set(captions).size).toBeGreaterThan(1);
});

test("a battle that was jumped over is no news, and a pause does not age one", () => {
  // The battle is over once ten quiet seconds have passed, and so it is news at 0:16.
  const { obey, after } = cast([...rout(5), END]);
  expect(obey("jump", "1:00").battles).toMatchObject([{ ageSeconds: 44 }]);
  expect(obey("jump", "0:18").battles).toMatchObject([{ ageSeconds: 2 }]);
  expect(after(100).battles).toMatchObject([{ ageSeconds: 2 }]);
});

test("speeding up makes no old battle news again", () => {
  const { obey } = cast([...rout(5), END]);
  obey("jump", "1:00");
  expect(obey("speed", "4").battles).toMatchObject([{ ageSeconds: 44 }]);
});

test("a battle ages by the viewers' time, at any speed and after the end", () => {
  const { obey, after } = cast([...rout(5), END], { playing: true, speed: 4 });
  expect(after(9).battles).toMatchObject([{ ageSeconds: 5 }]);
  expect(obey("jump", "1:40").battles).toMatchObject([{ ageSeconds: 21 }]);
  expect(after(7).battles).toMatchObject([{ ageSeconds: 28 }]);
});

test("the overlay at a time is what playing straight through shows, however it is reached", () => {
  const events = [...COUNTING, ...[5, 20, 21, 40, 58, 95].flatMap(rout)].sort((a, b) => a.t - b.t);
  const { obey, after } = cast(events, { playing: true });
  const played = [after(0), ...Array.from({ length: 100 }, () => (after(0.25), after(0.75)))];
  obey("pause");
  for (const second of [100, 31, 99, 16, 1, 70, 22]) {
    expect(obey("jump", `${second}`)).toEqual(played[second]);
    expect(obey("nudge", "-1")).toEqual(played[second - 1]);
  }
});

test("nudges land on whole seconds where a second is no whole number of ticks", () => {
  const events = [
    ...Array.from({ length: 100 }, (_, second) => gold(22.4 * second - 1, "a", second)).slice(1),
  ];
  const { obey } = cast(events, { header: goldHeader({ ticksPerSecond: 22.4 }) });
  for (let second = 1; second < 60; second++)
    expect(shown(obey("nudge", "1"))).toEqual([`0:${String(second).padStart(2, "0")}`, second]);
});

test("a workbench is told to go back and is not sent the match again, and one that comes later hears no more", () => {
  const { session, obey } = cast(COUNTING);
  obey("jump", "40");
  const viewer = new PassThrough({ highWaterMark: 2 ** 20 });
  session.history.serve(viewer);
  viewer.read();
  obey("nudge", "-1");
  expect(messagesIn(String(viewer.read()))).toEqual([{ type: "back", events: 40 }]);
  expect(heardOn(session.history).flatMap(({ events = [] }) => events)).toEqual(COUNTING.slice(0, 40));
  obey("nudge", "1");
  expect(messagesIn(String(viewer.read()))).toEqual([{ type: "events", events: [gold(40, "a", 40)] }]);
  viewer.emit("close");
});

test("the standings are told once, and only if the end has been on air", () => {
  const { session, obey, finals } = cast(COUNTING);
  obey("jump", "99");
  session.finish();
  expect(finals).toEqual([]);
  for (const time of ["100", "5", "100"]) obey("jump", time);
  expect(finals).toEqual([99]);
});

test("a log whose ticks begin far from its start is played from its first event", () => {
  const { after } = cast([gold(1e12, "a", 1), gold(1e12 + 2, "a", 2)], { playing: true });
  expect([shown(after(1))[1], shown(after(1))[1]]).toEqual([1, 2]);
});

const SECOND = { header: goldHeader({ title: "Second" }), events: [gold(0, "a", 500), gold(9, "a", 509)] };

test("a log's next match follows when the result has had its ten seconds", () => {
  const { after } = cast(COUNTING, { playing: true, later: [SECOND] });
  expect(after(100).caption).toBe("Ada beat Bo at 1:40.");
  expect(after(9).caption).toBe("Ada beat Bo at 1:40.");
  expect(after(1)).toMatchObject({ title: "Second", time: "0:00" });
  expect(shown(after(9))).toEqual(["0:09", 509]);
  expect(shown(after(60))).toEqual(["0:09", 509]);
});

test("on cue, the caster chooses each match, and it waits at its start", () => {
  const { after, obey } = cast(COUNTING, { later: [SECOND] });
  obey("play");
  after(100);
  expect(after(60).caption).toBe("Ada beat Bo at 1:40.");
  obey("match", "2");
  expect(shown(after(5))).toEqual(["0:00", 500]);
  expect(shown(obey("match", "1"))).toEqual(["0:00", 0]);
});

test("a later match that the rules do not fit is refused before the first is on air", () => {
  const later = [{ header: goldHeader({ rules: { plotSize: -1 } }), events: [] }];
  expect(() => cast(COUNTING, { later })).toThrow("plotSize");
});

test.each([
  ["match", "2", "no such match"],
  ["jump", "1:41", "over by then"],
  ["jump", "soon", "such as 12:05"],
  ["speed", "0", "above 0"],
  ["nudge", "1e9", "1 or -1"],
  ["constructor", "", "one of play"],
])("%s %s is refused, and changes nothing", (command, value, cause) => {
  const { obey, after } = cast(COUNTING, { playing: true });
  expect(() => obey(command, value)).toThrow(cause);
  expect(shown(after(2))).toEqual(["0:02", 2]);
});
