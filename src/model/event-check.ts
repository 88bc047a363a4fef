// The one gate between a description that may be illegal and an event that the systems can trust.
import { quote, refuse } from "./diagnostics.js";
import { eventShapes, isEvent } from "./event-schema.generated.js";
import type { DeathEvent, MatchEvent, PlayerEvent } from "./events.js";
import { withoutNulls } from "./header.js";
import { LIMITS } from "./limits.js";
import { NOBODY, type Players } from "./players.js";
import { conform, type Shape } from "./shape.js";
import type { Death, Scene } from "../pipeline/system.js";

/** All that can be asked of an event whose type this release does not know. */
const ANY_EVENT: Shape<{ type: string }> = {
  type: "object",
  properties: {
    t: { type: "number", minimum: -LIMITS.ticks, maximum: LIMITS.ticks },
    type: { type: "string" },
  },
  required: ["t", "type"],
};

/** Throws unless `input` has the shape of an event. Gives nothing if its type is unknown, and it is to be passed over. */
export function checkShape(input: unknown): MatchEvent | undefined {
  if (isEvent(input)) return input as MatchEvent;
  const { type } = conform(ANY_EVENT, input, "The event");
  const shape = Object.hasOwn(eventShapes, type) ? eventShapes[type] : undefined;
  if (!shape) return undefined;
  const event = withoutNulls(input, type === "territory" ? "player" : undefined);
  conform(shape, event, "The event");
  return event as MatchEvent;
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

function checkEach(ids: readonly string[] | undefined, players: Players): void {
  if (ids) for (const id of ids) players.seatOf(id);
}

/** Throws unless its players are declared, as `checkPlayers` would. */
export function describeDeath(event: DeathEvent, { geometry, players }: Scene): Death {
  const { at } = event;
  const placed = at !== undefined && geometry !== undefined;
  const owner = players.seatOf(event.owner);
  const killer = event.killer ? players.seatOf(event.killer.player) : NOBODY;
  checkEach(event.seenBy, players);
  return {
    t: event.t,
    placed,
    x: placed ? geometry.planeX(at[0], at[1]) : 0,
    y: placed ? geometry.planeY(at[1]) : 0,
    owner,
    killer,
    isKill:
      killer !== NOBODY && players.fights(killer) && players.fights(owner) && !players.allied(owner, killer),
    value: event.value ?? 1,
    count: event.count ?? 1,
    event,
  };
}
