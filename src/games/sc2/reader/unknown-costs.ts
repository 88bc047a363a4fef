// Co-op and mods field units that no table lists, some of them free. The game's own count of what a player lost says
// what they were worth on average.
import type { MatchEvent } from "../../../model/events.js";

/** Below this share of a player's losses, the table's small errors on the known types would swamp the estimate. */
const LEAST_SHARE = 0.2;
/** Ten times the guess is dearer than any unit of the game. More means that losses are missing, as in a resumed game. */
const MOST_SCALE = 10;

/** Scales each player's deaths of the `unknown` types so that all its deaths add up to its last `lostValue`. */
export function withFittedCosts(events: MatchEvent[], unknown: ReadonlySet<string>): MatchEvent[] {
  if (unknown.size === 0) return events;
  const tallies = new Map<string, { known: number; guessed: number; scale: number }>();
  const tallyOf = (player: string) => {
    const tally = tallies.get(player) ?? { known: 0, guessed: 0, scale: 1 };
    tallies.set(player, tally);
    return tally;
  };
  for (const event of events) {
    if (event.type === "death") {
      tallyOf(event.owner)[unknown.has(event.unitType ?? "") ? "guessed" : "known"] += event.value ?? 0;
    } else if (event.type === "stats") {
      const tally = tallyOf(event.player);
      const { known, guessed } = tally;
      const fits = guessed > LEAST_SHARE * (known + guessed);
      tally.scale = fits
        ? Math.min(MOST_SCALE, Math.max(0, (event.values.lostValue ?? 0) - known) / guessed)
        : 1;
    }
  }
  return events.map((event) =>
    event.type === "death" && unknown.has(event.unitType ?? "")
      ? { ...event, value: Math.round((event.value ?? 0) * tallyOf(event.owner).scale) }
      : event,
  );
}
