import type { LeadOutcome } from "../../model/outcomes.js";
import type { Seat } from "../../model/players.js";
import type { HistoryRecorder, MatchContext } from "../../pipeline/system.js";
import { type Placing, type Standing, standingsQueries, type TeamStanding } from "./queries.js";
import { type Basis, sum } from "./scorer.js";
import type { Standings } from "./standings.js";

/** One value for each entry of `t`, or `null` where there was none. */
export type Series = readonly (number | null)[];

export interface StandingsHistory {
  /** What the final score is made of. */
  readonly basis: Basis;
  readonly final: readonly Standing[];
  readonly teams: readonly TeamStanding[];
  readonly placings: readonly Placing[];
  readonly leadChanges: readonly Omit<LeadOutcome, "type">[];
  /** Evenly spaced, and then the match's end. However long the match, there are at most about a thousand. */
  readonly t: readonly number[];
  readonly scores: Readonly<Record<string, Series>>;
  /** By the name of each team of several players. */
  readonly teamScores: Readonly<Record<string, Series>>;
  /** By player, then by part. */
  readonly parts: Readonly<Record<string, Readonly<Record<string, Series>>>>;
}

export interface StandingsKeys {
  readonly standings: StandingsHistory;
}

interface StandingsSample {
  readonly t: number;
  readonly rows: ReturnType<Standings["explain"]>;
}

export function recordStandings(
  standings: Standings | undefined,
  context: MatchContext,
): HistoryRecorder<StandingsKeys> {
  const leadChanges: Omit<LeadOutcome, "type">[] = [];
  let samples: StandingsSample[] = [];
  let sampledRevision = Number.NaN;
  return {
    hear(outcome) {
      if (outcome.type !== "lead") return;
      const { type, ...change } = outcome;
      leadChanges.push(change);
    },
    sample(t) {
      const revision = standings?.revision ?? 0;
      const unchanged = revision === sampledRevision ? samples.at(-1)?.rows : undefined;
      samples.push({ t, rows: unchanged ?? standings?.explain(t) ?? [] });
      sampledRevision = revision;
    },
    thin() {
      samples = samples.filter((_, index) => index % 2 === 0);
    },
    history(end) {
      const queries = standingsQueries(standings, context);
      const all = [...samples.filter(({ t }) => t < end), { t: end, rows: standings?.explain(end) ?? [] }];
      const teams = queries.teams();
      const seriesOf = ({ players }: TeamStanding): Series => {
        const seats = new Set(players.map((id) => context.players.seatOf(id)));
        return all.map(({ rows }) => {
          const known = rows.filter(({ seat }) => seats.has(seat));
          return known.length === 0 ? null : sum(known.map(({ forTeam }) => forTeam));
        });
      };
      return {
        standings: {
          basis: standings?.basisAt(end) ?? { type: "rules" },
          final: queries.standings(),
          teams,
          placings: queries.placings(),
          leadChanges: [...leadChanges],
          ...toTimeline(all, context.players.seats),
          teamScores: Object.fromEntries(
            teams.filter(({ players }) => players.length > 1).map((team) => [team.team, seriesOf(team)]),
          ),
        },
      };
    },
  };
}

/** Turns samples of the table into a series for each player and for each part of its score. */
function toTimeline(
  samples: readonly StandingsSample[],
  seats: readonly Seat[],
): Pick<StandingsHistory, "t" | "scores" | "parts"> {
  const blank = () => new Array<number | null>(samples.length).fill(null);
  const series = seats.map(({ id, role }) =>
    role === "player" ? { id, scores: blank(), parts: new Map<string, (number | null)[]>() } : undefined,
  );
  // Samples with nothing new share their rows, and each such run is filled in at once.
  for (let from = 0, to = 0; from < samples.length; from = to) {
    const rows = samples[from]?.rows ?? [];
    while (samples[to]?.rows === rows) to++;
    for (const { seat, score, parts } of rows) {
      const own = series[seat];
      if (!own) continue;
      own.scores.fill(score, from, to);
      for (const name of Object.keys(parts)) {
        let part = own.parts.get(name);
        if (!part) own.parts.set(name, (part = blank()));
        part.fill(parts[name] ?? null, from, to);
      }
    }
  }
  const ranked = series.filter((own) => own !== undefined);
  return {
    t: samples.map(({ t }) => t),
    scores: Object.fromEntries(ranked.map(({ id, scores }) => [id, scores])),
    parts: Object.fromEntries(ranked.map(({ id, parts }) => [id, Object.fromEntries(parts)])),
  };
}
