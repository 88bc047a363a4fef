// What the standings chart can show of a player.
import type { Series, StandingsHistory } from "../../analysis/match-history.js";
import { wordsOf } from "../words.js";
import type { Side } from "./teams.js";

export interface Measure {
  readonly id: string;
  readonly name: string;
  readonly seriesOf: (standings: StandingsHistory, player: string) => Series;
  /** Who gets a line, if not each player. `seriesOf` is asked for the first player of each. */
  readonly sides?: readonly Side[];
}

export const SCORE: Measure = {
  id: "score",
  name: "Score",
  seriesOf: ({ scores }, player) => own(scores, player) ?? [],
};

/** How far a player is ahead of the next best, and 0 when behind. In a close match it shows what the scores hide. */
export const LEAD: Measure = {
  id: "lead",
  name: "Lead",
  seriesOf(standings, player) {
    const rivals = Object.entries(standings.scores).filter(([id]) => id !== player);
    return SCORE.seriesOf(standings, player).map((score, sample) => {
      const best = Math.max(...rivals.map(([, series]) => series[sample] ?? -Infinity));
      return score === null || best === -Infinity ? null : Math.max(0, score - best);
    });
  },
};

export function teamMeasure(sides: readonly Side[]): Measure {
  return {
    id: "teams",
    name: "Teams",
    sides,
    seriesOf(standings, first) {
      const { players = [] } = sides.find((side) => side.players[0] === first) ?? {};
      const all = players.map((player) => SCORE.seriesOf(standings, player));
      return standings.t.map((_, sample) => all.reduce((sum, series) => sum + (series[sample] ?? 0), 0));
    },
  };
}

export function partMeasure(part: string): Measure {
  return {
    id: `part ${part}`,
    name: wordsOf(part),
    seriesOf: ({ parts }, player) => own(own(parts, player), part) ?? [],
  };
}

function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
