// What the spectator mod's recorder and engine cost a turn, in the real game, minute by minute. For Linux, and not as root.
//   node bench/0ad-cost.js commands.txt [MINUTES]
// A headless game has no interface, so both run in the simulation. The game's scripts have only a wall clock: the times
// are scaled by the share of each minute for which the game's thread had a core.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { bundleScript } from "../scripts/build-mods.js";

const TURNS_A_MINUTE = 300;

const SCRIPT = `
  import { installRecorder } from "./recorder/hooks.js";
  import { Recorder } from "./recorder/recorder.js";
  import { LiveMatch } from "./spectator/live-match.js";

  let [ms, depth, turns, live] = [{}, 0, 0];
  const timed = (part, action) => function (...given) {
    const from = depth++ === 0 && Date.now();
    const result = action.apply(this, given);
    if (--depth === 0) ms[part] = (ms[part] ?? 0) + Date.now() - from;
    return result;
  };
  for (const name of Object.getOwnPropertyNames(Recorder.prototype))
    Recorder.prototype[name] = timed(name === "finishTurn" ? "looking" : "listening", Recorder.prototype[name]);
  const direct = timed("engine", () => live.update() && live.match.camera());
  // The recorder hears of a turn's end before this does.
  GuiInterface.prototype.OnUpdate_Final = () => {
    live ??= new LiveMatch();
    direct();
    if (turns++ % ${TURNS_A_MINUTE} > 0) return;
    print("timings " + JSON.stringify({ now: Date.now(), ms }) + "\\n");
    ms = {};
  };
  installRecorder();`;

const [file, minutes = 10] = process.argv.slice(2);
const [start, ...turns] = readFileSync(file, "utf8").split("\n");
const attributes = JSON.parse(start.slice("start ".length));
const about = { name: "cost", version: "1.0.0", label: "cost", description: "cost", dependencies: [] };
attributes.mods.push({ mod: "cost", ...about, ignoreInCompatibilityChecks: true });

const home = mkdtempSync(join(tmpdir(), "warscore-0ad-"));
const mod = join(home, ".local/share/0ad/mods/cost");
mkdirSync(join(mod, "simulation/components"), { recursive: true });
writeFileSync(join(mod, "mod.json"), JSON.stringify(about));
const script = await bundleScript({ stdin: { contents: SCRIPT, resolveDir: "mods/0ad" } });
writeFileSync(
  join(mod, "simulation/components/zz_cost.js"),
  script.replace("Engine.GuiInterfaceCall(", "GuiInterface.prototype.ScriptCall(-1, "),
);
writeFileSync(join(home, "commands.txt"), [`start ${JSON.stringify(attributes)}`, ...turns].join("\n"));

const game = spawn("pyrogenesis", [`-replay=${join(home, "commands.txt")}`], {
  // The game writes its profile there at the end of a replay.
  cwd: home,
  env: { HOME: home, PATH: `${process.env.PATH}:/usr/games` },
  stdio: ["ignore", "pipe", "inherit"],
});
const closed = once(game, "close");
const printRow = (...cells) => console.log(...cells.map((cell) => cell.padStart(10)));
printRow("minute", "looking", "listening", "engine", "ms a turn", "the game");
let last;
for await (const line of createInterface({ input: game.stdout })) {
  if (line.includes("JavaScript error")) console.error(line);
  if (!line.startsWith("timings ")) continue;
  const { now, ms } = JSON.parse(line.slice("timings ".length));
  const cpu = parseInt(readFileSync(`/proc/${game.pid}/schedstat`, "utf8")) / 1e6;
  const minute = last ? last.minute + 1 : 0;
  if (last) {
    const whole = (cpu - last.cpu) / TURNS_A_MINUTE;
    const parts = [ms.looking, ms.listening, ms.engine].map((part = 0) => (whole * part) / (now - last.now));
    const sum = parts[0] + parts[1] + parts[2];
    printRow(String(minute), ...[...parts, sum, whole - sum].map((part) => part.toFixed(2)));
  }
  last = { now, cpu, minute };
  if (minute >= minutes) break;
}
game.kill("SIGKILL");
await closed;
rmSync(home, { recursive: true });
if (!last?.minute) throw new Error("The game did not play a minute of that replay.");
