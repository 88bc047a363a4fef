// The difference between two analyses, for people to read.
import type { Analysis } from "../analysis/analysis.js";
import type { AnalysisDiff, BattleOutline, ListDiff } from "./analysis-diff.js";
import { counted, formatNumber, printable } from "./text.js";
import { formatTable } from "./text-table.js";
import { clockOf, formatTime } from "../model/clock.js";
import type { Point } from "../model/geometry.js";

const MOST_ROWS = 10;

export function formatDiff(
  diff: AnalysisDiff,
  { match }: Analysis,
  names: readonly [string, string],
): string {
  const heading = `${printable(names[0])} -> ${printable(names[1])}\n`;
  if (diff.same) return `${heading}\nRanks, scores, battles, victories, militia and land are the same.\n`;

  const time = (t: number) => formatTime(t, clockOf(match));
  const nameOf = (id: string) => match.players.find((player) => player.id === id)?.name ?? id;
  const result = (winner: string | null) => (winner === null ? "drawn" : `won by ${nameOf(winner)}`);
  const place = ([x, y]: Point) => `at (${formatNumber(x, 0)}, ${formatNumber(y, 0)})`;
  const battle = ({ start, at, value, winner }: BattleOutline) => [
    time(start),
    place(at),
    `${formatNumber(value)} lost`,
    result(winner),
  ];
  const players = diff.players
    .filter(({ rank, victories }) => rank[0] !== null || rank[1] !== null || victories[0] + victories[1] > 0)
    .sort((a, b) => (a.rank[1] ?? Infinity) - (b.rank[1] ?? Infinity) || 0)
    .map(({ name, rank, score, battlesWon, victories, militia, land }) => [
      name,
      ...[rank, score, battlesWon, victories, militia, land].map(change),
    ]);
  const { shifted } = diff.victories;
  const { changedPlots, plotSize, widest } = diff.land;
  const before =
    widest && widest.plots !== changedPlots
      ? ` The maps were furthest apart at ${time(widest.t)}, by ${counted(widest.plots, "plot")}.`
      : "";
  return [
    heading,
    formatTable([["Player", "Rank", "Score", "Battles won", "Victories", "Militia", "Land"], ...players]),
    listing("Battles", diff.battles, ({ start }) => start, battle) +
      capped(
        diff.battles.otherWinner.map(([was, now]) => ["~", ...battle(now), `was ${result(was.winner)}`]),
      ),
    listing(
      "Victories",
      diff.victories,
      ({ t }) => t,
      ({ t, player, at }) => [time(t), place(at), nameOf(player)],
    ) +
      (shifted.length > 0
        ? `  ${counted(shifted.length, "other comes", "others come")} a little sooner or later.\n`
        : ""),
    changedPlots === null
      ? `Land: the plots differ in size (${change(plotSize)}), so their counts do not compare.\n`
      : `Land: ${counted(changedPlots, "plot ends", "plots end")} with another owner.${before}\n`,
  ].join("\n");
}

function change([before, after]: readonly [number | null, number | null]): string {
  const text = (value: number | null) => (value === null ? "-" : formatNumber(value));
  return before === after ? text(before) : `${text(before)} -> ${text(after)}`;
}

function listing<T>(
  title: string,
  list: ListDiff<T>,
  tickOf: (item: T) => number,
  describe: (item: T) => string[],
): string {
  const { count, removed, added } = list;
  const rows = [
    ...removed.map((item) => ({ mark: "-", item })),
    ...added.map((item) => ({ mark: "+", item })),
  ]
    .sort((a, b) => tickOf(a.item) - tickOf(b.item))
    .map(({ mark, item }) => [mark, ...describe(item)]);
  const detail =
    rows.length > 0 ? ` (${formatNumber(removed.length)} gone, ${formatNumber(added.length)} new)` : "";
  return `${title}: ${change(count)}${detail}\n${capped(rows)}`;
}

function capped(rows: readonly string[][]): string {
  const more = rows.length - MOST_ROWS;
  return (
    formatTable(rows.slice(0, MOST_ROWS)) +
    (more > 0 ? `  and ${formatNumber(more)} more; --json has all\n` : "")
  );
}
