// Which files hold one and the same match.
import type { MatchSummary, PlayerSummary } from "../analysis/analysis.js";
import { groupBy } from "../model/group-by.js";
import { fingerprintOf } from "./fingerprint.js";
import { type Identity, LETTERS_A_STEP, QUIET, STEP_SECONDS } from "./identity.js";

/** Just enough of a match to recognise its copies, since one is held for every file. */
export interface Recording extends Required<Identity> {
  /** A fingerprint of the title and the players' names. */
  readonly names: string;
  /** In milliseconds, or NaN. */
  readonly savedAt: number;
  readonly end: number;
  readonly seconds: number;
  /** Each win or draw that it tells. A loss may only mean that a player left before its team won. */
  readonly outcomes: readonly string[];
  /** How many players' results it tells. */
  readonly results: number;
}

interface Played
  extends Identity,
    Pick<MatchSummary, "title" | "playedAt" | "ticksPerSecond" | "start" | "end"> {
  readonly players: readonly Pick<PlayerSummary, "id" | "name" | "result">[];
}

/** Each player's file is dated by its own clock, at some time in the game. */
const CLOCKS_APART_SECONDS = 1800;
/** A map and a computer player are named in each player's language. Two minutes of the same play outweigh that. */
const CONVINCING_LETTERS = (120 / STEP_SECONDS) * LETTERS_A_STEP;

export function recordingOf(played: Played): Recording {
  const { id, trail = "", title, playedAt, ticksPerSecond, start, end, players } = played;
  return {
    ...{ id, trail, end },
    names: fingerprintOf([title, players.map(({ name }) => name)]),
    savedAt: Date.parse(playedAt ?? ""),
    seconds: (end - start) / ticksPerSecond,
    outcomes: players
      .filter(({ result }) => result === "win" || result === "tie")
      .map((player) => `${player.result} ${player.id}`),
    results: players.filter(({ result }) => result !== "unknown").length,
  };
}

/** One file for each match: the copy that tells the result; then the longest; then the first by name. */
export function withoutCopies<File extends Recording & { readonly file: string }>(
  files: readonly File[],
): Set<File> {
  const byWorth = (a: File, b: File) => b.results - a.results || b.end - a.end || (a.file < b.file ? -1 : 1);
  // The longest come first, or a short recording could join two games that only differ after it ends.
  const sorted = [...files].sort((a, b) => b.trail.length - a.trail.length || byWorth(a, b));
  const matches = [...groupBy(sorted, ({ id }) => id).values()].flatMap((alike) => {
    const found: File[][] = [];
    for (const file of alike) {
      const copies = found.find((others) => others.every((other) => isOneGame(other, file)));
      if (copies) copies.push(file);
      else found.push([file]);
    }
    return found;
  });
  return new Set(matches.flatMap((copies) => copies.sort(byWorth).slice(0, 1)));
}

function isOneGame(longer: Recording, shorter: Recording): boolean {
  const includesAll = (a: Recording, b: Recording) => b.outcomes.every((told) => a.outcomes.includes(told));
  return (
    longer.trail.startsWith(shorter.trail) &&
    (includesAll(longer, shorter) || includesAll(shorter, longer)) &&
    (longer.names === shorter.names || shorter.trail.replaceAll(QUIET, "").length >= CONVINCING_LETTERS) &&
    !(Math.abs(longer.savedAt - shorter.savedAt) / 1000 > longer.seconds + CLOCKS_APART_SECONDS)
  );
}
