import type { Analysis } from "../../analysis/analysis.js";
import { nameOf } from "../../analysis/narrate.js";
import { groupBy } from "../../model/group-by.js";

/** Players whose scores count together. It is drawn in the colours of its first player. */
export interface Side {
  readonly name: string;
  readonly players: readonly string[];
}

/** The teams in the order of their seats. Where all are on one team, each player is a side. */
export function sidesOf({ match }: Analysis): Side[] {
  const playing = match.players.filter(({ role }) => role === "player");
  const teams = [...groupBy(playing, (player) => player.team ?? player).values()];
  return (teams.length > 1 ? teams : playing.map((player) => [player])).map((mates) => {
    const players = mates.map(({ id }) => id);
    return { players, name: nameOf(match, players) };
  });
}

/** Empty unless teams were played against each other. */
export function teamsOf(analysis: Analysis): Side[] {
  const sides = sidesOf(analysis);
  return sides.some(({ players }) => players.length > 1) ? sides : [];
}
