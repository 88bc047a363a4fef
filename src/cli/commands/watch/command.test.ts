import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { onWindows, scratch, toLog, warscore, writeScratch } from "../../../testing/cli.js";
import {
  eventually,
  gold,
  goldHeader,
  historyAt,
  rout,
  startWatch,
  subscribe,
} from "../../../testing/watching.js";

const MATCH = toLog([goldHeader(), gold(1, "a", 5), ...rout(2), gold(3, "b", 1200)]);
const SCORELOG = `#FREECIV SCORELOG2 3.0.6\nid g\ntag 0 pop\ntag 1 techs\ntag 2 wonders
turn 1 0 AD\naddplayer 1 0 Ada\ndata 1 0 0 1\ndata 1 1 0 0\ndata 1 2 0 0
turn 2 1 AD\ndata 2 0 0 4\ndata 2 1 0 2\ndata 2 2 0 1\n`;

const finalOf = (file, ...args) =>
  JSON.parse(warscore(["analyze", file, "--json", ...args]).stdout).standings.final;
const scoresIn = (frames) => eventually(() => frames.at(-1)?.standings.map(({ score }) => score));

async function statusOf(origin, path, options = {}) {
  const [response] = await once(request(origin, { path, ...options }).end(), "response");
  response.destroy();
  return response.statusCode;
}

test("a file is waited for, followed past a bad line, and replaced; Ctrl-C prints the standings", async () => {
  const file = join(scratch, "later.jsonl");
  const watch = await startWatch(file);
  const frames = await subscribe(`${watch.origin}/overlay/events`);
  await eventually(() => watch.stderr).toContain("Waiting for the file to appear");
  writeFileSync(file, MATCH);
  await scoresIn(frames).toEqual([1200, 5]);
  appendFileSync(file, `oops\n${toLog([gold(4, "a", 6)])}`);
  await scoresIn(frames).toEqual([1200, 6]);
  await eventually(() => watch.stderr).toMatch(/later\.jsonl:7.*warning: .*skipped/);

  const { matchId } = frames.at(-1);
  writeFileSync(file, toLog([goldHeader(), ...Array.from({ length: 30 }, (_, t) => gold(t, "a", 40))]));
  await scoresIn(frames).toEqual([40, 0]);
  expect(frames.at(-1).matchId).not.toBe(matchId);
  expect(await watch.stop()).toBe(0);
  expect(watch.stdout.split("\n\n").slice(1)).toEqual([
    "Standings at 0:04\n  1  Bo   1,200\n  2  Ada      6",
    "Standings at 0:29\n  1  Ada  40\n  2  Bo    0\n",
  ]);
});

test("a file with a bad header is reported, and may be put right", async () => {
  const file = writeScratch("headless.jsonl", toLog([{ warscore: 1, players: "secret" }]));
  const watch = await startWatch(file);
  await eventually(() => watch.stderr).toMatch(/headless\.jsonl:1: error: .*players/);
  const history = await historyAt(watch.origin);
  await eventually(() => history).toEqual([{ type: "waiting", name: "headless.jsonl" }]);
  writeFileSync(file, MATCH);
  await scoresIn(await subscribe(`${watch.origin}/overlay/events`)).toEqual([1200, 5]);
});

test.each([
  ["a log", MATCH, ["--set", "standings.parts.won=100 * battlesWon", "--rules", "broadcast"], [100, 0]],
  ["a scorelog", SCORELOG, [], [13]],
])("%s ends on the standings of analyze, from standard input or paced", async (_, content, rules, scores) => {
  const file = writeScratch("whole", content);
  const expected = finalOf(file, ...rules);
  expect(expected.map(({ score }) => score)).toEqual(scores);
  const [piped, paced] = [await startWatch("-", ...rules), await startWatch(file, "--speed", 20, ...rules)];
  piped.child.stdin.end(content);
  for (const { origin } of [piped, paced]) {
    const frames = await subscribe(`${origin}/overlay/events`);
    await eventually(() => frames.at(-1)?.final).toBe(true);
    expect(frames.at(-1).standings).toEqual(expected);
  }
});

const pipeNamed = (name) => join(onWindows ? "\\\\.\\pipe" : "", scratch.replace(":", ""), name);

test("a pipe that the game serves, as on Windows, is followed to its end", async () => {
  const game = createServer((pipe) => pipe.end(toLog([goldHeader(), gold(1, "b", 7)])));
  await once(game.listen(pipeNamed("game")), "listening");
  onTestFinished(() => game.close());
  const watch = await startWatch(pipeNamed("game"));
  await eventually(() => watch.stdout).toMatch(/1 +Bo +7/);
});

test("Ctrl-C ends a wait on standard input or a named pipe, with a viewer connected", async () => {
  if (!onWindows) execFileSync("mkfifo", [pipeNamed("unwritten")]);
  for (const source of ["-", pipeNamed("unwritten")]) {
    const watch = await startWatch(source);
    await historyAt(watch.origin);
    expect(await watch.stop()).toBe(0);
    expect(watch.stderr).not.toMatch(/error/i);
  }
});

test("only its own pages are served, to GET, under its own name", async () => {
  const { origin } = await startWatch(writeScratch("served.jsonl", MATCH));
  for (const path of ["/", "/overlay?rows=3", "/workbench/events"]) {
    expect(await statusOf(origin, path)).toBe(200);
    expect(await statusOf(origin, path, { headers: { host: "other.test" } })).toBe(403);
    expect(await statusOf(origin, path, { method: "POST" })).toBe(405);
  }
  for (const path of ["/served.jsonl", "/../served.jsonl", "/overlay.html", "/%", "//"])
    expect(await statusOf(origin, path)).toBe(404);
});

