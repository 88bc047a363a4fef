// A log as the checks of `warscore check` see it, and what they give.
import { type Clock, clockOf, withStart } from "../model/clock.js";
import { isKnown } from "../model/event-check.js";
import type { DeathEvent, MatchEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import { groupBy } from "../model/group-by.js";
import type { Header } from "../model/header.js";
import { changesSides, Players } from "../model/players.js";

type EventOf<Type extends MatchEvent["type"]> = Extract<MatchEvent, { type: Type }>;

/** Something that the log shows, and that is seldom meant. */
export interface Suspicion {
  readonly code: string;
  /** Those that show it, in their order. With none, there is nothing to say. */
  readonly events: readonly MatchEvent[];
  readonly message: string;
  readonly remedy: string;
}

export type Check = (survey: Survey) => Suspicion | false | undefined;

export interface Survey {
  readonly header: Header;
  readonly clock: Clock;
  readonly events: readonly MatchEvent[];
  /** As the log ends. */
  readonly players: Players;
  /** The deaths that the log does not put down to some other cause. */
  readonly fallen: readonly DeathEvent[];
  /** Those whose killer was then the owner, or its ally. */
  readonly friendlyKills: readonly DeathEvent[];
  /** The gains of players who were out before that tick. */
  readonly gainsWhileOut: readonly MatchEvent[];
  readonly ofType: <Type extends MatchEvent["type"]>(type: Type) => readonly EventOf<Type>[];
}

/** Fewer events than this may look like anything by chance. */
export const ENOUGH = 10;

/** The events have passed a match's checks. */
export function surveyOf(header: Header, events: readonly MatchEvent[]): Survey {
  const dated = withStart(header, events[0]?.t);
  const players = new Players(dated);
  const clock = clockOf(dated);
  const byType = groupBy(events, ({ type }) => type);
  const friendlyKills: DeathEvent[] = [];
  const gainsWhileOut: MatchEvent[] = [];
  for (const event of events) {
    if (changesSides(event)) players.apply(event);
    if (event.type === "death" && event.killer) {
      if (players.allied(players.seatOf(event.owner), players.seatOf(event.killer.player)))
        friendlyKills.push(event);
    }
    const gainer = gainerOf(event);
    const outAt = gainer === undefined ? null : players.at(players.seatOf(gainer)).eliminatedAt;
    if (outAt !== null && event.t > outAt) gainsWhileOut.push(event);
  }
  const ofType = <Type extends MatchEvent["type"]>(type: Type) => (byType.get(type) ?? []) as EventOf<Type>[];
  const fallen = ofType("death").filter(({ cause }) => cause !== "other");
  return { header, clock, events, players, fallen, friendlyKills, gainsWhileOut, ofType };
}

/** Who wins ground by it. Kills do not count: what a fallen player leaves behind may fight on. */
function gainerOf(event: MatchEvent): string | undefined {
  if (event.type === "territory") return event.player ?? undefined;
  const isGain = event.type === "city" && (event.change === "founded" || event.change === "captured");
  return isGain ? event.player : undefined;
}

export function placesOf(event: MatchEvent): readonly Point[] {
  switch (event.type) {
    case "territory":
      return event.plots ?? [];
    case "forces":
      return isKnown(event) ? event.groups.map(({ at }) => at) : [];
    case "site":
      return isKnown(event) ? [event.at] : [];
    case "death":
    case "attack":
    case "pillage":
    case "culture":
    case "city":
    case "unit":
    case "activity":
    case "moment":
      return event.at ? [event.at] : [];
    default:
      return [];
  }
}

/** Whether `some` are most of `all`, and enough to go by. */
export function areMostOf(some: readonly unknown[], all: readonly unknown[]): boolean {
  return some.length >= ENOUGH && some.length > all.length / 2;
}
