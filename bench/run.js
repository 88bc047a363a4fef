// The figures of docs/performance.md. Usage: npm run bench [-- FOLDER_OF_REPLAYS [PART...]], with "" for no folder
// Replays cannot be shipped, so the rows that need them are measured only when a folder is given.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { analyze, createMatch } from "warscore";
import { formulaRatio } from "./formula.js";
import { longWar } from "./long-war.js";
import { bestTimes, cli, kilobytes, node, scratch, times } from "./measure.js";
import { loadRelease, RELEASE } from "./release.js";
import { replaysOfArgument } from "./sc2-replays.js";
import { replayTimes } from "./sc2-speed.js";
import { gzippedSize, IMPORT_PATHS } from "./sizes.js";
import { tickCosts } from "./ticks.js";
import { annexation, quietHour } from "./worst-ticks.js";

const PARSE_ONLY = `
  import { createReadStream } from "node:fs";
  let rest = "";
  for await (const chunk of createReadStream(process.argv[1], "utf8")) {
    const lines = (rest + chunk).split("\\n");
    rest = lines.pop();
    for (const line of lines) JSON.parse(line);
  }`;

const [LARGE_BATCH, LARGE_TOURNAMENT] = [2000, 500];

const row = (work, figure) => console.log(`${work.padEnd(64)} ${figure}`);
const milliseconds = (time) => `${time.toFixed(0)} ms`;
const evaluate = (code, ...args) => node("--input-type=module", "-e", code, ...args);

function writeLog(name, lines) {
  const file = join(scratch, name);
  writeFileSync(file, `${[...lines].map((line) => JSON.stringify(line)).join("\n")}\n`);
  return file;
}

function millionEvents() {
  const file = writeLog("war.jsonl", longWar(1_000_000));
  const jobs = [
    () => node("--max-old-space-size=128", cli, "analyze", file, "--json"),
    () => evaluate(PARSE_ONLY, file),
  ];
  // Pairs, and not the best of each: a short job can fit inside a quiet spell of the machine, and a long one cannot.
  const ratios = Array.from({ length: 11 }, () => bestTimes(jobs, 1))
    .map(([ours, parse]) => ours / parse)
    .sort((a, b) => a - b);
  const spread = `${times(ratios[0])} to ${times(ratios[10])}`;
  row("analyze of a million events in a 128 MB heap, beside JSON.parse", `${times(ratios[5])} (${spread})`);
}

function scaling() {
  function war(events, mapSize) {
    const [header, ...rest] = longWar(events, { mapSize });
    return () => analyze({ header, events: rest });
  }
  const short = war(100_000, 256);
  // Ten short runs, since the best of single ones would dodge load that the long run cannot.
  const [long, tenShort] = bestTimes([war(1_000_000, 256), () => Array.from({ length: 10 }).forEach(short)]);
  row("ten times the events", times((10 * long) / tenShort));
  const [wide, narrow] = bestTimes([war(300_000, 1024), war(300_000, 128)]);
  row("64 times the map area", times(wide / narrow));
}

async function replays() {
  const time = replayTimes(replaysOfArgument("run.js"), await loadRelease());
  const beside = (job, other) => `${times(time[job] / time[other])} (${time[job].toFixed(1)} ms)`;
  row(`a replay read and analysed, beside release ${RELEASE}`, beside("analyse", "release"));
  row("  beside seek-bzip only unpacking it", beside("analyse", "seekBzip"));
  row("  without the camera and the reel, beside the release's whole analysis", beside("summary", "release"));
  row("  only read, with armies, beside without", beside("readArmies", "read"));
  row("  only read, without armies, beside seek-bzip", beside("read", "seekBzip"));
  row("  only unpacked, beside seek-bzip", beside("unpack", "seekBzip"));
}

/** The given replays, repeated. A copy is read and analysed like any other file. */
function folderOfReplays(count) {
  const files = replaysOfArgument("run.js");
  const folder = join(scratch, `replays-${count}`);
  mkdirSync(folder);
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, `${index}.SC2Replay`), files[index % files.length].bytes);
  return folder;
}