test("the overlay answers a WebSocket only under the server's own name, and says nothing on it", async () => {
  const { origin } = await startWatch(writeScratch("probed.jsonl", MATCH));
  // The key and its answer are the example of RFC 6455.
  const headers = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
  };
  const [response, socket, head] = await once(request(`${origin}/overlay`, { headers }).end(), "upgrade");
  expect(response.headers["sec-websocket-accept"]).toBe("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
  expect([...head, ...(await socket.toArray())]).toEqual([]);
  expect(await statusOf(origin, "/overlay", { headers: { ...headers, host: "other.test" } })).toBe(403);
});

test("the transport obeys only a POST from its own page, with the caster's key", async () => {
  const { origin, caster, stderr } = await startWatch(writeScratch("cued.jsonl", MATCH), "--cue");
  const key = new URL(caster).hash.replace("#caster=", "");
  const { port } = new URL(origin);
  const frames = await subscribe(`${origin}/overlay/events`);
  const own = { origin, authorization: `Bearer ${key}` };
  const post = (query, headers) => statusOf(origin, `/transport?${query}`, { method: "POST", headers });
  const strangers = {
    "a viewer": { origin },
    "a wrong key": { ...own, authorization: `Bearer ${key.slice(1)}` },
    "no page": { authorization: own.authorization },
    "another site": { ...own, origin: "http://other.test" },
    "another site on this machine": { ...own, origin: `http://127.0.0.1:${Number(port) + 1}` },
    "a sandboxed page": { ...own, origin: "null" },
    "a rebound name": { ...own, host: `other.test:${port}`, origin: `http://other.test:${port}` },
  };
  for (const [who, headers] of Object.entries(strangers))
    expect(await post("nudge=1", headers), who).toBe(403);
  for (const method of ["GET", "OPTIONS"])
    expect(await statusOf(origin, "/transport?nudge=1", { method, headers: own })).toBe(405);
  expect(await post("jump=never", own)).toBe(400);
  expect(await post("nudge=1", own)).toBe(200);
  await eventually(() => frames.at(-1)?.time).toBe("0:01");

  const told = await subscribe(`${origin}/workbench/events`);
  await eventually(() => told[0]?.transport).toMatchObject({ phase: "paused", time: "0:01" });
  const pages = await Promise.all(["/", "/overlay"].map(async (path) => (await fetch(origin + path)).text()));
  expect(JSON.stringify([told, frames, pages, stderr])).not.toContain(key);
});

test("the terminal states the delay, which a file that is known in advance does without", async () => {
  const table = writeScratch("league.csv", "turn,player,gold\n1,Ada,5\n");
  const log = writeScratch("delayed.jsonl", MATCH);
  for (const [args, sentence] of [
    [[log], "The overlay runs 8 seconds behind the log."],
    [[log, "--pace"], "The overlay has no delay."],
    [[table], "The overlay has no delay."],
  ]) {
    const watch = await startWatch(...args, "--rules", "broadcast");
    await eventually(() => watch.stderr).toContain(sentence);
  }
});

test("a scorelog that is updated by copy and rename stays one match", async () => {
  const file = writeScratch("score.log", SCORELOG);
  const frames = await subscribe(`${(await startWatch(file)).origin}/overlay/events`);
  await eventually(() => frames.at(-1)?.time).toBe("turn 2");
  const { matchId } = frames.at(-1);
  renameSync(
    writeScratch("score.tmp", `${SCORELOG}turn 3 2 AD\ndata 3 0 0 5\ndata 3 1 0 2\ndata 3 2 0 1\n`),
    file,
  );
  await eventually(() => frames.at(-1)).toMatchObject({ time: "turn 3", matchId });
});

test("a line that leaps ahead does not wait for another", async () => {
  const { origin, child } = await startWatch("-");
  child.stdin.write(toLog([goldHeader(), gold(61, "b", 7)]));
  await scoresIn(await subscribe(`${origin}/overlay/events`)).toEqual([7, 0]);
});

test("a table's columns of text and its folder never reach a viewer", async () => {
  const file = writeScratch("secret/league.csv", "turn,player,gold,password\n1,Ada,5,secret\n");
  const { origin } = await startWatch(file);
  const history = await historyAt(origin);
  await eventually(() => history.at(-1)).toEqual({ type: "end" });
  expect(JSON.stringify(history)).toContain('"gold":5');
  expect(JSON.stringify(history)).not.toMatch(/secret|password/);
});

test("a busy port is named, with the way out", async () => {
  const { port } = new URL((await startWatch("none.jsonl")).origin);
  const { status, stderr } = warscore(["watch", "none.jsonl", "--port", port], { timeout: 30_000 });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: Cannot listen on port ${port} .*another program.*--port`));
});

test.each([
  [["."], 1, "it is a folder"],
  [["none.jsonl", "--pace"], 1, "no such file"],
  [["-"], 1, "(standard input): error: The file is empty"],
  [["none.jsonl", "--speed", "0"], 2, "above 0"],
  [["none.jsonl", "--port", "70000"], 2, "from 0 to 65535"],
])("%j is refused", (args, status, cause) => {
  const result = warscore(["watch", "--port", 0, ...args], { input: "", timeout: 30_000 });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
