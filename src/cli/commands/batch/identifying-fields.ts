// A match's id is stored in rows, and is a hash of these fields in this order. An analysis may gain fields, but
// these lists may not: a resumed table would take the copies of a match for two matches.
import type { MatchSummary } from "../../../analysis/analysis.js";
import type { Battle } from "../../../model/outcomes.js";

export function identifyingMatch(match: MatchSummary): object {
  const { game, title, playedAt, clock, ticksPerSecond, ticksPerTurn, start, end, victory, map } = match;
  return {
    ...{ game, title, playedAt, clock, ticksPerSecond, ticksPerTurn, start, end, victory },
    map: map && pick(map, ["width", "height", "grid", "wrapX", "wrapY", "yAxis", "frame", "terrain"]),
    players: match.players.map((player) =>
      pick(player, ["id", "name", "team", "result", "role", "faction", "color", "account"]),
    ),
  };
}

export function identifyingBattle(battle: Battle): object {
  return pick(battle, ["id", "start", "end", "at", "radius", "sides", "winner", "value", "losses", "kills"]);
}

function pick<T>(whole: T, keys: readonly (keyof T)[]): object {
  return Object.fromEntries(keys.map((key) => [key, whole[key]]));
}
