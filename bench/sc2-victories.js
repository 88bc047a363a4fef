// Whether victory cells fall on the StarCraft II battles that were clearly won, as the battle detector sees them.
// The presets were chosen on every second duel; the others are reported apart.
import { createBattles } from "warscore/battles";
import { readMatch } from "warscore/formats";
import { replaysOfArgument } from "./sc2-replays.js";

/** A clear win: at least this much was lost in all, and the winner lost at most a third of it. */
const LEAST_VALUE = 1000;
const isClear = ({ winner, value, losses }) =>
  winner !== null && value >= LEAST_VALUE && 3 * (losses[winner]?.value ?? 0) <= value;

const outcomesOf = ({ header, events }, rules) => {
  const match = createBattles(header, rules);
  return [...events].flatMap((event) => match.push(event));
};

function tally(duels, rules) {
  const sums = { victories: 0, onClear: 0, onWon: 0, onLost: 0, clear: 0, found: 0 };
  for (const duel of duels) {
    const second = duel.header.ticksPerSecond;
    const fallsOn = ({ t, at, radius }, battle) =>
      t >= battle.start - second &&
      t <= battle.end + second &&
      Math.hypot(at[0] - battle.at[0], at[1] - battle.at[1]) <= radius + battle.radius;
    const battles = outcomesOf(duel).flatMap(({ battle }) => battle ?? []);
    const victories = outcomesOf(duel, rules).filter(({ type }) => type === "victory");
    for (const victory of victories) {
      const under = battles.filter((battle) => fallsOn(victory, battle));
      const won = under.filter(({ winner }) => winner === victory.player);
      sums.victories++;
      if (won.some(isClear)) sums.onClear++;
      if (won.length > 0) sums.onWon++;
      else if (under.some(({ winner }) => winner !== null)) sums.onLost++;
    }
    for (const battle of battles.filter(isClear)) {
      sums.clear++;
      if (victories.some((victory) => victory.player === battle.winner && fallsOn(victory, battle)))
        sums.found++;
    }
  }
  const percent = (part, whole) => `${((100 * part) / whole).toFixed(0)}%`;
  return {
    duels: duels.length,
    victories: sums.victories,
    precision: percent(sums.onClear, sums.victories),
    "on any win": percent(sums.onWon, sums.victories),
    "on a defeat": percent(sums.onLost, sums.victories),
    "clear wins": sums.clear,
    recall: percent(sums.found, sums.clear),
  };
}

const duels = replaysOfArgument("sc2-victories.js")
  .map(({ bytes }) => readMatch(bytes))
  .filter(({ header }) => header.players.length === 2);
const halves = { "chosen on": 0, "held out": 1 };
console.table(
  Object.fromEntries(
    ["sc2", "default", "bfme"].flatMap((preset) =>
      Object.entries(halves).map(([half, parity]) => [
        `${preset}, ${half}`,
        tally(
          duels.filter((_, index) => index % 2 === parity),
          { extends: [preset] },
        ),
      ]),
    ),
  ),
);
