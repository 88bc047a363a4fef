// What a caster waits for in `warscore watch --cue`, and what each move sends to one workbench.
// Usage: node bench/cast.js FILE TIME...    such as: node bench/cast.js game.jsonl 9:00 2:00 9:30
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { cli, kilobytes } from "./measure.js";

const QUIET_MILLISECONDS = 1000;

const [file, ...times] = process.argv.slice(2);
if (!file) throw new Error("Usage: node bench/cast.js FILE TIME...");
const row = (work, figure) => console.log(`${work.padEnd(20)} ${figure}`);
const since = (start) => `${(performance.now() - start).toFixed(0)} ms`;

const began = performance.now();
const server = spawn(process.execPath, [cli, "watch", file, "--cue", "--port", "0"]);
process.on("exit", () => server.kill());
const [address] = await once(server.stdout, "data");
const [, origin, key] = /Caster +(\S+)\/#caster=(\S+)/.exec(address);
row("start", since(began));

const streamOf = async (path) => (await once(get(origin + path), "response"))[0];
let sent = 0;
(await streamOf("/workbench/events")).on("data", (bytes) => (sent += bytes.length));
const overlay = createInterface(await streamOf("/overlay/events"));
let onAir;
overlay.on("line", (line) => line.startsWith("data: {") && (onAir = JSON.parse(line.slice(6)).time));

async function untilQuiet() {
  for (let before = -1; before !== sent; await sleep(QUIET_MILLISECONDS)) before = sent;
}

/** It is done when the overlay shows another time. */
async function move(name, query) {
  const [start, from] = [performance.now(), onAir];
  sent = 0;
  const headers = { origin, authorization: `Bearer ${key}`, connection: "close" };
  const response = await globalThis.fetch(`${origin}/transport?${query}`, { method: "POST", headers });
  if (!response.ok) throw new Error(await response.text());
  while (onAir === from) await once(overlay, "line");
  const wait = since(start);
  await untilQuiet();
  row(name, `${wait}, ${kilobytes(sent)}`);
}

await untilQuiet();
for (const time of times) {
  await move(`jump to ${time}`, `jump=${time}`);
  await move("  a step back", "nudge=-1");
}
const status = `/proc/${server.pid}/status`;
if (existsSync(status)) row("most memory", /VmHWM:\s+(.*)/.exec(readFileSync(status, "utf8"))[1]);
process.exit();
