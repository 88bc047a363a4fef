// Who won a fight. Battles, wars and the camera's fights are all judged here.

/** What one fighter did. */
export interface Deeds {
  readonly destroyed: number;
  readonly lost: number;
  /** Plots, or cities. */
  readonly gained: number;
}

export interface VerdictRules {
  readonly drawPercent: number;
  /** With `null` it is all or nothing: all where ground decides the match, unless none was taken. */
  readonly groundPercent: number | null;
}

export const DEFAULT_VERDICT: VerdictRules = { drawPercent: 10, groundPercent: null };

export interface Verdict<Fighter> {
  /** The best first. */
  readonly sides: readonly (readonly Fighter[])[];
  /** Whoever did most on the winning side. A draw has none. */
  readonly winner: Fighter | undefined;
}

/**
 * A side's result is what it destroyed less what it lost, and the ground that it took, each as a share of the whole.
 * The best wins if it leads by more than `drawPercent`, and not merely by losing less.
 */
export function verdictOf<Fighter>(
  sides: readonly (readonly Fighter[])[],
  deedsOf: (fighter: Fighter) => Deeds,
  rules: VerdictRules,
  groundDecides = false,
): Verdict<Fighter> {
  const sum = (fighters: readonly Fighter[], key: keyof Deeds) =>
    fighters.reduce((total, fighter) => total + deedsOf(fighter)[key], 0);
  const all = sides.flat();
  const { drawPercent } = rules;
  const groundPercent = rules.groundPercent ?? (groundDecides && sum(all, "gained") > 0 ? 100 : 0);
  const lost = (groundPercent < 100 && sum(all, "lost")) || 1;
  const ground = (groundPercent > 0 && sum(all, "gained")) || 1;
  // Over the common divisor of both shares, so that a lead of exactly `drawPercent` is not lost to rounding.
  // Between two sides a kill counts twice, for one and against the other: hence the half.
  const weigh = (net: number, gained: number) =>
    ((100 - groundPercent) * net * ground) / 2 + groundPercent * gained * lost;
  const resultOf = (side: readonly Fighter[]) =>
    weigh(sum(side, "destroyed") - sum(side, "lost"), sum(side, "gained"));
  const meritOf = (fighter: Fighter) => weigh(deedsOf(fighter).destroyed, deedsOf(fighter).gained);
  const ranked = [...sides].sort((a, b) => resultOf(b) - resultOf(a));
  const [best, second] = ranked;
  if (!best || !second || resultOf(best) - resultOf(second) <= drawPercent * lost * ground)
    return { sides: ranked, winner: undefined };
  const winner = best.reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
  return { sides: ranked, winner: meritOf(winner) > 0 ? winner : undefined };
}
