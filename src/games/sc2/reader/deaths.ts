// Which of the tracker's deaths are losses. Only about a third are one player killing another's unit:
// the rest are morphs, expiries, cancellations and the game's own bookkeeping.
import type { DeathEvent, Killer } from "../../../model/events.js";
import type { Participant } from "./roster.js";
import { idOf, isWithin, type Unit } from "./unit.js";
import { MASSIVE } from "./unit-types.js";

/** These "die" without a killer when they turn into a building, a Baneling or an Archon. */
const CONSUMED = new Set(["Drone", "Zergling", "High Templar", "Dark Templar"]);
/** The stream does not say how far along an unfinished building or warp-in was. */
const UNFINISHED_SHARE = 0.5;
/** The longest reach of any weapon. A killer last seen further off has moved since. */
const REACH = 15;
/** How long a sighting of a moving unit still tells where it is. */
const FRESH_LOOPS = 48;

export interface Death {
  readonly loop: number;
  /** Already placed where it died. */
  readonly victim: Unit;
  readonly killer?: Participant;
  readonly killerUnit?: Unit;
}

export function lossOf(death: Death): DeathEvent | undefined {
  const { loop, victim, killer, killerUnit } = death;
  const { owner, type, finished } = victim;
  if (!owner || type.category === "spell" || type.category === "marker") return undefined;
  const byEnemy = killer !== undefined && killer.side !== owner.side;
  if (!byEnemy && !isOwnLoss(death)) return undefined;

  const event: { -readonly [Key in keyof DeathEvent]: DeathEvent[Key] } = {
    t: loop,
    type: "death",
    at: victim.at,
    owner: owner.player.id,
    value: finished ? type.value : Math.round(type.value * UNFINISHED_SHARE),
    count: type.category === "free" ? 0 : 1,
    unit: idOf(victim),
    unitType: type.name,
  };
  if (finished && (type.category === "town-hall" || MASSIVE.has(type.name))) event.major = true;
  if (byEnemy) event.killer = killerOf(killer, death);
  // A building that kills itself was salvaged or has decayed, which is no part of a fight. A Baneling's blast is.
  else if (killerUnit === victim && type.category === "building") event.cause = "other";
  return event;
}

/** For a death that no enemy caused: whether the owner is the poorer for it. */
function isOwnLoss({ victim: { type, finished, owner }, victim, killer, killerUnit }: Death): boolean {
  // An expiry. Older builds do not mark a hallucination, but its Sentry is named as the killer when it fades.
  if (type.value === 0 || killerUnit?.type.name === "Sentry") return false;
  const byItself = killerUnit === undefined || killerUnit === victim;
  // A cancellation, which is mostly refunded.
  if (!finished && killer === owner && byItself) return false;
  // Of an unknown type, only friendly fire can be told from a morph or an expiry.
  if (type.category === "unknown") return !byItself;
  return killer !== undefined || !CONSUMED.has(type.name);
}

function killerOf({ player: { id } }: Participant, { loop, victim, killerUnit }: Death): Killer {
  if (!killerUnit) return { player: id };
  const { at, rooted, seenAt } = killerUnit;
  const placed = (rooted || loop - seenAt <= FRESH_LOOPS) && isWithin(at, victim.at, REACH);
  return placed ? { player: id, at, unit: idOf(killerUnit) } : { player: id, unit: idOf(killerUnit) };
}
