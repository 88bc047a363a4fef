import { once } from "node:events";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { eventually, messagesIn } from "../testing/watching.js";
import { Channel } from "./channel.js";

/** A viewer that reads nothing until it is told to. */
function stalled(channel, after) {
  const viewer = Object.assign(new PassThrough({ highWaterMark: 1024 }), { text: "" });
  channel.serve(viewer, after);
  return viewer;
}
const reading = (viewer) => viewer.on("data", (bytes) => (viewer.text += bytes));
const heardBy = (viewer) => eventually(() => messagesIn(viewer.text));

function channelOf(...messages) {
  const channel = new Channel();
  for (const message of messages) channel.append(message);
  return channel;
}

test("a late viewer hears everything, and then what follows", async () => {
  const channel = channelOf("a", "two\nlines");
  const viewer = reading(stalled(channel));
  channel.append("c");
  await heardBy(viewer).toEqual(["a", "two\nlines", "c"]);
});

test("a viewer that comes back hears only what it missed, unless its place is not of this match", async () => {
  const channel = channelOf("a");
  const first = reading(stalled(channel));
  await heardBy(first).toEqual(["a"]);
  const [, id] = /^id: (.*)/.exec(first.text);
  channel.append("b");
  await heardBy(reading(stalled(channel, id))).toEqual(["b"]);
  await heardBy(reading(stalled(channel, `${id}99`))).toEqual(["a", "b"]);
  await heardBy(reading(stalled(channel, "nonsense"))).toEqual(["a", "b"]);
  channel.restart("x");
  await heardBy(reading(stalled(channel, id))).toEqual(["x"]);
  await heardBy(first).toEqual(["a", "b", "x"]);
});

test("of a relayed channel nobody hears more than is on air, whatever place it asks for", async () => {
  const [channel, whole] = [new Channel(), channelOf("a", "b", "c", "secret")];
  channel.relay(whole, 3, "back to c");
  const first = reading(stalled(channel));
  await heardBy(first).toEqual(["a", "b", "c"]);
  const [, series] = /^id: (.*)\./.exec(first.text);
  channel.relay(whole, 1, "back to a");
  const returning = [3, 4, 99].map((had) => reading(stalled(channel, `${series}.${had}`)));
  channel.relay(whole, 2, "back to b");
  await heardBy(first).toEqual(["a", "b", "c", "back to a", "b"]);
  for (const viewer of returning) await heardBy(viewer).toEqual(["back to a", "b"]);
});

test("nothing piles up for a stalled viewer, and it loses nothing of a history", async () => {
  const channel = new Channel();
  const viewer = stalled(channel);
  const messages = Array.from({ length: 5000 }, (_, index) => index);
  for (const message of messages) channel.append(message);
  expect(viewer.writableLength + viewer.readableLength).toBeLessThan(3000);
  await heardBy(reading(viewer)).toEqual(messages);
});

test("a stalled viewer of frames skips to the latest", async () => {
  const channel = new Channel();
  const viewer = stalled(channel);
  for (let frame = 1; frame <= 5000; frame++) channel.restart(frame);
  expect(channel.bytes).toBeLessThan(100);
  await heardBy(reading(viewer)).toContain(5000);
  expect(messagesIn(viewer.text).length).toBeLessThan(100);
});

test("a quiet channel sends a pulse, and a viewer that has left is sent nothing", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const channel = new Channel();
  const viewer = stalled(channel);
  const write = vi.spyOn(viewer, "write");
  vi.advanceTimersByTime(5000);
  await once(viewer.destroy(), "close");
  vi.advanceTimersByTime(5000);
  channel.append("a");
  vi.useRealTimers();
  expect(write.mock.calls).toEqual([["event: pulse\ndata:\n\n"]]);
});
