// One bundle, four JavaScript engines, the same bytes. $WARSCORE_SAMPLES may list real files to add, as $PATH does.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { openPage } from "../src/testing/browser.js";
import { civ4Save } from "../src/testing/civ4-save.js";
import { writeScratch } from "../src/testing/cli.js";
import { syntheticReplay } from "../src/testing/sc2-replay.js";

const real = (process.env.WARSCORE_SAMPLES ?? "").split(delimiter).filter(Boolean);
const files = [syntheticReplay(), civ4Save(), ...real.map((path) => readFileSync(path))];

const PROGRAM = `
  import { analyze } from "warscore";
  import { readMatch } from "warscore/formats";
  import { play } from "./war-game/play.js";

  const demo = play(1);
  const powers = { people: "population ^ 0.37", past: "decay(kills, 7) + integral(land) ^ 1.1", part: "share(tech)" };
  const results = [
    demo.events,
    demo.match.snapshot(),
    analyze(demo),
    analyze(demo, { extends: ["idw-shipped", "broadcast"], standings: { model: "formula", parts: powers } }),
    analyze(demo, { extends: ["galciv2-stardock", "bfme-shipped"], victoryCells: { threshold: 5 } }),
    ...${JSON.stringify(files.map((bytes) => [...bytes]))}.map((bytes) => analyze(readMatch(Uint8Array.from(bytes)))),
  ];
  // Escaped, since the shells differ in how they print what is not ASCII.
  globalThis.output = results.map((result) => JSON.stringify(result).replace(/[^ -~]/g, escape)).join("\\n");
`;

let bundle;
let inNode;

function run(command) {
  const script = writeScratch("run.js", `${bundle}\n(globalThis.print ?? console.log)(output);`);
  return execFileSync(command, [script], { encoding: "utf8", maxBuffer: 2 ** 28 }).trimEnd();
}
const digests = (output) => output.split("\n").map((line) => createHash("sha256").update(line).digest("hex"));

beforeAll(() => {
  const stdin = { contents: PROGRAM, resolveDir: "examples" };
  bundle = buildSync({ stdin, bundle: true, write: false, target: "es2022", tsconfig: "tsconfig.json" })
    .outputFiles[0].text;
  inNode = run(process.execPath);
});

test("the bundle works every system", () => {
  const [, , demo, , , replay, save] = inNode.split("\n").map((line) => JSON.parse(line));
  for (const list of [
    demo.battles,
    demo.victories,
    demo.territory.frames,
    demo.odds.swings,
    demo.shots,
    demo.highlights,
    replay.battles,
    save.standings.final,
  ]) {
    expect(list.length).toBeGreaterThan(0);
  }
});

test.each([
  ["SpiderMonkey", "js102"],
  ["JavaScriptCore", "jsc"],
])("%s gives the bytes that Node gives", (_, command) => {
  expect(digests(run(command))).toEqual(digests(inNode));
});

test("Chromium gives the bytes that Node gives", async () => {
  const page = await openPage(writeScratch("blank.html", "<!doctype html><title>warscore</title>"));
  await page.addScriptTag({ content: bundle });
  expect(digests(await page.evaluate(() => globalThis.output))).toEqual(digests(inNode));
});
