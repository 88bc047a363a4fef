import { checkPlayers, checkShape, checkTerritory, checkTime } from "../model/event-check.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { Players } from "../model/players.js";

/** Where a match stands. */
interface Present {
  readonly players: Players;
  readonly now: number;
  readonly ended: boolean;
}

/** Takes a match's events in order, from its start or `from` on, and throws an `InputError` for one that it would refuse. */
export function createEventChecker(
  header: Header,
  from: Present = { players: new Players(header), now: header.start ?? 0, ended: false },
): (value: unknown) => MatchEvent {
  let { players, now, ended } = from;
  return (value) => {
    const known = checkShape(value);
    // An event of an unknown type is kept, so that converting a later release's log loses nothing.
    const event = known ?? (value as MatchEvent);
    if (known || !ended) checkTime(event.t, now, ended);
    if (known) checkPlayers(event, players);
    if (event.type === "territory") checkTerritory(event, header.map);
    if (event.type === "player" && event.change === "joined") {
      if (players === from.players) players = new Players(header, players.save());
      players.apply(event);
    }
    ended ||= event.type === "end";
    now = event.t;
    return event;
  };
}
