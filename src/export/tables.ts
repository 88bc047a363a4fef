// An analysis as tables for a spreadsheet. The first row of each names its columns.
import type { Analysis } from "../analysis/match-history.js";
import type { Cell } from "./csv.js";
import { nameOf, timeOf } from "./sentences.js";

export const TABLES = [
  "standings",
  "timeline",
  "battles",
  "losses",
  "victories",
  "shots",
  "highlights",
] as const;
export type TableName = (typeof TABLES)[number];

const BUILDERS: Record<TableName, (analysis: Analysis) => Cell[][]> = {
  standings({ match, standings: { final, placings } }) {
    const parts = [...new Set(final.flatMap((row) => Object.keys(row.parts)))];
    const hasWinNow = final.some(({ winNow }) => winNow !== undefined);
    const head = [
      "rank",
      "player",
      "name",
      "team",
      "result",
      "place",
      "eliminatedAt",
      "score",
      ...(hasWinNow ? ["winNow"] : []),
    ];
    const rows = final.map((row) => {
      const player = match.players.find(({ id }) => id === row.player);
      const placing = placings.find((entry) => entry.player === row.player);
      const own = new Map(Object.entries(row.parts));
      const figures = [row.score, ...(hasWinNow ? [row.winNow] : []), ...parts.map((name) => own.get(name))];
      return [
        row.rank,
        row.player,
        player?.name,
        player?.team,
        player?.result,
        placing?.place,
        placing?.eliminatedAt,
        ...figures,
      ];
    });
    return [[...head, ...parts], ...rows];
  },

  timeline({ match, standings: { t, scores } }) {
    const players = match.players.filter(({ id }) => Object.hasOwn(scores, id));
    const rows = t.map((tick, index) => [
      tick,
      timeOf(match, tick),
      ...players.map(({ id }) => scores[id]?.[index]),
    ]);
    return [["t", "time", ...players.map(({ name }) => name)], ...rows];
  },

  battles({ match, battles }) {
    const rows = battles.map(({ id, start, end, at, radius, sides, winner, value, losses }) => {
      const versus = sides
        .map((side) => side.map((player) => nameOf(match, player)).join(" + "))
        .join(" vs ");
      const units = Object.values(losses).reduce((sum, lost) => sum + lost.units, 0);
      return [
        id,
        start,
        end,
        timeOf(match, start),
        ...at,
        radius,
        versus,
        winner,
        winner === null ? null : nameOf(match, winner),
        units,
        value,
      ];
    });
    return [
      [
        "battle",
        "start",
        "end",
        "time",
        "x",
        "y",
        "radius",
        "sides",
        "winner",
        "winnerName",
        "units",
        "value",
      ],
      ...rows,
    ];
  },

  losses({ match, battles }) {
    const rows = battles.flatMap(({ id, losses }) =>
      Object.entries(losses).flatMap(([player, { types, ...untyped }]) => {
        const typed = Object.entries(types);
        const rest = typed.reduce(
          (left, [, { units, value }]) => ({ units: left.units - units, value: left.value - value }),
          untyped,
        );
        const all = rest.units > 0 || typed.length === 0 ? [...typed, ["", rest] as const] : typed;
        return all.map(([type, { units, value }]) => [id, player, nameOf(match, player), type, units, value]);
      }),
    );
    return [["battle", "player", "name", "unitType", "units", "value"], ...rows];
  },

  victories({ match, victories }) {
    const rows = victories.map(({ t, player, at, radius, units }) => [
      t,
      timeOf(match, t),
      player,
      nameOf(match, player),
      ...at,
      radius,
      units.length,
    ]);
    return [["t", "time", "player", "name", "x", "y", "radius", "unitsRewarded"], ...rows];
  },

  shots: (analysis) => captioned(analysis, analysis.shots),
  highlights: (analysis) => captioned(analysis, analysis.highlights),
};

function captioned(
  { match }: Analysis,
  spans: readonly { start: number; end: number; caption: string }[],
): Cell[][] {
  return [
    ["start", "end", "time", "caption"],
    ...spans.map(({ start, end, caption }) => [start, end, timeOf(match, start), caption]),
  ];
}

export function tableOf(analysis: Analysis, name: TableName): Cell[][] {
  return BUILDERS[name](analysis);
}
