// Whether the 0ad preset's victory cells fall on clear wins, over match logs from `warscore 0ad record`.
//   node bench/0ad-victories.js LOG...
import { readFileSync } from "node:fs";
import { readMatch } from "warscore/formats";
import { tally } from "./victory-tally.js";

const games = process.argv.slice(2).map((file) => readMatch(readFileSync(file)));
const unfitted = { victoryCells: { threshold: 4, deathFactor: 2 } };
console.table({ "0ad": tally(games), "with the default margin": tally(games, unfitted) });