/** Each worker first spends seconds compiling, which a lone one does on the idle core, so the folder's size matters. */
function batches(folder) {
  const files = replaysOfArgument("run.js");
  const large = folderOfReplays(LARGE_BATCH);
  const out = join(scratch, "rows.jsonl");
  for (const [from, count] of [
    [folder, files.length],
    [large, LARGE_BATCH],
  ]) {
    const batch = (workers) => () => {
      rmSync(out, { force: true });
      node(cli, "batch", from, "--out", out, "--workers", workers);
    };
    const [one, two] = bestTimes([batch("1"), batch("2")], 2);
    row(
      `batch of ${count} replays on two workers, as fast as one`,
      `${times(one / two)} (${milliseconds(two)})`,
    );
  }
}

function recaps() {
  const [folder, page, rows] = [
    folderOfReplays(LARGE_TOURNAMENT),
    join(scratch, "recap.html"),
    join(scratch, "cup.jsonl"),
  ];
  const [recap, batch] = bestTimes(
    [
      () => node(cli, "recap", folder, "--out", page),
      () => (rmSync(rows, { force: true }), node(cli, "batch", folder, "--out", rows)),
    ],
    3,
  );
  row(
    `recap of ${LARGE_TOURNAMENT} replays, beside batch`,
    `${times(recap / batch)} (${milliseconds(recap)})`,
  );
}

function ticks() {
  for (const game of [
    { players: 8, fights: 3, eventsPerTick: 10 },
    { players: 100, fights: 30, eventsPerTick: 50 },
  ]) {
    const { median, slow, worst, snapshot } = tickCosts(game);
    row(
      `a tick of ${game.eventsPerTick} events, ${game.players} players: median, 99th percentile, worst`,
      `${median.toFixed(0)} µs, ${slow.toFixed(0)} µs, ${(worst / 1000).toFixed(1)} ms`,
    );
    row(
      "  its snapshot: as JSON, gzipped",
      `${kilobytes(snapshot.length)}, ${kilobytes(gzipSync(snapshot).length)}`,
    );
  }
}

function worstTicks() {
  for (const [work, playUpTo] of [
    ["annexing 300,000 tiles", annexation],
    ["a quiet hour with 2,000 cities", quietHour],
  ]) {
    const costs = Array.from({ length: 5 }, () => bestTimes([playUpTo(createMatch)], 1)[0]);
    row(
      `${work}: the first time, the best of 5`,
      `${milliseconds(costs[0])}, ${milliseconds(Math.min(...costs))}`,
    );
  }
}

function startUp() {
  const tiny = writeLog("tiny.jsonl", [
    { warscore: 1, map: { width: 9, height: 9 }, players: [{ id: "a" }] },
  ]);
  const library =
    'import { createMatch } from "warscore"; createMatch({ warscore: 1, map: { width: 9, height: 9 }, players: [] });';
  const [bare, command, imported] = bestTimes(
    [() => evaluate(""), () => node(cli, "analyze", tiny), () => evaluate(library)],
    10,
  );
  row(
    `start-up beyond Node's own ${milliseconds(bare)}: the command, the library`,
    `${milliseconds(command - bare)}, ${milliseconds(imported - bare)}`,
  );
}

function formulas() {
  row("a score formula, as fast as the faster of filtrex and expr-eval", times(formulaRatio()));
}

function sizes() {
  for (const path of IMPORT_PATHS) row(`${path}, minified and gzipped`, kilobytes(gzippedSize(path)));
  const script = readFileSync("dist/script.js");
  row(
    "warscore/script.js: as it is, gzipped",
    `${kilobytes(script.length)}, ${kilobytes(gzipSync(script).length)}`,
  );
}

const [folder, ...only] = process.argv.slice(2);
const parts = [
  millionEvents,
  ...(folder ? [replays, batches, recaps] : []),
  formulas,
  ticks,
  worstTicks,
  scaling,
  startUp,
  sizes,
];
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
for (const part of parts) if (only.length === 0 || only.includes(part.name)) await part(folder);
if (!folder) row("replays and batches", "not measured: npm run bench -- FOLDER_OF_REPLAYS");
