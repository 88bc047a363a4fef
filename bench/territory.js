// What a whole territory game costs its host, and what a quiet day with many cities does.
// Usage: node bench/territory.js LOG
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { analyze, createMatch } from "warscore";
import { bestTimes, kilobytes, times } from "./measure.js";

const row = (work, figure) => console.log(`${work.padEnd(52)} ${figure}`);

function linesOf(file) {
  const bytes = readFileSync(file);
  return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trim().split("\n");
}

/** Tick by tick, as the game would. */
function host(header, events, rules) {
  const match = createMatch(header, rules);
  for (let next = 0, t = header.start ?? 0; next < events.length; t++) {
    match.advanceTo(t);
    while (events[next]?.t < t + 1) match.push(events[next++]);
    match.camera();
  }
  return match;
}

function wholeGame(file) {
  const lines = linesOf(file);
  const [header, ...events] = lines.map((line) => JSON.parse(line));
  const parse = () => lines.forEach((line) => JSON.parse(line));
  for (const preset of ["territory", "default"]) {
    const rules = { extends: [preset] };
    let match;
    const [parsing, undirected, whole] = bestTimes([
      parse,
      () => host(header, events, { ...rules, director: { enabled: false } }),
      () => (match = host(header, events, rules)),
    ]);
    row(
      `under ${preset}, beside parsing; without the director`,
      `${times(whole / parsing)}; ${times(undirected / parsing)}`,
    );
    const [snapshot, fronts] = bestTimes([() => match.snapshot(), () => match.fronts()]);
    const size = kilobytes(JSON.stringify(match.snapshot()).length);
    row("  a snapshot; fronts()", `${snapshot.toFixed(0)} ms (${size}); ${fronts.toFixed(0)} ms`);
  }
}

function quietDay() {
  const [header, ...events] = linesOf("test/fixtures/cases/quiet-day-with-cities.jsonl").map((line) =>
    JSON.parse(line),
  );
  const [emitting, not] = bestTimes(
    [true, false].map((emission) => () => analyze({ header, events }, { influence: { emission } })),
    3,
  );
  row(
    "a quiet day with 200 cities, beside no emission",
    `${times(emitting / not)} (${emitting.toFixed(0)} ms)`,
  );
}

const [file] = process.argv.slice(2);
if (file) wholeGame(file);
else row("a territory game", "not measured: node bench/territory.js LOG");
quietDay();
