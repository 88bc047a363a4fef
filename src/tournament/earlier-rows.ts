// Rows without a `digest` are an earlier release's. They keep each result as the file recorded it, rank a game that
// has none, know a match by its analysis, and cannot tell whether their file has changed.
import { hasResult } from "../model/results.js";
import { fingerprintOf } from "./fingerprint.js";
import type { Identity } from "./identity.js";
import type { MatchRow, Row, RowMatch } from "./row.js";

const isEarlierRow = ({ digest }: MatchRow) => digest === undefined;

/** The row as this release would have written it, as far as the row itself can tell. */
export function upgraded(row: Row): Row {
  if (!row.ok || !isEarlierRow(row)) return row;
  const recorded = row.match.players;
  const named = recorded.filter(({ result }) => result === "win");
  // A team wins as one, with whoever had left it.
  const winners = recorded.filter(({ id, team }) =>
    named.some((winner) => winner.id === id || (team !== null && winner.team === team)),
  );
  const players = recorded.map((player) => {
    const { place } = player;
    const hasWon = winners.includes(player);
    const ahead = recorded.filter((other) => winners.includes(other) || (other.place ?? 0) < (place ?? 0));
    return {
      ...player,
      result: hasWon ? "win" : player.result,
      place: place === null || !hasResult(recorded) ? null : hasWon ? 1 : ahead.length + 1,
    };
  });
  return { ...row, match: { ...row.match, players } };
}

/** What a row says of a match and its players. Its battles are left out, since each release may find others. */
export function outlineOf({ game, title, playedAt, start, end, victory, players }: RowMatch): string {
  const outcomes = players.map(({ id, name, account, team, result, score }) => [
    id,
    name,
    account,
    team,
    result,
    score,
  ]);
  return fingerprintOf([game, title, playedAt, start, end, victory, outcomes]);
}

/**
 * The rows, with each earlier one known as this release knows its match, so that its copies are found. `reread` has
 * those whose files are still there. Another may have been renamed, and is known by the row that looks just like it.
 */
export function identified(
  rows: () => Iterable<Row>,
  reread: ReadonlyMap<string, Identity>,
): () => Iterable<Row> {
  const byOutline = new Map<string, Identity>();
  for (const row of rows()) {
    if (!row.ok) continue;
    const known = isEarlierRow(row) ? reread.get(row.file) : row.match;
    if (known) byOutline.set(outlineOf(row.match), { id: known.id, trail: known.trail });
  }
  return function* () {
    for (const row of rows())
      yield row.ok && isEarlierRow(row)
        ? {
            ...row,
            match: { ...row.match, ...(reread.get(row.file) ?? byOutline.get(outlineOf(row.match))) },
          }
        : row;
  };
}
