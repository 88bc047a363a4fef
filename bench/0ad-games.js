// Has 0 A.D.'s AI play the games that bench/0ad-camera.js and bench/0ad-victories.js measure, and records each as FOLDER/NAME.jsonl.
//   node bench/0ad-games.js FOLDER [NAME...]
// The AI gives no orders through the replay, so a replay of its game is the settings and a run of empty turns.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const VERSION = process.env.VERSION ?? "0.0.26";
const MINUTES = 22;

/** The map, its size in tiles, each player's civilization and team, and the victory. The preset is fitted to `fit-`. */
const GAMES = {
  "fit-duel": ["mainland", 128, ["rome", "cart"], [-1, -1], "conquest"],
  "fit-teams": ["mainland", 192, ["athen", "pers", "brit", "kush"], [0, 0, 1, 1], "conquest"],
  "duel-1": ["continent", 192, ["mace", "maur"], [-1, -1], "conquest"],
  "duel-2": ["latium", 128, ["iber", "sele"], [-1, -1], "conquest"],
  regicide: ["mainland", 128, ["ptol", "gaul"], [-1, -1], "regicide"],
  three: ["mainland", 192, ["han", "spart", "rome"], [-1, -1, -1], "conquest"],
  teams: ["oasis", 192, ["cart", "gaul", "mace", "pers"], [0, 0, 1, 1], "conquest"],
  "cells-1": ["mainland", 128, ["athen", "pers"], [-1, -1], "conquest"],
  "cells-2": ["mainland", 128, ["brit", "mace"], [-1, -1], "conquest"],
  "cells-3": ["mainland", 128, ["kush", "han"], [-1, -1], "conquest"],
};
const COLORS = [
  { r: 21, g: 55, b: 149 },
  { r: 150, g: 20, b: 20 },
  { r: 86, g: 180, b: 31 },
  { r: 231, g: 200, b: 5 },
];
const SCRIPTS = { conquest: ["ConquestCommon", "Conquest"], regicide: ["Regicide"] };

function replayOf([map, Size, civs, teams, victory], Seed) {
  const settings = {
    ...{ mapName: map, Size, Seed, AISeed: Seed, CircularMap: true, Biome: "generic/temperate" },
    ...{ PopulationCap: 150, StartingResources: 1000, Ceasefire: 0, LockTeams: true },
    VictoryConditions: [victory],
    TriggerScripts: ["TriggerHelper", ...SCRIPTS[victory]].map((name) => `scripts/${name}.js`),
    PlayerData: civs.map((Civ, seat) => ({
      ...{ Civ, Name: "anonymous", Team: teams[seat], Color: COLORS[seat] },
      ...{ AI: "petra", AIDiff: 4, AIBehavior: "aggressive" },
    })),
  };
  const attributes = {
    ...{ settings, mapType: "random", map: `maps/random/${map}`, script: `${map}.js`, gameSpeed: 1 },
    mods: [{ mod: "public", name: "0ad", version: VERSION, ignoreInCompatibilityChecks: false }],
  };
  const turns = Array.from({ length: MINUTES * 300 }, (_, turn) => `turn ${turn} 200\nend\n`);
  return `start ${JSON.stringify(attributes)}\n${turns.join("")}`;
}

const [folder, ...names] = process.argv.slice(2);
const bin = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
for (const name of names.length > 0 ? names : Object.keys(GAMES)) {
  const replay = join(folder, name);
  mkdirSync(replay, { recursive: true });
  writeFileSync(join(replay, "commands.txt"), replayOf(GAMES[name], 1 + Object.keys(GAMES).indexOf(name)));
  execFileSync(process.execPath, [bin, "0ad", "record", replay, "-o", `${replay}.jsonl`], {
    stdio: "inherit",
  });
}
