// Times the formula language against filtrex and expr-eval. Build first: `npm run build && node bench/formula.js`.
import { pathToFileURL } from "node:url";
import { Parser } from "expr-eval";
import { compileExpression } from "filtrex";
import { compileFormula } from "../dist/systems/standings/formula/compile.js";
import { Layout } from "../dist/systems/standings/sheet.js";

/** Scores of the kinds that people write, in the syntax that all three share. */
const FORMULAS = [
  "pop + 2 * techs + 5 * wonders + floor(built / 10) + floor(killed / 3) + floor(culture / 50)",
  "2 * pop + sqrt(income) - lost / 2",
  "100 * killed / max(lost, 1) + min(techs, 60) * (1 + wonders / 10)",
  "(pop + techs) ^ 1.5 / (1 + lost) + income ^ 0.5",
  // Our worst case: the peers call Math.pow, whose last bit differs between engines.
  "pop ^ 0.8 + techs / 2",
];
const NAMES = ["pop", "techs", "wonders", "built", "killed", "culture", "income", "lost"];
const PLAYERS = Array.from({ length: 64 }, (_, seat) =>
  Object.fromEntries(NAMES.map((name, index) => [name, ((seat + 1) * 7919 * (index + 3)) % 401])),
);
const ROUNDS = 7;
const ROUND_MICROSECONDS = 25_000;

function contenders(text) {
  const layout = new Layout();
  const { evaluate } = compileFormula(text, layout, () => undefined);
  // Each gets its numbers in the form that it keeps them in: ours are written to a row as events arrive.
  const rows = PLAYERS.map((values) => {
    const row = new Float64Array(layout.width);
    for (const [name, cell] of layout.statistics) row[cell] = values[name];
    return row;
  });
  const parsed = Parser.parse(text);
  return {
    warscore: [evaluate, rows],
    filtrex: [compileExpression(text), PLAYERS],
    "expr-eval": [(values) => parsed.evaluate(values), PLAYERS],
  };
}

function total(evaluate, inputs) {
  let sum = 0;
  for (const input of inputs) sum += evaluate(input);
  return sum;
}

/** By the process's own CPU time, so that a busy machine matters less. */
function nanosecondsEach(evaluate, inputs) {
  const before = process.cpuUsage();
  for (let passes = 100; ; passes += 100) {
    for (let pass = 0; pass < 100; pass++) total(evaluate, inputs);
    const { user, system } = process.cpuUsage(before);
    if (user + system >= ROUND_MICROSECONDS) return (1000 * (user + system)) / (passes * inputs.length);
  }
}

/** For each formula: the best time of each contender in nanoseconds, and the faster peer's time over ours. */
export function timeFormulas() {
  const entries = FORMULAS.map((text) => ({ text, runners: Object.entries(contenders(text)), best: {} }));
  for (const { text, runners } of entries) {
    const [ours, ...theirs] = runners.map(([, runner]) => total(...runner));
    if (!theirs.every((sum) => Math.abs(sum / ours - 1) < 1e-12))
      throw new Error(`The answers differ for ${text}.`);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { runners, best } of entries) {
      for (const [name, runner] of runners)
        best[name] = Math.min(best[name] ?? Infinity, nanosecondsEach(...runner));
    }
  }
  return entries.map(({ text, best }) => ({
    text,
    ...best,
    ratio: Math.min(best.filtrex, best["expr-eval"]) / best.warscore,
  }));
}

/** How many times as fast as the faster peer: the geometric mean over the formulas. */
export function formulaRatio(times = timeFormulas()) {
  return times.reduce((product, { ratio }) => product * ratio, 1) ** (1 / times.length);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const times = timeFormulas();
  for (const { text, ratio, ...each } of times) {
    const figures = Object.entries(each).map(([name, time]) => `${name} ${time.toFixed(0)} ns`);
    console.log(`${ratio.toFixed(1)}x  ${text}\n      ${figures.join(", ")}`);
  }
  console.log(`${formulaRatio(times).toFixed(1)}x as fast as the faster of filtrex and expr-eval`);
}
