// What warscore makes of a log, for its author to hold against what they know of the game.
import type { Analysis } from "../analysis/analysis.js";
import type { Point } from "../model/geometry.js";
import { groupBy } from "../model/group-by.js";
import { extentOf } from "./places.js";
import type { Survey } from "./survey.js";

export interface Measured extends Pick<Analysis["match"], "clock" | "ticksPerSecond" | "start" | "end"> {
  /** How many there are of each type. */
  readonly events: Readonly<Record<string, number>>;
  /** Those who rank, best first. `killed` and `lost` are values. */
  readonly players: readonly {
    readonly id: string;
    readonly name: string;
    readonly result: string;
    readonly score: number;
    readonly killed: number;
    readonly lost: number;
  }[];
  readonly map: { readonly width: number; readonly height: number } | null;
  /** The least x and y, and the greatest. */
  readonly places: readonly [Point, Point] | null;
  /** What the score is made of, and the names of its parts. */
  readonly score: Analysis["standings"]["basis"] & { readonly parts: readonly string[] };
  /** The names of all that were sent. */
  readonly statistics: readonly string[];
  readonly scale: Analysis["scale"];
  readonly battles: number;
}

export function measure(survey: Survey, { match, standings, scale, battles }: Analysis): Measured {
  const { clock, ticksPerSecond, start, end, map } = match;
  const [killed, lost] = [new Map<string, number>(), new Map<string, number>()];
  const friendly = new Set(survey.friendlyKills);
  for (const death of survey.ofType("death")) {
    const { owner, killer, value = 1 } = death;
    lost.set(owner, (lost.get(owner) ?? 0) + value);
    if (killer && !friendly.has(death)) killed.set(killer.player, (killed.get(killer.player) ?? 0) + value);
  }
  const players = standings.final.map(({ player: id, score }) => {
    const { name, result } = survey.players.at(survey.players.seatOf(id));
    return { id, name, result, score, killed: killed.get(id) ?? 0, lost: lost.get(id) ?? 0 };
  });
  const counts = [...groupBy(survey.events, ({ type }) => type)].map(
    ([type, all]) => [type, all.length] as const,
  );
  return {
    clock,
    ticksPerSecond,
    start,
    end,
    events: Object.fromEntries(counts.sort(([, a], [, b]) => b - a)),
    players,
    map: map && { width: map.width, height: map.height },
    places: extentOf(survey.events) ?? null,
    score: {
      ...standings.basis,
      parts: [...new Set(standings.final.flatMap(({ parts }) => Object.keys(parts)))],
    },
    statistics: [...new Set(survey.ofType("stats").flatMap(({ values }) => Object.keys(values)))],
    scale,
    battles: battles.length,
  };
}
