// How the shipped odds do on StarCraft II duels that they were not fitted to.
//
// To make both shipped models again, run these. `tournaments` has a subfolder for each tournament. The example
// game's terms are the five that `fit` chooses by itself, under plainer names.
//
//   warscore fit tournaments --out src/games/sc2/odds.json --json \
//     --term "army=armyValue" --term "supply=supply" --term "income=mineralsPerMinute + gasPerMinute" \
//     --term "average income=integral(mineralsPerMinute + gasPerMinute) / max(1, time())" \
//     --term "resources destroyed=killedValue" | node bench/calibration-plot.js > docs/images/calibration.svg
//   mkdir islands
//   for seed in $(seq 101 400); do warscore demo --seed $seed --log islands/$seed.jsonl --no-open; done
//   warscore fit islands --out examples/war-game/odds.json \
//     --term "cities=citiesHeld" --term "average cities=integral(citiesHeld) / max(1, time())" \
//     --term "technology=tech" --term "net value destroyed=killedValue - lostValue" --term "marches=moments.march"
//   npm run format && npm run build && node bench/odds.js other-replays
import { createMatch } from "warscore";
import { readMatch } from "warscore/formats";
import { replaysOfArgument } from "./sc2-replays.js";

const TENTHS = [10, 20, 30, 40, 50, 60, 70, 80, 90];
const LATE = [50, 75, 90];
/** Fewer is a forfeit or a test, not a game. */
const LEAST_KILLS = 20;
/** The first day of Legacy of the Void, which doubled the workers that a game starts with. */
const VOID = "2015-11-10";

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** By percent of the game played, the eventual winner's chance and lead. Undefined unless two people fought it out. */
function forecastsOf({ header, events }) {
  const { t: end, winners = [] } = events.at(-1) ?? {};
  const kills = events.filter(({ killer, count }) => killer && count > 0).length;
  const isDuel = header.players.length === 2 && header.players.every(({ account }) => account);
  if (!isDuel || winners.length !== 1 || kills < LEAST_KILLS) return undefined;
  const match = createMatch(header, { influence: { enabled: false }, director: { enabled: false } });
  const at = new Map();
  let next = 0;
  for (const percent of [...TENTHS, 75].sort((a, b) => a - b)) {
    while (events[next].t <= (end * percent) / 100) match.push(events[next++]);
    const side = match.odds().find(({ players }) => players.includes(winners[0]));
    if (!side) return undefined;
    at.set(percent, { chance: side.chance, leads: match.standings()[0].player === winners[0] });
  }
  return { at, playedAt: header.playedAt };
}

function report(title, games) {
  const over = (percents, read) =>
    mean(games.flatMap(({ at }) => percents.map((percent) => read(at.get(percent)))));
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  console.log(
    `${title}: ${games.length} games, Brier ${over(TENTHS, ({ chance }) => (1 - chance) ** 2).toFixed(4)}.`,
    `The favourite was given ${percent(over(TENTHS, ({ chance }) => Math.max(chance, 1 - chance)))}`,
    `and won ${percent(over(TENTHS, ({ chance }) => Number(chance > 0.5)))}.`,
    `Right at 50, 75 and 90%: ${percent(over(LATE, ({ chance }) => Number(chance > 0.5)))};`,
    `the score's leader ${percent(over(LATE, ({ leads }) => Number(leads)))}.`,
  );
}

const games = replaysOfArgument("odds.js").flatMap(({ bytes }) => {
  try {
    const { header, events } = readMatch(bytes, { armies: false });
    return forecastsOf({ header, events: [...events] }) ?? [];
  } catch (thrown) {
    if (thrown.name !== "InputError") throw thrown;
    return [];
  }
});
report("All", games);
report(
  "Legacy of the Void",
  games.filter(({ playedAt }) => playedAt >= VOID),
);
report(
  "Earlier",
  games.filter(({ playedAt }) => playedAt < VOID),
);
