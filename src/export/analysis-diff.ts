// What changes in one match when it is analysed under other rules. Every pair is [first, second].
import type { Analysis, Territory } from "../analysis/analysis.js";
import { groupBy } from "../model/group-by.js";
import type { Battle, Victory } from "../model/outcomes.js";
import { NOBODY } from "../model/players.js";
import { battlesWon, cellsWon, militiaDrafted, plotsHeld } from "../analysis/tallies.js";

type Pair<T> = readonly [T, T];

export interface PlayerDiff {
  readonly player: string;
  readonly name: string;
  /** `null` where the player is not ranked. */
  readonly rank: Pair<number | null>;
  readonly score: Pair<number | null>;
  readonly battlesWon: Pair<number>;
  readonly victories: Pair<number>;
  readonly militia: Pair<number>;
  /** Plots held at the end. */
  readonly land: Pair<number>;
}

export interface ListDiff<T> {
  readonly count: Pair<number>;
  /** Only in the first. */
  readonly removed: readonly T[];
  /** Only in the second. */
  readonly added: readonly T[];
}

export type BattleOutline = Pick<Battle, "start" | "end" | "at" | "value" | "winner">;

export interface AnalysisDiff {
  /** Whether nothing that is compared here differs. Shots and highlights are not compared. */
  readonly same: boolean;
  /** In the order of the match's players. */
  readonly players: readonly PlayerDiff[];
  /** A battle is the same one if it has the same span, place and losses. */
  readonly battles: ListDiff<BattleOutline> & { readonly otherWinner: readonly Pair<BattleOutline>[] };
  /** One that only comes a little sooner or later is `shifted`, and neither removed nor added. */
  readonly victories: ListDiff<Victory> & { readonly shifted: readonly Pair<Victory>[] };
  readonly land: {
    readonly plotSize: Pair<number>;
    /** How many plots end with another owner, or `null` if the plots differ in size. */
    readonly changedPlots: number | null;
    /** When the most plots had another owner, since a conquest can end the same way by another road. */
    readonly widest: LandGap | null;
  };
}

export interface LandGap {
  readonly t: number;
  readonly plots: number;
}

const SHIFT_SECONDS = 5;

export function diffAnalyses(first: Analysis, second: Analysis): AnalysisDiff {
  const both = <T>(read: (analysis: Analysis) => T): Pair<T> => [read(first), read(second)];
  const players = first.match.players.map(({ id, name }): PlayerDiff => {
    const standing = ({ standings }: Analysis) => standings.final.find(({ player }) => player === id);
    return {
      player: id,
      name,
      rank: both((analysis) => standing(analysis)?.rank ?? null),
      score: both((analysis) => standing(analysis)?.score ?? null),
      battlesWon: both((analysis) => battlesWon(analysis, id)),
      victories: both((analysis) => cellsWon(analysis, id)),
      militia: both((analysis) => militiaDrafted(analysis, id)),
      land: both((analysis) => plotsHeld(analysis, id)),
    };
  });
  const { kept, ...battles } = diffLists(
    both(({ battles }) =>
      battles.map(({ start, end, at, value, winner }) => ({ start, end, at, value, winner })),
    ),
    ({ start, end, at, value }) => [start, end, at, value],
  );
  const otherWinner = kept.filter(([before, after]) => before.winner !== after.winner);
  const { clock, ticksPerSecond } = first.match;
  const victories = diffVictories(
    both((analysis) => analysis.victories),
    clock === "turns" ? 1 : SHIFT_SECONDS * ticksPerSecond,
  );
  const { removed, added, shifted } = victories;
  const land = compareLand(first.territory, second.territory);
  const lists = [battles.removed, battles.added, otherWinner, removed, added, shifted];
  const pairs = players.flatMap(({ rank, score, militia, land }) => [rank, score, militia, land]);
  const same = lists.every(({ length }) => length === 0) && !land.widest && pairs.every(([a, b]) => a === b);
  return {
    same,
    players,
    battles: { ...battles, otherWinner },
    victories,
    land: { plotSize: both(({ territory }) => territory.plotSize), ...land },
  };
}

function diffLists<T>([first, second]: Pair<readonly T[]>, identify: (item: T) => unknown) {
  const unmatched = new Map(first.map((item) => [JSON.stringify(identify(item)), item]));
  const kept: Pair<T>[] = [];
  const added = second.filter((item) => {
    const identity = JSON.stringify(identify(item));
    const twin = unmatched.get(identity);
    if (twin !== undefined) kept.push([twin, item]);
    return !unmatched.delete(identity);
  });
  return { count: [first.length, second.length] as const, removed: [...unmatched.values()], added, kept };
}

function diffVictories(lists: Pair<readonly Victory[]>, reachTicks: number): AnalysisDiff["victories"] {
  const cellOf = ({ player, at, radius }: Victory) => JSON.stringify([player, at, radius]);
  const { count, removed, added } = diffLists(lists, (victory) => [victory.t, cellOf(victory)]);
  // Latest first, so that each cell's earliest victory that is still unpaired is at the end.
  const waiting = groupBy([...removed].reverse(), cellOf);
  const shifted: Pair<Victory>[] = [];
  for (const victory of added) {
    const candidates = waiting.get(cellOf(victory)) ?? [];
    while ((candidates.at(-1)?.t ?? Infinity) < victory.t - reachTicks) candidates.pop();
    const twin = (candidates.at(-1)?.t ?? Infinity) <= victory.t + reachTicks ? candidates.pop() : undefined;
    if (twin) shifted.push([twin, victory]);
  }
  const paired = new Set(shifted.flat());
  const isAlone = (victory: Victory) => !paired.has(victory);
  return { count, removed: removed.filter(isAlone), added: added.filter(isAlone), shifted };
}

function compareLand(first: Territory, second: Territory): Omit<AnalysisDiff["land"], "plotSize"> {
  if (first.plotSize !== second.plotSize && first.frames.length > 0 && second.frames.length > 0)
    return { changedPlots: null, widest: null };
  const maps = [new Map<number, number>(), new Map<number, number>()] as const;
  const frames = [
    ...first.frames.map((frame) => ({ ...frame, map: maps[0] })),
    ...second.frames.map((frame) => ({ ...frame, map: maps[1] })),
  ].sort((a, b) => a.t - b.t);
  const differing = new Set<number>();
  let widest: LandGap | null = null;
  for (const [index, { t, plots, owners, map }] of frames.entries()) {
    plots.forEach((plot, at) => {
      map.set(plot, owners[at] ?? NOBODY);
      if ((maps[0].get(plot) ?? NOBODY) === (maps[1].get(plot) ?? NOBODY)) differing.delete(plot);
      else differing.add(plot);
    });
    if (frames[index + 1]?.t !== t && differing.size > (widest?.plots ?? 0))
      widest = { t, plots: differing.size };
  }
  return { changedPlots: differing.size, widest };
}
