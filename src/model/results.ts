// Each player's result, from what an `end` event says and the sides as they then stand. Nothing else decides one.
import type { EndEvent, Relation } from "./events.js";
import type { Role } from "./header.js";

export type Result = "win" | "loss" | "tie" | "unknown";

interface Sides {
  readonly seats: readonly { readonly id: string; readonly role: Role }[];
  seatOf(id: string): number;
  teamOf(seat: number): number;
  relation(one: number, other: number): Relation;
}

/** By seat. */
export function resultsOf({ winners = [], tied = [], losers }: EndEvent, players: Sides): Result[] {
  const [won = [], drew = []] = [winners, tied].map((ids) => ids.map((id) => players.seatOf(id)));
  return players.seats.map(({ id, role }, seat) => {
    if (won.includes(seat)) return "win";
    if (role !== "player") return drew.includes(seat) ? "tie" : losers?.includes(id) ? "loss" : "unknown";
    // A game may name only those who were still there, and call a team-mate who fell a loser.
    const isWith = (named: readonly number[]) => {
      const mates = named.filter((other) => players.teamOf(other) === players.teamOf(seat));
      return mates.length > 0 && mates.every((mate) => players.relation(mate, seat) === "allied");
    };
    if (isWith(won)) return "win";
    if (drew.includes(seat) || isWith(drew)) return "tie";
    const lost = losers
      ? losers.includes(id) || won.some((winner) => players.relation(winner, seat) === "war")
      : won.length + drew.length > 0;
    return lost ? "loss" : "unknown";
  });
}

/** Whether anyone won or drew. A loss alone may only mean that a player left. */
export function hasResult(players: readonly { readonly result: Result }[]): boolean {
  return players.some(({ result }) => result === "win" || result === "tie");
}
