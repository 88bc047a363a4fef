// Checks an event once, so that the systems can trust it.
import { quote, refuse } from "./diagnostics.js";
import { eventShapes, isEvent } from "./event-schema.generated.js";
import type { MatchEvent, PlayerEvent, TerritoryEvent } from "./events.js";
import { type GameMap, withoutNulls } from "./header.js";
import { LIMITS } from "./limits.js";
import type { Players } from "./players.js";
import { conform, own, type Shape } from "./shape.js";

/** All that can be asked of an event whose type this release does not know. */
const ANY_EVENT: Shape<{ type: string }> = {
  type: "object",
  properties: {
    t: { type: "number", minimum: -LIMITS.ticks, maximum: LIMITS.ticks },
    type: { type: "string" },
  },
  required: ["t", "type"],
};

/** These types are younger than the format, so a stored log may use their names for events of its own. Ours have this. */
export const YOUNG_TYPES: Readonly<Record<string, string>> = {
  forces: "a list of groups",
  site: "both change and site",
};

/** Whether a match reads the event. It passes over the rest, whose fields are unchecked. */
export function isKnown(event: { readonly type: string }): boolean {
  if (event.type === "forces") return "groups" in event && Array.isArray(event.groups);
  return event.type === "site"
    ? "change" in event && "site" in event
    : Object.hasOwn(eventShapes, event.type);
}

/** Throws unless `input` has the shape of an event. Gives nothing if its type is unknown, and it is to be passed over. */
export function checkShape(input: unknown): MatchEvent | undefined {
  if (isEvent(input)) return input as MatchEvent;
  const listed = withListedIndices(input);
  if (listed !== input) return checkShape(listed);
  const { type } = conform(ANY_EVENT, input, "The event");
  const shape = own(eventShapes, type);
  if (!shape || !isKnown(input as MatchEvent)) return undefined;
  const event = withoutNulls(input, type === "territory" ? "player" : undefined);
  conform(shape, event, "The event");
  return event as MatchEvent;
}

/** JSON has no typed arrays, so neither has a checked event or a log. */
export function withListedIndices<Event>(event: Event): Event {
  const indices: unknown = (event as Partial<TerritoryEvent> | undefined)?.indices;
  if (!ArrayBuffer.isView(indices) || indices instanceof DataView) return event;
  return { ...event, indices: Array.from(indices as Uint32Array) };
}

/** Throws unless the event names its plots, and each index is one of the map's. */
export function checkTerritory({ plots, indices }: TerritoryEvent, map: GameMap | undefined): void {
  if (!indices) {
    if (!plots) refuse("bad-value", "plots is missing; give it, or indices.", { path: "plots" });
    return;
  }
  if (!map) refuse("bad-value", "indices need a map in the header.", { path: "indices" });
  const count = Math.ceil(map.width) * Math.ceil(map.height);
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i] ?? 0;
    if (Number.isInteger(index) && index < count) continue;
    const wanted = `y * width + x, a whole number below ${count} on this map of ${map.width} by ${map.height}`;
    refuse("bad-value", `indices.${i} is ${index}; it must be ${wanted}.`, { path: `indices.${i}` });
  }
}

export function checkTime(t: number, now: number, ended: boolean): void {
  if (ended) refuse("after-end", 'The match has ended. Nothing may follow the "end" event.');
  if (t < now) refuse("time-backwards", `t is ${t}, but time has reached ${now}. Sort the events by t.`);
}

/** Throws unless every player that the event names is declared. */
export function checkPlayers(event: MatchEvent, players: Players): void {
  checkEach(event.seenBy, players);
  switch (event.type) {
    case "death":
      players.seatOf(event.owner);
      checkOne(event.killer?.player, players);
      break;
    case "pillage":
      players.seatOf(event.player);
      checkOne(event.owner, players);
      break;
    case "attack":
    case "moment":
      checkOne(event.player, players);
      checkOne(event.against, players);
      break;
    case "player":
      checkPlayerEvent(event, players);
      break;
    case "relation":
      checkEach(event.players, players);
      break;
    case "end":
      for (const named of [event.winners, event.losers, event.tied]) checkEach(named, players);
      break;
    default:
      checkOne(event.player ?? undefined, players);
  }
}

function checkPlayerEvent({ change, player, master }: PlayerEvent, players: Players): void {
  if (change !== "joined") players.seatOf(player);
  else if (!players.has(player) && players.count >= LIMITS.players) {
    refuse("too-many-players", `Player ${quote(player)} would pass the limit of ${LIMITS.players} players.`);
  }
  if (change !== "vassal") return;
  if (master === undefined || master === player)
    refuse("bad-value", `Vassal ${quote(player)} needs another player as its master.`);
  players.seatOf(master);
}

function checkOne(id: string | undefined, players: Players): void {
  if (id !== undefined) players.seatOf(id);
}

export function checkEach(ids: readonly string[] | undefined, players: Players): void {
  if (ids) for (const id of ids) players.seatOf(id);
}
