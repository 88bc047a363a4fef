// Which files hold one and the same match.
import type { MatchSummary, PlayerSummary } from "../../../analysis/analysis.js";
import { groupBy } from "../fit/numbers.js";
import { fingerprintOf } from "./fingerprint.js";
import { type Identity, LETTERS_A_STEP, STEP_SECONDS } from "./identity.js";

/** As little of a match as tells its copies from other matches, since one is held for every file. */
export interface Recording extends Required<Identity> {
  /** Stands for the title and the players' names. */
  readonly names: string;
  /** In milliseconds, or NaN. */
  readonly savedAt: number;
  readonly end: number;
  readonly winners: readonly string[];
  /** How many players' results it tells. */
  readonly results: number;
}

interface Played extends Identity, Pick<MatchSummary, "title" | "playedAt" | "end"> {
  readonly players: readonly Pick<PlayerSummary, "id" | "name" | "result">[];
}

/** Players' clocks may be hours apart, if one is set to the wrong zone. */
const DAY_MILLISECONDS = 86_400_000;
/** A map and a computer player are named in each player's language. Two minutes of the same play outweigh that. */
const CONVINCING_LETTERS = (120 / STEP_SECONDS) * LETTERS_A_STEP;

export function recordingOf({ id, trail = "", title, playedAt, end, players }: Played): Recording {
  return {
    ...{ id, trail, end },
    names: fingerprintOf([title, players.map(({ name }) => name)]),
    savedAt: Date.parse(playedAt ?? ""),
    winners: players.filter(({ result }) => result === "win").map((player) => player.id),
    results: players.filter(({ result }) => result !== "unknown").length,
  };
}

/** One file for each match: the copy that tells the result; then the longest; then the first by name. */
export function withoutCopies<File extends Recording & { readonly file: string }>(
  files: readonly File[],
): Set<File> {
  const byWorth = (a: File, b: File) => b.results - a.results || b.end - a.end || (a.file < b.file ? -1 : 1);
  // The longest come first, lest a short recording join two games that part after it.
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
  const winsAlso = (a: Recording, b: Recording) => a.winners.every((id) => b.winners.includes(id));
  return (
    longer.trail.startsWith(shorter.trail) &&
    (winsAlso(longer, shorter) || winsAlso(shorter, longer)) &&
    (longer.names === shorter.names || shorter.trail.length >= CONVINCING_LETTERS) &&
    !(Math.abs(longer.savedAt - shorter.savedAt) >= DAY_MILLISECONDS)
  );
}
