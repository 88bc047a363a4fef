// Rows without a `digest` are an earlier release's. In those, a player who left the winning team has lost, a game
// without a result has placings, and `match.id` is worked out in another way.
import { hasResult } from "../model/results.js";
import { fingerprintOf } from "./fingerprint.js";
import type { Row, RowMatch } from "./row.js";

/** The row as this release would have written it, as far as the row itself can tell. */
export function upgraded(row: Row): Row {
  if (!row.ok || row.digest !== undefined) return row;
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
  const outcomes = players.map((own) => [own.id, own.name, own.account, own.team, own.result, own.score]);
  return fingerprintOf([game, title, playedAt, start, end, victory, outcomes]);
}
