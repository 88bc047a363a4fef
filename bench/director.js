// The director beside the human observers of the same StarCraft II games. docs/director.md defines the figures.
//
// FOLDER holds replays, in a subfolder for each set that should be reported apart. Beside NAME.SC2Replay lies
// NAME.json: { "end": loop, "kills": [[loop, x, y, value], …], "observers": [[[loop, x, y], …], …] }.
// The kills and cameras come from another parser, such as s2protocol, so that our reader does not mark its own work.
//
// The preset's starting values, its shortest shot and its pace of decisions drew on the held-out games too.
// Most of what the live camera misses dies while it shows another fight.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { analyze, createMatch } from "warscore";
import { cameraAt } from "warscore/director";
import { readMatch } from "warscore/formats";
import { median } from "./measure.js";

const [WIDTH, HEIGHT] = [28, 20];
const LOOPS_PER_SAMPLE = 11.2;
const SAMPLES_PER_MINUTE = 120;
const JUMP = 20;
/** Fewer is a forfeit or a test, not a game. */
const LEAST_KILLS = 20;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

function sampled(track, times) {
  let index = 0;
  return times.map((t) => {
    while (track[index + 1]?.[0] <= t) index++;
    return track[index].slice(1);
  });
}

function delayed(log, times, rules) {
  const { shots } = analyze(log, rules);
  return times.map((t) => cameraAt(shots, t).at);
}

/** The camera is asked for before the events of its tick are pushed, so it cannot have seen them. */
function live({ header, events }, times) {
  const match = createMatch(header, { director: { camera: { lookaheadSeconds: 0 } } });
  let next = 0;
  return times.map((t) => {
    while (events[next]?.t < t) match.push(events[next++]);
    match.advanceTo(t);
    return match.camera().at;
  });
}

function measure(places, times, kills, others) {
  let sample = 0;
  const seen = kills.filter(([t, x, y]) => {
    while (times[sample + 1] <= t) sample++;
    return Math.abs(places[sample][0] - x) <= WIDTH / 2 && Math.abs(places[sample][1] - y) <= HEIGHT / 2;
  });
  const shared = ([ax, ay], [bx, by]) =>
    Math.max(0, 1 - Math.abs(ax - bx) / WIDTH) * Math.max(0, 1 - Math.abs(ay - by) / HEIGHT);
  const steps = places.slice(1).map(([x, y], i) => Math.hypot(x - places[i][0], y - places[i][1]));
  const minutes = places.length / SAMPLES_PER_MINUTE;
  return {
    "coverage %": (100 * sum(seen.map((kill) => kill[3]))) / sum(kills.map((kill) => kill[3])),
    overlap: mean(others.map((other) => mean(places.map((place, i) => shared(place, other[i]))))),
    "jumps/min": steps.filter((step) => step > JUMP).length / minutes,
    "panned/min": sum(steps.filter((step) => step <= JUMP)) / minutes,
  };
}

/** Overlap is not a number for a lone observer, and is left out there. */
function combine(rows, middle) {
  return Object.fromEntries(
    Object.keys(rows[0]).map((key) => [key, middle(rows.map((row) => row[key]).filter(Number.isFinite))]),
  );
}

function camerasOf(bytes, { end, kills, observers }) {
  const { header, events } = readMatch(bytes);
  const log = { header, events: [...events] };
  const times = Array.from({ length: Math.floor(end / LOOPS_PER_SAMPLE) }, (_, i) =>
    Math.floor(i * LOOPS_PER_SAMPLE),
  );
  const humans = observers.map((track) => sampled(track, times));
  const against = (places) =>
    measure(
      places,
      times,
      kills,
      humans.filter((human) => human !== places),
    );
  return {
    humans: combine(humans.map(against), median),
    live: against(live(log, times)),
    delayed: against(delayed(log, times)),
    "delayed 3 s": against(delayed(log, times, { director: { camera: { lookaheadSeconds: 3 } } })),
  };
}

const folder = process.argv[2];
if (!folder) {
  console.error("Usage: npm run build && node bench/director.js FOLDER");
  process.exit(2);
}
const sets = new Map();
for (const path of readdirSync(folder, { recursive: true }).sort()) {
  const notes = join(folder, path.replace(/\.sc2replay$/i, ".json"));
  if (!/\.sc2replay$/i.test(path) || !existsSync(notes)) continue;
  const game = JSON.parse(readFileSync(notes, "utf8"));
  if (game.kills.length < LEAST_KILLS || game.observers.length === 0) continue;
  const cameras = camerasOf(readFileSync(join(folder, path)), game);
  for (const name of ["all", dirname(path)]) sets.set(name, [...(sets.get(name) ?? []), cameras]);
}
for (const [name, games] of sets) {
  const rounded = (values) => Number(mean(values).toPrecision(3));
  console.log(`${name}: ${games.length} games`);
  console.table(
    Object.fromEntries(
      Object.keys(games[0]).map((camera) => [
        camera,
        combine(
          games.map((game) => game[camera]),
          rounded,
        ),
      ]),
    ),
  );
}
