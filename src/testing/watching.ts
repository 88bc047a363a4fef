import { once } from "node:events";
import { PassThrough } from "node:stream";
import { expect, onTestFinished } from "vitest";
import { startWarscore } from "./cli.js";

/** Waits for a value to come right, on a machine that may be busy. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

/** Starts `warscore watch` on a free port of 127.0.0.1, for the length of one test. */
export async function startWatch(...args) {
  const { child, interrupt } = startWarscore(["watch", "--port", "0", ...args]);
  const exited = once(child, "close").then(([code]) => code);
  const watch = { child, exited, stdout: "", stderr: "", stop: () => (interrupt(), exited) };
  // This runs after the pages have closed, so that none sees its server go.
  onTestFinished(() => (child.kill("SIGKILL"), exited));
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (watch[name] += text));
  await eventually(() => watch.stdout || watch.stderr).toMatch(/\/overlay\n/);
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(watch.stdout);
  return Object.assign(watch, { origin, caster: /^Caster +(.*)$/m.exec(watch.stdout)?.[1] });
}

/** The messages of an event stream, in a list that grows until the server goes. */
export async function subscribe(url, isWanted = () => true) {
  const { body } = await fetch(url);
  const messages = [];
  const read = async () => {
    let text = "";
    for await (const piece of body.pipeThrough(new TextDecoderStream())) {
      text += piece;
      const whole = text.lastIndexOf("\n") + 1;
      messages.push(...messagesIn(text.slice(0, whole)).filter(isWanted));
      text = text.slice(whole);
    }
  };
  read().catch(() => undefined);
  return messages;
}

/** What a workbench is sent of the match, without the status. */
export const historyAt = (origin) => subscribe(`${origin}/workbench/events`, (message) => "type" in message);

export const messagesIn = (text) => [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));

/** All that a new viewer of a channel is told at once. */
export function heardOn(channel) {
  const viewer = new PassThrough({ highWaterMark: 2 ** 20 });
  channel.serve(viewer);
  const messages = messagesIn(String(viewer.read()));
  viewer.emit("close");
  return messages;
}

/** A match in which the score is a player's gold, and a tick is a second. */
export const goldHeader = (details = {}) => ({
  warscore: 1,
  map: { width: 64, height: 64 },
  players: [
    { id: "a", name: "Ada", color: "#ff8800" },
    { id: "b", name: "Bo" },
  ],
  rules: { standings: { model: "formula", parts: { gold: "gold" } } },
  ...details,
});

export const gold = (t, player, amount) => ({ t, type: "stats", player, values: { gold: amount } });

/** A battle in which Ada destroys three of Bo's units, worth 50 each, and loses none. */
export const rout = (t) =>
  Array.from({ length: 3 }, () => ({
    t,
    type: "death",
    at: [9, 9],
    owner: "b",
    value: 50,
    killer: { player: "a" },
  }));
