// Domination ends the game, wanted or not. The rule is `CvGame::getAdjustedLandPercent`, with the unmodded game's numbers.

/** The fewest that a game has, and so the highest limit. */
export const FEWEST_TEAMS = 2;

/** The fewest tiles that are enough, out of `land`. */
export function dominationTiles(land: number, teams: number): number {
  return Math.ceil((land * Math.max(78 - 2 * teams, 51)) / 100);
}
