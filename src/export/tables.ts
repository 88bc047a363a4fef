// An analysis as tables for a spreadsheet. The first row of each names its columns.
import type { Analysis, MatchSummary, Series } from "../analysis/analysis.js";
import { captionsOf, claimOfSwing, nameOf, narratorFor } from "../analysis/narrate.js";
import { figureOf, netGain, unitsLost } from "../analysis/tallies.js";
import { clockOf, formatUndatedTime, yearAt } from "../model/clock.js";
import { numberNamesakes } from "../model/namesakes.js";
import { swingCause } from "../narration/reports.js";
import type { Cell } from "./csv.js";

export const TABLES = [
  "standings",
  "timeline",
  "battles",
  "losses",
  "victories",
  "shots",
  "highlights",
  "wars",
  "odds",
  "swings",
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
    return [headingsOf(head, parts, "part"), ...rows];
  },

  timeline: ({ match, standings: { t, scores } }) => overTime(match, t, scores),
  odds: ({ match, odds: { t, chances } }) => overTime(match, t, chances),

  swings(analysis) {
    const { match, odds } = analysis;
    const rows = odds.swings.map((swing) => {
      const { start, end, player, from, to, battle } = swing;
      const cause = swingCause(narratorFor(match).words, claimOfSwing(analysis, swing));
      return [start, end, timeCell(match, start), player, nameOf(match, player), from, to, battle, cause];
    });
    return [["start", "end", "time", "player", "name", "from", "to", "battle", "cause"], ...rows];
  },

  battles({ match, battles }) {
    const { words } = narratorFor(match);
    const rows = battles.map((battle) => {
      const { id, start, end, at, radius, sides, winner, value } = battle;
      return [
        id,
        start,
        end,
        timeCell(match, start),
        ...at,
        radius,
        words.versus(sides),
        winner,
        winner === null ? null : nameOf(match, winner),
        unitsLost(battle),
        value,
        netGain(battle),
        words.placeOf({ place: battle.landmark, players: [] }).where,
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
        "gained",
        "place",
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
      timeCell(match, t),
      player,
      nameOf(match, player),
      ...at,
      radius,
      units.length,
    ]);
    return [["t", "time", "player", "name", "x", "y", "radius", "unitsRewarded"], ...rows];
  },

  wars({ match, wars, territory }) {
    const rows = wars.map(({ start, end, players, gained, losses, winner }) => [
      start,
      end,
      timeCell(match, start),
      ...players.flatMap((id) => [id, nameOf(match, id), figureOf(gained, id), figureOf(losses, id)]),
      winner,
      winner === null ? null : nameOf(match, winner),
      territory.source,
    ]);
    const sides = ["A", "B"].flatMap((side) =>
      ["player", "name", "gained", "lost"].map((title) => title + side),
    );
    return [["start", "end", "time", ...sides, "winner", "winnerName", "ground"], ...rows];
  },

  shots: ({ match, shots }) => captioned(match, shots, (shot) => captionsOf(shot).join(" | ")),
  highlights: ({ match, highlights }) => captioned(match, highlights, ({ caption }) => caption),
};

function overTime(
  match: MatchSummary,
  t: readonly number[],
  series: Readonly<Record<string, Series>>,
): Cell[][] {
  const players = match.players.filter(({ id }) => Object.hasOwn(series, id));
  const rows = t.map((tick, index) => [
    tick,
    timeCell(match, tick),
    ...players.map(({ id }) => series[id]?.[index]),
  ]);
  return [
    headingsOf(
      ["t", "time"],
      players.map(({ name }) => name),
      "player",
    ),
    ...rows,
  ];
}

/** A program finds a column by its heading, so a player or a part that is named as a fixed column says what it is. */
function headingsOf(fixed: readonly string[], names: readonly string[], kind: string): string[] {
  const taken = new Set([...fixed, ...Object.values(YEAR_COLUMNS).map(({ title }) => title)]);
  return [...fixed, ...numberNamesakes(names.map((name) => (taken.has(name) ? `${name} (${kind})` : name)))];
}

function captioned<Span extends { readonly start: number; readonly end: number }>(
  match: MatchSummary,
  spans: readonly Span[],
  captionOf: (span: Span) => string,
): Cell[][] {
  return [
    ["start", "end", "time", "caption"],
    ...spans.map((span) => [span.start, span.end, timeCell(match, span.start), captionOf(span)]),
  ];
}

function timeCell(match: MatchSummary, t: number): string {
  return formatUndatedTime(t, clockOf(match));
}

/** With a calendar, a table gains a last column: the year of the tick that is in another. */
const YEAR_COLUMNS: Partial<Record<TableName, { readonly title: string; readonly of: string }>> = {
  standings: { title: "eliminatedYear", of: "eliminatedAt" },
  timeline: { title: "year", of: "t" },
  battles: { title: "year", of: "start" },
  victories: { title: "year", of: "t" },
  shots: { title: "year", of: "start" },
  highlights: { title: "year", of: "start" },
  wars: { title: "year", of: "start" },
  odds: { title: "year", of: "t" },
  swings: { title: "year", of: "start" },
};

export function tableOf(analysis: Analysis, name: TableName): Cell[][] {
  const table = BUILDERS[name](analysis);
  const clock = clockOf(analysis.match);
  const years = YEAR_COLUMNS[name];
  if (!clock.calendar || !years) return table;
  const [head = [], ...rows] = table;
  const column = head.indexOf(years.of);
  const yearOf = (t: Cell) => (typeof t === "number" ? yearAt(t, clock) : null);
  return [[...head, years.title], ...rows.map((row) => [...row, yearOf(row[column])])];
}
