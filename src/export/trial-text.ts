// What `warscore try` prints. Several sets of rules are lettered, and stand side by side.
import { spelt } from "../model/spelling.js";
import type { InfluenceRules } from "../systems/influence/settings.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import type { InfluenceAnswer, Moves, Raid } from "../trying/try-influence.js";
import { type Fight, OTHER_FACTIONS, type VictoryAnswer } from "../trying/try-victory.js";
import { formatNumber, printableLines } from "./text.js";
import { formatTable } from "./text-table.js";
import {
  fightInWords,
  influenceFigures,
  influenceNotes,
  raidInWords,
  victoryFigures,
  victoryNotes,
} from "./trial-figures.js";

export interface Tried<Rules, Answer> {
  /** Of the layers, lowest first. */
  readonly names: readonly string[];
  readonly rules: Rules;
  readonly answer: Answer;
}

type Column = Pick<Tried<unknown, unknown>, "names">;

const letterOf = (column: number) => String.fromCharCode(65 + column);

export function formatVictoryTrials(
  tried: readonly Tried<VictoryCellRules, VictoryAnswer>[],
  fight: Fight,
): string {
  const columns = tried.map(({ answer }) => victoryFigures(answer, fight));
  // A faction may be spelt in one case here and in another there. Rules that lack it give it the common settings.
  const names = columns
    .flatMap((rows) => [...rows.keys()])
    .filter((name, at, all) => all.findIndex((other) => spelt(other, [name])) === at)
    .sort((a, b) => Number(a === OTHER_FACTIONS) - Number(b === OTHER_FACTIONS));
  const headings = [...(columns[0]?.values().next().value?.keys() ?? [])];
  const columnsOf = (name: string) =>
    columns.map((rows, at) =>
      spelt(name, tried[at]?.answer.nonParticipants ?? [])
        ? undefined
        : rows.get(spelt(name, rows.keys()) ?? OTHER_FACTIONS),
    );
  const rowOf = (name: string) => [
    name,
    ...headings.flatMap((heading) => columnsOf(name).map((figures) => figures?.get(heading) ?? "-")),
  ];
  const head = headings.flatMap((heading) =>
    tried.map((_, at) => (tried.length > 1 ? `${heading} ${letterOf(at)}` : heading)),
  );
  return [
    formatNames(tried),
    `${fightInWords(fight)}:\n${formatTable([["Faction", ...head], ...names.map(rowOf)])}`,
    formatNotes(tried.map(({ rules, answer }) => victoryNotes(rules, answer, fight))),
  ].join("\n");
}

export function formatInfluenceTrials(
  tried: readonly Tried<InfluenceRules, InfluenceAnswer>[],
  raid: Raid,
): string {
  const columns = tried.map(({ answer }) => influenceFigures(answer));
  const rows = [...(columns[0]?.keys() ?? [])].map((name) => [
    name,
    ...columns.map((figures) => figures.get(name) ?? ""),
  ]);
  const head = tried.length > 1 ? [["", ...tried.map((_, at) => letterOf(at))]] : [];
  const maps = tried.flatMap(({ answer: { moves } }, at) =>
    moves.field.total === 0
      ? []
      : `What one kill moves on each plot${tried.length > 1 ? ` under ${letterOf(at)}` : ""}, with (the killer's) and [the victim's]:\n${formatMoves(moves.field)}`,
  );
  return [
    formatNames(tried),
    `${printableLines(raidInWords(raid))}${formatTable([...head, ...rows])}`,
    ...maps,
    formatNotes(tried.map(({ rules, answer }) => influenceNotes(rules, answer, raid))),
  ]
    .filter(Boolean)
    .join("\n");
}

function formatNames(columns: readonly Column[]): string {
  return printableLines(
    columns.map(({ names }, at) => `${columns.length > 1 ? letterOf(at) : "Rules"}: ${names.join(" + ")}`),
  );
}

/** One that holds for only some columns names them. */
function formatNotes(byColumn: readonly (readonly string[])[]): string {
  return printableLines(
    [...new Set(byColumn.flat())].map((note) => {
      const letters = byColumn.flatMap((notes, at) => (notes.includes(note) ? letterOf(at) : []));
      return letters.length === byColumn.length ? note : `${letters.join(", ")}: ${note}`;
    }),
  );
}

function formatMoves({ plots }: Moves): string {
  const moved = new Map(plots.map((plot) => [plot.at.join(), formatNumber(plot.moved)]));
  const width = Math.max(...[...moved.values()].map(({ length }) => length));
  function spanOf(axis: 0 | 1): number[] {
    const all = [0, axis - 1, ...plots.map(({ at }) => at[axis])];
    const least = Math.min(...all);
    return Array.from({ length: Math.max(...all) - least + 1 }, (_, step) => least + step);
  }
  function cellOf(x: number, y: number): string {
    const [open, close] = y !== 0 ? "  " : x === 0 ? "[]" : x === -1 ? "()" : "  ";
    return `${open}${moved.get([x, y].join()) ?? "."}${close}`.padStart(width + 3);
  }
  const columns = spanOf(0);
  return printableLines(
    spanOf(1).map((y) =>
      columns
        .map((x) => cellOf(x, y))
        .join("")
        .trimEnd(),
    ),
  );
}
