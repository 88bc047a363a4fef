import type { Analysis, MatchSummary } from "../../analysis/analysis.js";
import { leadChangesOf } from "../../analysis/race.js";
import { biggestBattles } from "../../analysis/tallies.js";
import type { Viewing } from "../viewing.js";

const MOST_BATTLE_STOPS = 40;

/** How far an arrow key moves: a turn, or ten seconds. */
export function stepTicksOf({ clock, ticksPerSecond }: MatchSummary): number {
  return clock === "turns" ? 1 : 10 * ticksPerSecond;
}

/** Goes to the next or the previous battle or change of lead. Without spoilers, it goes only a few steps forward. */
export function skip({ playhead, analysis, noSpoilers }: Viewing, way: 1 | -1): void {
  const { match } = analysis;
  const step = stepTicksOf(match);
  const battles = analysis.battles.filter(({ end }) => !noSpoilers || end <= playhead.seen);
  const stops = [
    match.start,
    match.end,
    ...biggestBattles({ battles }, MOST_BATTLE_STOPS).map(({ start }) => start),
    ...leadChangesOf(analysis).map(({ t }) => t),
  ].sort((a, b) => way * (a - b));
  // While playing, a second press must get past the stop that the first one went back to.
  const from = way < 0 && playhead.playing ? playhead.t - step : playhead.t;
  const stop = stops.find((t) => way * (t - from) > 0) ?? (way < 0 ? match.start : match.end);
  playhead.seek(noSpoilers && way > 0 ? playhead.t + 3 * step : stop);
}

/**
 * A match opens on its end. But a conquest ends on a map of one colour, so that opens on the biggest fight from the
 * time when everyone was still in it.
 */
export function openingTickOf({ match, territory, standings, battles }: Analysis): number {
  const conquered = Object.values(territory.land).filter((plots) => plots > 0).length === 1;
  const firstExit = Math.min(...standings.placings.map(({ eliminatedAt }) => eliminatedAt ?? Infinity));
  const [fight] = biggestBattles({ battles: battles.filter(({ end }) => end < firstExit) }, 1);
  return fight && conquered && firstExit < Infinity ? (fight.start + fight.end) / 2 : match.end;
}
