import { checkPlayers, checkShape, checkTerritory, checkTime } from "../model/event-check.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { Players } from "../model/players.js";

/** Takes a match's events in order, and throws an `InputError` for one that the match would refuse. */
export function createEventChecker(header: Header): (value: unknown) => MatchEvent {
  const players = new Players(header);
  let now = header.start ?? 0;
  let ended = false;
  return (value) => {
    const known = checkShape(value);
    // An event of an unknown type is kept, so that converting a later release's log loses nothing.
    const event = known ?? (value as MatchEvent);
    if (known || !ended) checkTime(event.t, now, ended);
    if (known) checkPlayers(event, players);
    if (event.type === "territory") checkTerritory(event, header.map);
    if (event.type === "player") players.apply(event);
    ended ||= event.type === "end";
    now = event.t;
    return event;
  };
}
