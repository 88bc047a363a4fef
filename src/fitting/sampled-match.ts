// What `fit` keeps of a match: the terms at each tenth of it, whatever its length. The engine works them out, with
// the code that will later judge a live match. So each match counts alike, and a model is calibrated for a moment
// picked from a match picked at random.
import type { Analysis } from "../analysis/analysis.js";
import { timeAt } from "../model/clock.js";
import type { Seat } from "../model/players.js";
import type { Settings } from "../model/shape.js";
import type { HistoryRecorder, MatchContext, SystemContext } from "../pipeline/system.js";
import { lineupOf, sidesOf } from "../systems/odds/model.js";
import { oddsSystem } from "../systems/odds/system.js";
import type { OddsRules } from "../systems/odds/settings.js";
import { MOMENTS, Terms } from "../systems/odds/terms.js";
import { sum } from "../systems/standings/scorer.js";
import { type Recording, recordingOf } from "../tournament/copies.js";
import type { Identity } from "../tournament/identity.js";
import { RULED, rulesBehind } from "./model-file.js";

/** A match at one time, with the sides that were still in it. */
export interface Position {
  /** How much of the match had been played. */
  readonly percent: number;
  /** In seconds or turns. */
  readonly time: number;
  readonly lineup: string;
  /** The side that went on to win is side 0. */
  readonly players: readonly { readonly side: number; readonly faction: string }[];
  /** By player, then by term. */
  readonly values: Float64Array;
  /** Likewise, a hundredth of the match earlier; or the same, if there was a battle since. */
  readonly before: Float64Array;
  /** By side. */
  readonly scores: readonly number[];
}

export interface SampledMatch extends Recording {
  readonly ok: true;
  readonly file: string;
  readonly game: string | null;
  readonly clock: "ticks" | "turns";
  /** In seconds or turns, as is `beganAt`, when every player had given the statistics. */
  readonly length: number;
  readonly beganAt: number;
  readonly positions: readonly Position[];
  /** Why there is no position, if there is none. */
  readonly flaw: string;
  /** Why a term had no answer, for each position that was passed over for it. */
  readonly faults: readonly string[];
  /** What each player of each position had supplied, with the counts of its moments. */
  readonly supplied: readonly ReadonlyMap<string, number>[];
  /** Whether the game recorded its borders, so that they are more than a model's guess. */
  readonly countsLand: boolean;
  /** The statistics that the terms read and the engine kept by its rules, and those rules. */
  readonly ruled: readonly string[];
  readonly rules: Settings;
}

/** The engine words a fault for the author of a rule file. */
const FAULT = /^odds\.model\.terms\.(.*)\.formula (.*? at column \d+).*/s;
const PERCENTS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

interface Sample {
  readonly t: number;
  readonly time: number;
  readonly seats: readonly Seat[];
  readonly sides: readonly (readonly number[])[];
  readonly values: readonly (readonly number[] | undefined)[];
  readonly supplied: readonly (ReadonlyMap<string, number> | undefined)[];
  readonly lack: string | undefined;
  readonly fault: string | undefined;
}

/** What `termsSystem` puts in `analysis.odds`. */
interface Samples extends Pick<SampledMatch, "beganAt" | "length" | "ruled" | "rules"> {
  readonly samples: readonly Sample[];
}

/** Runs in place of the odds system. It gives no chances, and records the values of the model's terms. */
export const termsSystem = {
  ...oddsSystem,
  create: (context: SystemContext, { model }: OddsRules) => (model ? new Terms(context, model) : undefined),
  queries: () => ({}),
  recorder: recordTerms,
};

