// The share of lost value that the 0ad preset has on screen, over match logs from `warscore 0ad record`.
//   node bench/0ad-camera.js LOG... [--rules FILE]
// "Screen" is the game's view at 16:9 on flat ground, as the mod sets it. "Frame" is the director's smaller rectangle.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { cameraAt } from "../dist/entries/director.js";
import { readMatch } from "../dist/entries/formats.js";
import { analyze } from "../dist/index.js";

const PITCH = (35 * Math.PI) / 180;
const HALF_HEIGHT = Math.tan((22.5 * Math.PI) / 180);
/** In ticks: how far the mod's smoothing trails the director. */
const TRAIL = 400;

function onScreen({ at, zoom }, [x, z]) {
  const distance = Math.min(200, Math.max(50, 120 / zoom));
  const depth = distance + (z - at[1]) * Math.cos(PITCH);
  const up = (z - at[1]) * Math.sin(PITCH);
  return Math.abs(up) <= HALF_HEIGHT * depth && Math.abs(x - at[0]) <= (16 / 9) * HALF_HEIGHT * depth;
}

const inFrame = ({ at, size }, place) =>
  [0, 1].every((axis) => Math.abs(place[axis] - at[axis]) <= size[axis] / 2);

const lossesOf = ({ events }) =>
  [...events].filter(({ type, at, cause }) => type === "death" && at && cause !== "other");
const valueOf = (deaths) => deaths.reduce((sum, { value }) => sum + value, 0);

/** One camera cannot show two fights. This one knows all, and cuts every 4 s to the best view of a death. */
function hindsight(log) {
  const spells = new Map();
  for (const loss of lossesOf(log))
    spells.set(Math.floor(loss.t / 4000), [...(spells.get(Math.floor(loss.t / 4000)) ?? []), loss]);
  const best = (losses) =>
    Math.max(...losses.map(({ at }) => valueOf(losses.filter((loss) => onScreen({ at, zoom: 1 }, loss.at)))));
  return (100 * [...spells.values()].reduce((sum, losses) => sum + best(losses), 0)) / valueOf(lossesOf(log));
}

function measure(log, rules) {
  const { shots, match } = analyze(log, rules);
  const losses = lossesOf(log);
  const share = (shows) =>
    (100 * valueOf(losses.filter(({ t, at }) => shows(cameraAt(shots, t - TRAIL), at)))) / valueOf(losses);
  const cuts = shots.filter(({ transition }) => transition === "cut").length;
  return [share(onScreen), share(inFrame), cuts / ((match.end - match.start) / 60_000)];
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { rules: { type: "string" } } });
const rules = values.rules ? JSON.parse(readFileSync(values.rules, "utf8")) : {};
const live = { influence: { enabled: false }, director: { camera: { lookaheadSeconds: 0 } } };
const rows = positionals.map((file) => {
  const log = readMatch(readFileSync(file));
  return [basename(file), ...measure(log, [rules, live]), ...measure(log, [rules]), hindsight(log)];
});
const mean = rows[0].map((_, column) =>
  column ? rows.reduce((sum, row) => sum + row[column], 0) / rows.length : "mean",
);
const titles = ["", "live screen", "frame", "cuts/min", "ahead screen", "frame", "cuts/min", "hindsight"];
for (const [name, ...cells] of [titles, ...rows, mean])
  console.log(name.padEnd(24), ...cells.map((cell) => (cell.toFixed?.(1) ?? cell).padStart(12)));
