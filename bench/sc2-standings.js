// How often the leader of a StarCraft II duel goes on to win it, by the `sc2` score and by supply alone.
// With a subfolder for each tournament, the score's one weight is also refitted without each in turn and tried on it.
import { createMatch } from "warscore";
import { readMatch } from "warscore/formats";
import { replaysOfArgument } from "./sc2-replays.js";

const REPORTED = [25, 50, 75, 90];
/** The first minutes say nothing, and the last give the answer away. */
const FITTED = [30, 40, 50, 60, 70, 80, 90];
const PERCENTS = [...new Set([...REPORTED, ...FITTED])].sort((a, b) => a - b);
/** Fewer is a forfeit or a test, not a game. */
const LEAST_KILLS = 20;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

/** By percent of the game played, how far the eventual winner is ahead. Undefined unless two people fought it out. */
function leadsOf({ header, events }) {
  const { t: end, winners = [], losers = [] } = events.at(-1);
  const people = header.players.filter(({ account }) => account);
  const kills = events.filter(({ killer, count }) => killer && count > 0).length;
  if (header.players.length !== 2 || people.length !== 2 || winners.length !== 1 || kills < LEAST_KILLS)
    return undefined;
  const match = createMatch(header, { influence: { enabled: false }, director: { enabled: false } });
  const supplies = new Map();
  const leads = new Map();
  let next = 0;
  for (const percent of PERCENTS) {
    for (; events[next].t <= (end * percent) / 100; next++) {
      match.push(events[next]);
      if (events[next].type === "stats") supplies.set(events[next].player, events[next].values.supply);
    }
    const [won, lost] = [winners[0], losers[0]].map((id) => {
      const { score, parts } = match.standings().find(({ player }) => player === id);
      return { score, assets: score - parts.supply, supply: supplies.get(id) };
    });
    const [score, assets, supply] = ["score", "assets", "supply"].map((key) => won[key] - lost[key]);
    // A given lead means less in a bigger game.
    leads.set(percent, { score, assets, supply, size: 1000 + 25 * (won.supply + lost.supply) });
  }
  return leads;
}

/** The worth of one supply in resources, by logistic regression with Newton's method. */
function fitSupplyWeight(games) {
  const rows = games.flatMap(({ leads }) => FITTED.map((percent) => leads.get(percent)));
  let [a, b] = [0, 0];
  for (let step = 0; step < 20; step++) {
    let [ga, gb, haa, hab, hbb] = [0, 0, 0, 0, 0];
    for (const { supply, assets, size } of rows) {
      const [x, y] = [supply / size, assets / size];
      const miss = 1 / (1 + Math.exp(a * x + b * y));
      const curve = miss * (1 - miss);
      [ga, gb, haa, hab, hbb] = [
        ga + miss * x,
        gb + miss * y,
        haa + curve * x * x,
        hab + curve * x * y,
        hbb + curve * y * y,
      ];
    }
    const determinant = haa * hbb - hab * hab;
    [a, b] = [a + (hbb * ga - hab * gb) / determinant, b + (haa * gb - hab * ga) / determinant];
  }
  return a / b;
}

const games = replaysOfArgument("sc2-standings.js")
  .map(({ group, bytes }) => {
    const { header, events } = readMatch(bytes, { armies: false });
    return { group, leads: leadsOf({ header, events: [...events] }) };
  })
  .filter(({ leads }) => leads);
const groups = [...new Set(games.map(({ group }) => group))];
if (games.length < 2) {
  console.error("The folder needs at least two finished duels between people.");
  process.exit(1);
}
console.log(
  `${games.length} duels in ${groups.length} groups; fitted on all, a supply is worth ${fitSupplyWeight(games).toFixed(0)}`,
);

const rules = {
  "supply alone": (lead) => lead.supply,
  "cost alone": (lead) => lead.assets,
  "sc2 preset": (lead) => lead.score,
};
if (groups.length > 1) {
  const weights = new Map(
    groups.map((held) => [held, fitSupplyWeight(games.filter(({ group }) => group !== held))]),
  );
  console.log(
    `without each group in turn: ${[...weights.values()].map((weight) => weight.toFixed(0)).join(", ")}`,
  );
  rules["sc2, held out"] = (lead, group) => lead.assets + weights.get(group) * lead.supply;
}

/** A tie counts half. */
const hit = (rule, { leads, group }, percent) => (Math.sign(rule(leads.get(percent), group)) + 1) / 2;
const table = Object.entries(rules).map(([name, rule]) => {
  const gains = games.map((game) =>
    mean(
      REPORTED.slice(1).map(
        (percent) => 100 * (hit(rule, game, percent) - hit(rules["supply alone"], game, percent)),
      ),
    ),
  );
  const gain = mean(gains);
  const error = Math.sqrt(sum(gains.map((each) => (each - gain) ** 2)) / (games.length - 1) / games.length);
  const shares = REPORTED.map((percent) => [
    `at ${percent}%`,
    (100 * mean(games.map((game) => hit(rule, game, percent)))).toFixed(1),
  ]);
  return [
    name,
    { ...Object.fromEntries(shares), "gain from 50% on": `${gain.toFixed(1)} ± ${error.toFixed(1)}` },
  ];
});
console.table(Object.fromEntries(table));
