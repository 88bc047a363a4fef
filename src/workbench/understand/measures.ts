// What the standings chart can show of a player.
import type { OddsHistory, Series, StandingsHistory } from "../../analysis/analysis.js";
import { own } from "../../model/shape.js";
import { scoreTogether } from "../../systems/standings/past.js";
import { indexAt } from "../sorted.js";
import { wordsOf } from "../words.js";
import { tableAt } from "./table-at.js";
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

export const CHANCE = "chance";

/** In percent. Without `sides`, each player has a line. */
export function chanceMeasure({ t, chances }: OddsHistory, sides: readonly Side[] | undefined): Measure {
  return {
    id: CHANCE,
    name: "Chance to win",
    sides,
    seriesOf: (standings, player) =>
      standings.t.map((tick) => {
        const chance = own(chances, player)?.[indexAt(t, tick, (at) => at)] ?? null;
        return chance === null ? null : 100 * chance;
      }),
  };
}

export function teamMeasure(sides: readonly Side[]): Measure {
  return {
    id: "teams",
    name: "Teams",
    sides,
    seriesOf(standings, first) {
      const { players = [] } = sides.find((side) => side.players[0] === first) ?? {};
      const scoreAt = scoreTogether(standings, players);
      return standings.t.map((_, sample) => scoreAt(sample));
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

const MOST_PLAYERS = 24;
const TOP_PLAYERS = 8;

/** Everyone or, of many, the top at a sample and whoever has led until then. Later samples play no part, so it spoils nothing. */
export function chartedPlayers(standings: StandingsHistory, sample: number): Set<string> {
  if (standings.final.length <= MOST_PLAYERS) return new Set(standings.final.map(({ player }) => player));
  const top = tableAt(standings, Math.max(0, sample)).slice(0, TOP_PLAYERS);
  const leads = standings.leadChanges.filter(({ t }) => t <= (standings.t[sample] ?? -Infinity));
  return new Set([...top, ...leads].map(({ player }) => player));
}
