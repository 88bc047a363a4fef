/** The two players of every staged match. The first is the one that a question is asked about. */
export const SIDES = ["attacker", "defender"] as const;
export type Side = (typeof SIDES)[number];

export function otherThan(side: Side): Side {
  return side === "attacker" ? "defender" : "attacker";
}
