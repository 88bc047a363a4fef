import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { readMatch, readRules } from "warscore/formats";
import { bin, toLog, warscore, writeScratch } from "../../src/testing/cli.js";
import hill from "./hill.js";

const GAME = resolve("examples/plugin/final.hill");
const PLUGIN = ["--plugin", resolve("examples/plugin/hill.js")];
const options = { plugins: [hill] };
const game = readFileSync(GAME);

// Bo holds the hill from 25 to 75 and knocks three times: 1 + 2 + 3. Ada holds it for 25 and 15, and knocks once.
const FINAL = [
  { player: "Bo", score: 56, parts: { reign: 50, knocks: 6 } },
  { player: "Ada", score: 41, parts: { reign: 40, knocks: 1 } },
];
const SCORES = FINAL.map(({ player, score }) => ({ player, score }));

test("the library reads and scores the game, gzipped or in UTF-16 too", () => {
  for (const bytes of [game, gzipSync(game), Buffer.from(`\ufeff${game}`, "utf16le")]) {
    const { standings, battles, diagnostics } = analyze(readMatch(bytes, options), [], options);
    expect([standings.final, diagnostics]).toMatchObject([FINAL, []]);
    expect(battles.map(({ winner }) => winner)).toEqual(["Bo", "Ada"]);
  }
  expect(() => readMatch(game)).toThrow("This is not a match log");
});

test("a rule file may extend the plugin's preset", () => {
  const file = writeScratch("league.json", '{ "extends": ["hill"], "battles": { "minDeaths": 2 } }');
  expect(readRules(readFileSync(file), options).diagnostics).toEqual([]);
  expect(warscore(["rules", "check", file, ...PLUGIN]).stdout).toContain('the model "crown", from a plugin');
  expect(JSON.parse(warscore(["rules", "show", "hill", "--json", ...PLUGIN]).stdout).standings.model).toBe(
    "crown",
  );
  expect(warscore(["rules", "diff", GAME, file, ...PLUGIN]).stdout).toContain("Battles: 2 -> 1");
  expect(warscore(["rules", "check", file]).stderr).toContain('There is no preset "hill"');
});

test("analyze, convert and highlights take it, and a log that names the game gets its score", () => {
  const finalOf = (file) =>
    JSON.parse(warscore(["analyze", file, "--json", ...PLUGIN]).stdout).standings.final;
  expect(finalOf(GAME)).toMatchObject(FINAL);
  expect(finalOf(writeScratch("hill.jsonl", warscore(["convert", GAME, ...PLUGIN]).stdout))).toMatchObject(
    FINAL,
  );
  expect(warscore(["highlights", GAME, ...PLUGIN]).stdout).toContain("Bo");
});

test("batch's workers load it, and rows made with it do not resume without it", () => {
  const folder = dirname(writeScratch("games/a.hill", game));
  const out = resolve(folder, "../rows.jsonl");
  expect(warscore(["batch", folder, "-o", out, ...PLUGIN]).status).toBe(0);
  expect(JSON.parse(readFileSync(out, "utf8")).match.players).toMatchObject([{ score: 41 }, { score: 56 }]);
  expect(warscore(["batch", folder, "-o", out, "--resume", ...PLUGIN]).status).toBe(0);
  expect(warscore(["batch", folder, "-o", out, "--resume"]).stderr).toContain("made under other rules");
});

test("a report holds no plugin, and gives the plugin's scores and battles all the same", () => {
  const page = warscore(["report", GAME, "-o", "-", ...PLUGIN]).stdout;
  const { log, rules } = JSON.parse(/id="data">(.*?)<\/script>/.exec(page)[1]).report;
  const { standings, battles } = analyze(readMatch(gunzipSync(Buffer.from(log, "base64"))), rules);
  expect([standings.final, battles.length]).toMatchObject([SCORES, 2]);
});

test("watch scores by the plugin, in the terminal and for its workbench", async () => {
  const child = spawn(process.execPath, [bin, "watch", GAME, "--speed", "1000", "--port", "0", ...PLUGIN]);
  try {
    let printed = "";
    child.stdout.on("data", (chunk) => (printed += chunk));
    await expect.poll(() => printed, { timeout: 30_000 }).toMatch(/1 +Bo +56\n +2 +Ada +41/);
    const response = await fetch(`${/Workbench +(\S+)/.exec(printed)[1]}workbench/events`);
    let stream = "";
    for await (const chunk of response.body) if ((stream += Buffer.from(chunk)).includes('"winners"')) break;
    const messages = [...stream.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
    const start = messages.find(({ type }) => type === "start");
    const events = messages.flatMap((message) => message.events ?? []);
    expect(analyze({ header: start.header, events }, start.rules).standings.final).toMatchObject(SCORES);
  } finally {
    child.kill();
    await once(child, "exit");
  }
});

test("a bad file is refused in the plugin's own words, with its place", () => {
  writeScratch("bad.hill", "HILL 1\n0 Ada dances\n");
  const { status, stderr } = warscore(["analyze", "bad.hill", ...PLUGIN]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^bad.hill:2: error: Write a second/)]);
});

const FAILING_MODEL = `export default {
  models: { m: { statistics: ["gold"], score({ gold }) { if (gold) throw new Error("too rich"); return {}; } } },
  presets: { g: { standings: { model: "m" } } },
};`;

test.each([
  ["throw new Error('no luck');", "p.mjs: error: Loading the plugin failed: no luck"],
  [
    "export const formats = [];",
    "p.mjs: error: Its default export must be a plugin: export default { formats, models, presets }.",
  ],
  [
    "export default { preset: {} };",
    'p.mjs: error: In plugin "p.mjs", "preset" is not a part of a plugin. Did you mean "presets"?',
  ],
  [
    "export default { formats: [{ recognises() { throw 'oops'; }, read() {} }] };",
    'g.jsonl: error: The format of plugin "p.mjs" failed: oops',
  ],
  [
    "export default { formats: [{ recognises: () => true, read() {} }] };",
    'g.jsonl: error: The format of plugin "p.mjs" failed: read must return { header, events }.',
  ],
  [
    "export default { presets: { g: { battles: { minDeath: 1 } } } };",
    'p.mjs: error: In the preset "g": "battles.minDeath" is not a setting. Did you mean "minDeaths"?',
  ],
  [FAILING_MODEL, 'g.jsonl:3: error: The model "m" of plugin "p.mjs" failed: too rich'],
])("a plugin that fails is named, once and with no stack: %#", (source, message) => {
  writeScratch("p.mjs", source);
  const stats = [1, 2, 3, 4].map((t) => ({ t, type: "stats", player: "a", values: { gold: t } }));
  writeScratch("g.jsonl", toLog([{ warscore: 1, game: "g", players: [{ id: "a" }] }, ...stats]));
  const { status, stderr } = warscore(["analyze", "g.jsonl", "--plugin", "p.mjs"]);
  expect([status, stderr]).toEqual([1, `${message}\n`]);
});

test("a plugin that is not there is named", () => {
  expect(warscore(["analyze", GAME, "--plugin", "gone.js"]).stderr).toBe(
    "gone.js: error: Cannot read it: there is no such file or folder.\n",
  );
});
