import type { Result } from "../../model/results.js";

/** Best first, with equals sharing a rank and the next rank skipped: 1, 2, 2, 4. Equals keep their order. */
export function rankBy<T>(items: readonly T[], compare: (a: T, b: T) => number): [item: T, rank: number][] {
  const ranked: [T, number][] = [];
  for (const item of [...items].sort(compare)) {
    const above = ranked.at(-1);
    ranked.push([item, above && compare(above[0], item) === 0 ? above[1] : ranked.length + 1]);
  }
  return ranked;
}

/** A player or a team. */
export interface Contender {
  readonly score: number;
  readonly eliminatedAt: number | null;
  readonly result?: Result;
}

/** Those who are in come first, and then winners who are out. Then by score, and then by who lasted longer. */
export function byStanding(a: Contender, b: Contender): number {
  return tierOf(a) - tierOf(b) || byScore(a, b) || byLasting(a, b);
}

function tierOf({ eliminatedAt, result }: Contender): number {
  if (eliminatedAt === null) return 0;
  return result === "win" ? 1 : 2;
}

export function byLasting(a: Contender, b: Contender): number {
  return (b.eliminatedAt ?? Number.MAX_VALUE) - (a.eliminatedAt ?? Number.MAX_VALUE);
}

/** A team is out once all of its players are. */
export function teamEliminatedAt(members: readonly (number | null)[]): number | null {
  const last = Math.max(...members.map((eliminatedAt) => eliminatedAt ?? Infinity));
  return last === Infinity ? null : last;
}

/** Highest first. Scores that agree to 12 digits tie, so that 0.1 + 0.2 does not beat 0.3. */
export function byScore(a: { readonly score: number }, b: { readonly score: number }): number {
  return isTie(a.score, b.score) ? 0 : b.score - a.score;
}

export function isTie(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-12 * Math.min(Math.abs(a), Math.abs(b));
}
