import type { Analysis } from "../../analysis/match-history.js";
import { listed } from "../../export/text.js";

/** Players whose scores count together. It is drawn in the livery of its first. */
export interface Side {
  readonly name: string;
  readonly players: readonly string[];
}

/** The teams as the match ended, in the order of their seats. Empty unless teams were played against each other. */
export function teamsOf({ match, standings: { teams } }: Analysis): Side[] {
  if (teams.length < 2 || teams.every(({ players }) => players.length < 2)) return [];
  const names = new Map(match.players.map(({ id, name }) => [id, name]));
  return match.players.flatMap(({ id, name }) =>
    teams
      .filter(({ players }) => players[0] === id)
      .map(({ players }) => ({
        players,
        name:
          players.length > 2
            ? `${name}’s team`
            : listed(players.map((player) => names.get(player) ?? player)),
      })),
  );
}

/** Those who fought together, in a few words. */
export function sideName(
  players: readonly string[],
  teams: readonly Side[],
  nameOf: (player: string) => string,
): string {
  const whole = teams.find(
    (team) => team.players.length === players.length && team.players.every((id) => players.includes(id)),
  );
  const names = players.map(nameOf);
  return (
    whole?.name ?? listed(names.length > 3 ? [...names.slice(0, 1), `${names.length - 1} others`] : names)
  );
}
