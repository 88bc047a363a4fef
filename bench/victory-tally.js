// How often victory cells fall on the battles that were clearly won, as the battle detector sees them.
// A victory falls on a battle if their circles touch within a second of its span. So a cell that rewards a good
// opening counts against precision if the battle ends close.
import { createBattles } from "warscore/battles";

/** A clear win: at least this much was lost in all, and the winning side lost at most a third of it. */
const LEAST_VALUE = 1000;
const isClear = ({ winner, sides, value, losses }) =>
  winner !== null &&
  value >= LEAST_VALUE &&
  3 * sides[0].reduce((sum, id) => sum + (losses[id]?.value ?? 0), 0) <= value;
const isWonBy = ({ winner, sides }, { player }) => winner !== null && sides[0].includes(player);

const outcomesOf = ({ header, events }, rules) => {
  const match = createBattles(header, rules);
  return [...events].flatMap((event) => match.push(event));
};

export function tally(games, rules) {
  const sums = { victories: 0, onClear: 0, onWon: 0, onLost: 0, clear: 0, found: 0 };
  for (const game of games) {
    const second = game.header.ticksPerSecond;
    const fallsOn = ({ t, at, radius }, battle) =>
      t >= battle.start - second &&
      t <= battle.end + second &&
      Math.hypot(at[0] - battle.at[0], at[1] - battle.at[1]) <= radius + battle.radius;
    const battles = outcomesOf(game).flatMap(({ battle }) => battle ?? []);
    const victories = outcomesOf(game, rules).filter(({ type }) => type === "victory");
    for (const victory of victories) {
      const under = battles.filter((battle) => fallsOn(victory, battle));
      const won = under.filter((battle) => isWonBy(battle, victory));
      sums.victories++;
      if (won.some(isClear)) sums.onClear++;
      if (won.length > 0) sums.onWon++;
      else if (under.some(({ winner }) => winner !== null)) sums.onLost++;
    }
    for (const battle of battles.filter(isClear)) {
      sums.clear++;
      if (victories.some((victory) => isWonBy(battle, victory) && fallsOn(victory, battle))) sums.found++;
    }
  }
  const percent = (part, whole) => `${((100 * part) / whole).toFixed(0)}%`;
  return {
    games: games.length,
    victories: sums.victories,
    precision: percent(sums.onClear, sums.victories),
    "on any win": percent(sums.onWon, sums.victories),
    "on a defeat": percent(sums.onLost, sums.victories),
    "clear wins": sums.clear,
    recall: percent(sums.found, sums.clear),
  };
}
