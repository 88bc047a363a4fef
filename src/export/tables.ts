// An analysis as tables for a spreadsheet. The first row of each names its columns.
import type { Analysis, MatchSummary, Series } from "../analysis/analysis.js";
import { captionsOf, claimOfSwing, nameOf, narratorFor } from "../analysis/narrate.js";
import { figureOf, netGain, unitsLost } from "../analysis/tallies.js";
import { clockOf, formatUndatedTime, yearAt } from "../model/clock.js";
import type { Point } from "../model/geometry.js";
import { numberNamesakes } from "../model/namesakes.js";
import { own } from "../model/shape.js";
import { swingCause } from "../narration/reports.js";
import type { Standing } from "../systems/standings/queries.js";
import type { War } from "../systems/wars/wars.js";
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

/** Each column's heading, and how a row gives its cell. */
type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

const cellsOf = <Row>(row: Row, columns: Columns<Row>) => Object.values(columns).map((cellOf) => cellOf(row));

function tabulate<Row>(rows: readonly Row[], columns: Columns<NoInfer<Row>>): Cell[][] {
  return [Object.keys(columns), ...rows.map((row) => cellsOf(row, columns))];
}

const spanColumns = (match: MatchSummary): Columns<{ start: number; end: number }> => ({
  start: ({ start }) => start,
  end: ({ end }) => end,
  time: ({ start }) => timeCell(match, start),
});
const winnerColumns = (match: MatchSummary): Columns<{ winner: string | null }> => ({
  winner: ({ winner }) => winner,
  winnerName: ({ winner }) => (winner === null ? null : nameOf(match, winner)),
});
const CIRCLE_COLUMNS: Columns<{ at: Point; radius: number }> = {
  x: ({ at }) => at[0],
  y: ({ at }) => at[1],
  radius: ({ radius }) => radius,
};

const BUILDERS: Record<TableName, (analysis: Analysis) => Cell[][]> = {
  standings({ match, standings: { final, placings } }) {
    const parts = [...new Set(final.flatMap((row) => Object.keys(row.parts)))];
    const playerOf = ({ player }: Standing) => match.players.find(({ id }) => id === player);
    const placingOf = ({ player }: Standing) => placings.find((placing) => placing.player === player);
    const columns: Columns<Standing> = {
      rank: ({ rank }) => rank,
      player: ({ player }) => player,
      name: (row) => playerOf(row)?.name,
      team: (row) => playerOf(row)?.team,
      result: (row) => playerOf(row)?.result,
      place: (row) => placingOf(row)?.place,
      eliminatedAt: (row) => placingOf(row)?.eliminatedAt,
      score: ({ score }) => score,
      ...(final.some(({ winNow }) => winNow !== undefined) && { winNow: ({ winNow }) => winNow }),
    };
    // After the parts, so that those keep their places.
    const manner: Columns<Standing> = match.players.some((one) => one.resigned ?? one.eliminatedBy)
      ? {
          resigned: (row) => (playerOf(row)?.resigned ? 1 : 0),
          eliminatedBy: (row) => playerOf(row)?.eliminatedBy,
        }
      : {};
    const rows = final.map((row) => [
      ...cellsOf(row, columns),
      ...parts.map((name) => own(row.parts, name)),
      ...cellsOf(row, manner),
    ]);
    return [[...headingsOf(Object.keys(columns), parts, "part"), ...Object.keys(manner)], ...rows];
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
    return tabulate(battles, {
      battle: ({ id }) => id,
      ...spanColumns(match),
      ...CIRCLE_COLUMNS,
      sides: ({ sides }) => words.versus(sides),
      ...winnerColumns(match),
      units: unitsLost,
      value: ({ value }) => value,
      gained: netGain,
      place: ({ landmark }) => words.placeOf({ place: landmark, players: [] }).where,
    });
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

  victories: ({ match, victories }) =>
    tabulate(victories, {
      t: ({ t }) => t,
      time: ({ t }) => timeCell(match, t),
      player: ({ player }) => player,
      name: ({ player }) => nameOf(match, player),
      ...CIRCLE_COLUMNS,
      unitsRewarded: ({ units }) => units.length,
    }),

  wars({ match, wars, territory }) {
    const sideColumns = (letter: string, side: 0 | 1): Columns<War> => ({
      [`player${letter}`]: ({ players }) => players[side],
      [`name${letter}`]: ({ players }) => nameOf(match, players[side]),
      [`gained${letter}`]: ({ players, gained }) => figureOf(gained, players[side]),
      [`lost${letter}`]: ({ players, losses }) => figureOf(losses, players[side]),
    });
    return tabulate(wars, {
      ...spanColumns(match),
      ...sideColumns("A", 0),
      ...sideColumns("B", 1),
      ...winnerColumns(match),
      ground: () => territory.source,
    });
  },

  shots: ({ match, shots }) =>
    tabulate(shots, { ...spanColumns(match), caption: (shot) => captionsOf(shot).join(" | ") }),
  highlights: ({ match, highlights }) =>
    tabulate(highlights, { ...spanColumns(match), caption: ({ caption }) => caption }),
};

function overTime(
  match: MatchSummary,
  t: readonly number[],
  series: Readonly<Record<string, Series>>,
): Cell[][] {
  const players = match.players.filter(({ id }) => Object.hasOwn(series, id));
  const names = players.map(({ name }) => name);
  const valuesAt = (index: number) => players.map(({ id }) => series[id]?.[index]);
  const rows = t.map((tick, index) => [tick, timeCell(match, tick), ...valuesAt(index)]);
  return [headingsOf(["t", "time"], names, "player"), ...rows];
}

/** A program finds a column by its heading, so a player or a part that is named as a fixed column says what it is. */
function headingsOf(fixed: readonly string[], names: readonly string[], kind: string): string[] {
  const taken = new Set([...fixed, "year", "eliminatedYear", "resigned", "eliminatedBy"]);
  return [...fixed, ...numberNamesakes(names.map((name) => (taken.has(name) ? `${name} (${kind})` : name)))];
}

function timeCell(match: MatchSummary, t: number): string {
  return formatUndatedTime(t, clockOf(match));
}

/** With a calendar, a table gains a last column: the year of its first column of ticks. */
export function tableOf(analysis: Analysis, name: TableName): Cell[][] {
  const [head = [], ...rows] = BUILDERS[name](analysis);
  const clock = clockOf(analysis.match);
  const column = head.findIndex(
    (heading) => heading === "t" || heading === "start" || heading === "eliminatedAt",
  );
  if (!clock.calendar || column < 0) return [head, ...rows];
  const heading = name === "standings" ? "eliminatedYear" : "year";
  const yearOf = (t: Cell) => (typeof t === "number" ? yearAt(t, clock) : null);
  return [[...head, heading], ...rows.map((row) => [...row, yearOf(row[column])])];
}
