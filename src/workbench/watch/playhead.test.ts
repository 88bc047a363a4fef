import { expect, test } from "vitest";
import { Playhead } from "./playhead.js";

const timeline = { start: 100, end: 1100, ticksPerSecond: 10, growing: false };

test("time passes at the chosen speed, and stops at the end", () => {
  const playhead = new Playhead(timeline, 1100);
  playhead.play();
  playhead.setSpeed(2);
  playhead.advance(3);
  expect([playhead.t, playhead.playing]).toEqual([160, true]);
  playhead.advance(1000);
  expect([playhead.t, playhead.playing]).toEqual([1100, false]);
});

test("the reel jumps the gaps between its clips, and gives the speed back", () => {
  const playhead = new Playhead(timeline, 100);
  playhead.setSpeed(8);
  playhead.playReel([
    { start: 200, end: 230 },
    { start: 900, end: 920 },
  ]);
  const times = [1, 2, 3, 4].map(() => (playhead.advance(2), playhead.t));
  expect(times).toEqual([220, 900, 920, 920]);
  expect([playhead.playing, playhead.speed, playhead.clipNumber]).toEqual([false, 8, 0]);
});

test("a span is played after a second on its start, within 15 more, and stops on its very end", () => {
  const playhead = new Playhead(timeline, 1100);
  // 50 seconds take 25 at twice the speed, and 12.5 at four times.
  playhead.playThrough({ start: 200, end: 700 });
  const times = [0.5, 0.5, 5, 5, 5].map((seconds) => (playhead.advance(seconds), playhead.t));
  expect(times).toEqual([200, 200, 400, 600, 700]);
  expect(playhead.playing).toBe(false);
});

test("a playhead at the end follows a growing match, and any other keeps its place", () => {
  const playhead = new Playhead({ ...timeline, growing: true }, 1100);
  playhead.setTimeline({ ...timeline, end: 1200, growing: true });
  expect(playhead.t).toBe(1200);
  playhead.seek(500);
  playhead.setTimeline({ ...timeline, end: 1300, growing: true });
  expect(playhead.t).toBe(500);
});

test("once all is forgotten, a match that arrives is not followed until the viewer asks", () => {
  const upTo = (end) => ({ ...timeline, end, growing: true });
  const playhead = new Playhead(upTo(100), 100);
  playhead.forget();
  playhead.setTimeline(upTo(900));
  expect([playhead.t, playhead.seen]).toEqual([100, 100]);
  playhead.seek(Infinity);
  playhead.setTimeline(upTo(950));
  expect([playhead.t, playhead.seen]).toEqual([950, 950]);
  playhead.setTimeline(upTo(400));
  expect([playhead.t, playhead.seen]).toEqual([400, 400]);
});

test("what has been seen stays seen on going back, until it is forgotten", () => {
  const playhead = new Playhead(timeline, 100);
  playhead.seek(700);
  playhead.seek(300);
  expect(playhead.seen).toBe(700);
  playhead.forget();
  expect([playhead.t, playhead.seen]).toEqual([100, 100]);
});
