import type { MatchContext } from "../../pipeline/system.js";
import type { Judged, Odds } from "./odds.js";

export interface SideOdds {
  readonly players: readonly string[];
  /** From 0 to 1. Those of all sides add up to 1. */
  readonly chance: number;
}

export interface ExplainedOdds extends SideOdds {
  /** What each term adds to the side's strength, less the mean of the sides in the game. A point doubles its odds. */
  readonly terms: Readonly<Record<string, number>>;
}

export interface OddsQueries {
  /** A row for each side. Empty where no model applies, and `diagnostics` then says why if the rules hold one. */
  odds(): SideOdds[];
  /** The same, with the reasons. A side that is out has no terms, and nor has any once the match is decided. */
  explainOdds(): ExplainedOdds[];
}

export function edgesOf(sides: readonly Judged[]): (number[] | undefined)[] {
  const left = sides.map(({ strengths }) => strengths).filter((own) => own !== undefined);
  const means = left[0]?.map((_, term) =>
    left.reduce((mean, own) => mean + (own[term] ?? 0) / left.length, 0),
  );
  return sides.map(({ strengths }) => strengths?.map((strength, term) => strength - (means?.[term] ?? 0)));
}

export function oddsQueries(odds: Odds | undefined, { players }: MatchContext): OddsQueries {
  const rowOf = ({ seats, chance }: Judged) => ({ players: seats.map((seat) => players.idOf(seat)), chance });
  return {
    odds: () => odds?.now().map(rowOf) ?? [],
    explainOdds() {
      const sides = odds?.now() ?? [];
      const edges = edgesOf(sides);
      return sides.map((side, index) => ({
        ...rowOf(side),
        terms: Object.fromEntries(edges[index]?.map((edge, term) => [odds?.names[term] ?? "", edge]) ?? []),
      }));
    },
  };
}