function recordTerms(
  terms: Terms,
  { players, clock, rules }: MatchContext,
): HistoryRecorder<{ odds: Samples }> {
  let samples: Sample[] = [];
  let revision = Number.NaN;
  let supplied: (ReadonlyMap<string, number> | undefined)[] = [];
  function supply(player: string, valuesOf: (before?: ReadonlyMap<string, number>) => [string, number][]) {
    const seat = players.seatOf(player);
    supplied = supplied.slice();
    supplied[seat] = new Map([...(supplied[seat] ?? []), ...valuesOf(supplied[seat])]);
  }
  return {
    event(event) {
      if (event.type === "stats") supply(event.player, () => Object.entries(event.values));
      else if (event.type === "moment" && event.player !== undefined) {
        const name = MOMENTS + event.moment;
        supply(event.player, (before) => [[name, (before?.get(name) ?? 0) + 1]]);
      }
    },
    sample(t) {
      const unchanged = revision === terms.revision ? samples.at(-1) : undefined;
      const now = unchanged ?? {
        time: terms.time,
        seats: [...players.seats],
        sides: sidesOf(players),
        values: terms.values(),
        lack: terms.lack(),
        fault: terms.fault()?.message.replace(FAULT, 'the term "$1" $2'),
      };
      samples.push({ ...now, t, supplied });
      revision = terms.revision;
    },
    thin: () => (samples = samples.filter((_, index) => index % 2 === 0)),
    history(end) {
      const isKept = (name: string) =>
        players.seats.some(({ role }, seat) => role === "player" && !supplied[seat]?.has(name));
      const ruled = RULED.filter((name) => terms.reads(name) && isKept(name));
      const length = timeAt(end, clock) - timeAt(clock.start, clock);
      return {
        odds: { samples, beganAt: terms.beganAt ?? 0, length, ruled, rules: rulesBehind(ruled, rules) },
      };
    },
  };
}

export const SAMPLED_KEYS = ["standings", "territory", "battles", "odds"] as const;

/** `analysis` is of an engine that runs `termsSystem`. */
export function sampleMatch(file: string, analysis: Analysis, identity: Identity): SampledMatch {
  const { match, standings, territory, battles } = analysis;
  const { samples, ...recorded } = analysis.odds as unknown as Samples;
  const scores = new Map(Object.entries(standings.scores));
  const positions: Position[] = [];
  const supplied: ReadonlyMap<string, number>[] = [];
  const hasWon = (side: readonly number[]) => side.some((seat) => match.players[seat]?.result === "win");
  const hundredth = (match.end - match.start) / 100;
  const indexAt = (until: number) => samples.filter(({ t }) => t <= until && t < match.end).length - 1;
  const faults: string[] = [];
  let flaw = "";
  for (const percent of PERCENTS) {
    const index = indexAt(match.start + percent * hundredth);
    const sample = samples[index];
    const left = (sample?.sides ?? [])
      .map((side) => ({ won: hasWon(side), seats: side.filter((seat) => sample?.values[seat]) }))
      .filter(({ seats }) => seats.length > 0)
      .sort((a, b) => Number(b.won) - Number(a.won));
    if (!sample) flaw = "no time passes in it";
    else if (left.length < 2) flaw = "it has fewer than two sides";
    else if (!left[0]?.won) flaw = "it names no winner";
    else if (left[1]?.won) flaw = "more than one side won";
    else if (sample.lack) flaw = sample.lack;
    else if (sample.fault) faults.push((flaw = sample.fault));
    else {
      const seats = left.flatMap((side) => side.seats);
      const scoreOf = (seat: number) => scores.get(match.players[seat]?.id ?? "")?.[index] ?? 0;
      const before = samples[indexAt(sample.t - hundredth)] ?? sample;
      const isCalm = !battles.some(({ start, end }) => start <= sample.t && end + hundredth >= before.t);
      supplied.push(...seats.map((seat) => sample.supplied[seat] ?? new Map<string, number>()));
      positions.push({
        percent,
        time: sample.time,
        lineup: lineupOf(sample.sides),
        players: left.flatMap((own, side) =>
          own.seats.map((seat) => ({ side, faction: sample.seats[seat]?.faction ?? "" })),
        ),
        values: Float64Array.from(seats.flatMap((seat) => sample.values[seat] ?? [])),
        before: valuesBefore(seats, isCalm ? before : sample, sample, hundredth),
        scores: left.map((side) => sum(side.seats.map(scoreOf))),
      });
    }
  }
  const { game, clock } = match;
  const countsLand = territory.source === "recorded";
  const recording = recordingOf({ ...match, ...identity });
  return {
    ok: true,
    file,
    ...recording,
    game,
    clock,
    ...recorded,
    positions,
    flaw,
    faults,
    supplied,
    countsLand,
  };
}

/** Samples may be further apart than `ticks`. Random changes add up by their squares, and are scaled back so. */
function valuesBefore(seats: readonly number[], before: Sample, now: Sample, ticks: number): Float64Array {
  const share = before === now || before.lack || before.fault ? 0 : Math.sqrt(ticks / (now.t - before.t));
  return Float64Array.from(
    seats.flatMap((seat) =>
      (now.values[seat] ?? []).map(
        (value, term) => value + share * ((before.values[seat]?.[term] ?? value) - value),
      ),
    ),
  );
}
