// What a tick costs a game in another language. Usage: node bench/hosts.js, after a build and with the tools that
// scripts/build-hosts.js names.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { HOSTS, qjs } from "../scripts/build-hosts.js";
import { longWar } from "./long-war.js";
import { cli, median, scratch, times } from "./measure.js";

const [TICKS, WARM_UP_TICKS, EVENTS_PER_TICK] = [15_000, 3000, 10];

const microseconds = (time) => `${time.toFixed(0)} µs`;
const request = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });

const [header, ...events] = longWar(TICKS * EVENTS_PER_TICK, { eventsPerTick: EVENTS_PER_TICK });
const ticks = [];
for (const event of events) {
  if (event.t !== ticks.at(-1)?.t) ticks.push({ t: event.t, events: [], ask: ["camera"] });
  ticks.at(-1).events.push(event);
}

async function overPipe() {
  const server = spawn(process.execPath, [cli, "serve"], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(server.stdout)[Symbol.asyncIterator]();
  async function timed(line, key) {
    const start = performance.now();
    server.stdin.write(`${line}\n`);
    const { value } = await replies.next();
    if (!(key in JSON.parse(value))) throw new Error(value);
    return 1000 * (performance.now() - start);
  }
  await timed(request("start", { header }), "result");
  const pairs = [];
  for (const tick of ticks)
    pairs.push([await timed(request("tick", tick), "result"), await timed(request("none", tick), "error")]);
  server.stdin.end();
  return [0, 1].map((side) => median(pairs.slice(WARM_UP_TICKS).map((pair) => pair[side])));
}

function inQuickJs() {
  const program = `
    for (let line; (line = std.in.getline()); ) {
      const start = performance.now();
      if (!JSON.parse(warscore.call(line)).result) throw new Error(line);
      print(1000 * (performance.now() - start));
    }`;
  const input = [request("start", { header }), ...ticks.map((tick) => request("tick", tick))].join("\n");
  const printed = execFileSync(qjs, ["--std", "-I", "dist/script.js", "-e", program], {
    input,
    encoding: "utf8",
  });
  return median(printed.trim().split("\n").slice(WARM_UP_TICKS).map(Number));
}

const [tick, refused] = await overPipe();
console.log(`A busy tick over the pipe: ${microseconds(tick)}, ${times(tick / refused)} a refused line`);
console.log(`A busy tick in QuickJS: ${microseconds(inQuickJs())}`);
for (const [language, build] of Object.entries(HOSTS)) {
  const [command, ...args] = build(mkdtempSync(join(scratch, "host-")));
  const runs = Array.from({ length: 5 }, () => Number.parseFloat(spawnSync(command, args).stderr));
  console.log(`A tick of the ${language} host's small match: ${microseconds(median(runs))}`);
}
