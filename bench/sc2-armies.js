// How true the armies of StarCraft II duels are, and their fronts. The tracker's kills are the truth: each is compared
// with what was known before it. docs/starcraft2.md defines the figures.
import { createMatch } from "warscore";
import { readMatch } from "warscore/formats";
import { isSoldier } from "../dist/games/sc2/reader/armies.js";
import { unitTypeOf } from "../dist/games/sc2/reader/unit-types.js";
import { replaysOfArgument } from "./sc2-replays.js";

const NEAR = 10;
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const pointsOn = (line) =>
  line
    .slice(1)
    .flatMap((to, i) =>
      [0, 0.25, 0.5, 0.75, 1].map((share) => line[i].map((from, axis) => from + share * (to[axis] - from))),
    );

const tallies = new Map();
function count(name, isHit, weight = 1) {
  const [hits, all] = tallies.get(name) ?? [0, 0];
  tallies.set(name, [hits + (isHit ? weight : 0), all + weight]);
}

function measureGroups({ header, events }, kills) {
  const second = header.ticksPerSecond;
  const reports = events.filter(({ type }) => type === "forces");
  const soldiers = kills.filter(({ unitType }) => isSoldier(unitTypeOf(unitType.replaceAll(" ", ""))));
  for (const [i, { t, at, owner }] of soldiers.entries()) {
    const report = reports.findLast((one) => one.player === owner && one.t <= t - second);
    const isNear = report?.groups.some((group) => distance(group.at, at) <= NEAR);
    count("army deaths near a group", isNear);
    if (t - (soldiers[i - 1]?.t ?? 0) > 10 * second) count("those that open a fight", isNear);
  }
}

function measureFronts({ header, events }, kills, frontsFrom) {
  const second = header.ticksPerSecond;
  const match = createMatch(header, { wars: { frontsFrom }, director: { enabled: false } });
  const bases = new Map();
  for (let t = 0, next = 0; t < events.at(-1).t; t += second) {
    for (; events[next].t < t; next++) {
      const event = events[next];
      match.push(event);
      if (event.type === "city") bases[event.change === "razed" ? "delete" : "set"](event.city, event);
    }
    match.advanceTo(t);
    const [{ lines = [], advancing = null } = {}] = match.fronts();
    const points = lines.flatMap(pointsOn);
    let lead = 0;
    for (const { t: when, at, value } of kills) {
      if (when < t || when >= t + 10 * second) continue;
      if (when < t + second)
        count(
          `killed value near a front of ${frontsFrom}`,
          points.some((point) => distance(point, at) <= NEAR),
          value,
        );
      const [nearest] = [...bases.values()].sort((a, b) => distance(a.at, at) - distance(b.at, at));
      lead += nearest?.player === advancing ? -value : value;
    }
    if (advancing !== null && lead !== 0) count(`advances of ${frontsFrom} borne out`, lead > 0);
  }
}

let games = 0;
for (const { bytes } of replaysOfArgument("sc2-armies.js")) {
  const { header, events } = readMatch(bytes);
  const log = { header, events: [...events] };
  const kills = log.events.filter(({ type, killer }) => type === "death" && killer);
  if (header.players.filter(({ role }) => role !== "observer").length !== 2 || kills.length < 20) continue;
  games++;
  measureGroups(log, kills);
  for (const from of ["armies", "land"]) measureFronts(log, kills, from);
}
console.log(`${games} duels`);
for (const [name, [hits, all]] of tallies)
  console.log(`${((100 * hits) / all).toFixed(1)}%  ${name}, of ${all}`);
