import type { Analysis, PlayerSummary } from "../../analysis/analysis.js";
import { listed } from "../../export/text.js";

/** Players whose scores count together. It is drawn in the colours of its first player. */
export interface Side {
  readonly name: string;
  readonly players: readonly string[];
}

/** The teams in the order of their seats. Empty unless teams were played against each other. */
export function teamsOf({ match }: Analysis): Side[] {
  const teams = new Map<unknown, PlayerSummary[]>();
  for (const player of match.players.filter(({ role }) => role === "player")) {
    const key = player.team ?? player;
    teams.set(key, [...(teams.get(key) ?? []), player]);
  }
  const all = [...teams.values()];
  if (all.length < 2 || all.every((mates) => mates.length < 2)) return [];
  return all.map((mates) => {
    const names = mates.map(({ name }) => name);
    return {
      players: mates.map(({ id }) => id),
      name: names.length > 2 ? `${names[0] ?? ""}’s team` : listed(names),
    };
  });
}

/** The teams or, without any, each player that ranks. */
export function sidesOf(analysis: Analysis): Side[] {
  const teams = teamsOf(analysis);
  const players = analysis.match.players.filter(({ role }) => role === "player");
  return teams.length > 0 ? teams : players.map(({ id, name }) => ({ name, players: [id] }));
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
