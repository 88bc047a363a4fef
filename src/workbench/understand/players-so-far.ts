import type { Analysis } from "../../analysis/analysis.js";
import { Players } from "../../model/players.js";
import type { Result } from "../worker/protocol.js";

/** An analysis has the players as they ended. This has their number, names and teams after the first `count` changes. */
export function withPlayersSoFar({ analysis, header, playerChanges }: Result, count: number): Analysis {
  if (count >= playerChanges.length) return analysis;
  const then = new Players(header);
  for (const change of playerChanges.slice(0, count)) then.apply(change);
  const players = analysis.match.players.slice(0, then.count).map((player, seat) => {
    const { name, role, team = null, faction = null } = then.at(seat);
    return { ...player, name, role, team, faction };
  });
  return { ...analysis, match: { ...analysis.match, players } };
}
