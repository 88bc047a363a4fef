// What can truly be said of a tip at a tick of the picture, before it is put into words.
import { NOBODY } from "../../../model/players.js";
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, type Member, subjectsAt, tierAt } from "../candidates/fight.js";
import { mostNotable, nameOf } from "../candidates/roster.js";
import type { NewsTip } from "../candidates/tips.js";
import { campsOf } from "../news.js";
import type { Spot } from "../screen.js";
import { addTypeLoss, type Camps, type Phrasing, type TypeLoss } from "./wording.js";

/** A side comes out ahead if it lost less than this share of what its enemies did. */
const AHEAD_SHARE = 0.8;
/** A character further than this from a fight, in screens, has left it. */
const PRESENT_SCREENS = 0.5;
const CAPTURE_SECONDS = 4;
const PLACED_SHARE = 0.8;

export interface Facts extends Phrasing {
  /** An id of the catalogue, and another if that has the words. */
  readonly entry: string;
  readonly wordedAs?: string | undefined;
  readonly camps: Camps;
  /** The place to name, and the seat whose base needs no owner's name. */
  readonly at?: Spot | null;
  readonly own?: number;
  /** For a toll: those who paid it. The place is named only if they did so there. */
  readonly losers?: readonly Member[];
  /** The seats whose bases may be named, if not those of the camps. */
  readonly owners?: readonly number[];
  /** For a fight in progress: the ids of the characters that are named. */
  readonly heroes?: readonly string[];
  readonly toll?: readonly TypeLoss[];
}

interface MemberCamps {
  readonly one: Member[];
  readonly other: Member[];
}

export function newsFacts({ entry, sides, subjects, words }: NewsTip, { roster }: Candidates): Facts {
  const [subject = words.subject, related] = subjects.map((id) => nameOf(roster.get(id)));
  const { wordedAs, place, where, detail, turn, camps } = words;
  return { entry, wordedAs, camps: campsOf({ sides, camps }), subject, related, place, where, detail, turn };
}

/** It names those who are fighting there now. Once `advancing`, a side needs less of a push to be said to go on. */
export function fightFacts(
  fight: Fight,
  candidates: Candidates,
  t: number,
  advancing = false,
): Facts | undefined {
  const { setup, powers, fights } = candidates;
  const { at } = fight;
  const next = fight.ahead.find(({ plots }) => plots === 0);
  const coldTicks = setup.rules.weights.coldSeconds * setup.ticksPerSecond;
  // A pause is no end for those whom the look-ahead shows to go on.
  const isRecent = (seat: number, tick: number) =>
    tick >= t - coldTicks ||
    (tick >= t - 2 * coldTicks &&
      fight.ahead.some(({ plots, victim, striker }) => plots === 0 && (victim === seat || striker === seat)));
  const present = fight.decided
    ? []
    : fight.members.filter(({ seat, seen }) => isRecent(seat, seen) && !powers.isOut(seat, t));
  const { one: own, other: enemies } = campsIn(present);
  if (enemies.length === 0) {
    const hurt = own.filter((member) => isRecent(member.seat, member.hurt));
    if (hurt.length > 0 && fight.live) return { entry: "losses", camps: [seatsOf(hurt), []], at };
    if (!next || next.striker === NOBODY) return undefined;
    const [low, high] = [Math.min(next.victim, next.striker), Math.max(next.victim, next.striker)];
    return powers.isOut(low, t) || powers.isOut(high, t)
      ? undefined
      : { entry: "approach", camps: [[low], [high]], at };
  }
  const { capture } = fight;
  if (capture?.type && t - capture.t < CAPTURE_SECONDS * setup.ticksPerSecond) {
    const { striker, victim, type } = capture;
    if ([striker, victim].every((seat) => seatsOf(present).includes(seat)))
      return {
        entry: "fight_capture",
        camps: [[striker], [victim]],
        at,
        own: victim,
        detail: setup.wording.owned(victim, type),
      };
  }
  const pushing = groundWon(own, enemies, "push", setup.swingPlots / (advancing ? 4 : 1));
  // The tide may have turned, or the enemy be answering along the same front.
  if (pushing && fights.stepOf(fight, pushing[0]) >= (advancing ? 1 : 2) * fights.stepOf(fight, pushing[1]))
    return { entry: "fight_push", camps: pushing, at, heroes: [] };

  const entry = tierAt(fight, t);
  const turn = fight.id;
  const ofHeroes = fight.subjects.length > 0 && heroFacts(fight, { one: own, other: enemies }, candidates, t);
  if (ofHeroes) return ofHeroes;
  if (own.length === 1 && enemies.length === 1)
    return { entry, camps: [seatsOf(own), seatsOf(enemies)], at, turn, heroes: [] };
  const camps: Camps = own.length > 1 ? [seatsOf(own), seatsOf(enemies)] : [seatsOf(enemies), seatsOf(own)];
  return { entry, wordedAs: "fight_teams", camps, at, turn, heroes: [] };
}

/** A fight told by the most notable character of each camp, if either has one there. */
function heroFacts(
  fight: Fight,
  { one: own, other: enemies }: MemberCamps,
  { setup, roster }: Candidates,
  t: number,
): Facts | undefined {
  const { at, id: turn } = fight;
  const entry = tierAt(fight, t);
  const named = roster
    .known(subjectsAt(fight, t))
    .filter(
      ({ id, name, alive, at: spot }) =>
        name &&
        alive &&
        (entry === "duel"
          ? fight.fighters.includes(id)
          : spot && setup.screen.apart(spot, at) <= PRESENT_SCREENS),
    );
  const [first, second] = [own, enemies].map((camp) =>
    mostNotable(named.filter((hero) => camp.some(({ seat }) => seat === hero.seat))),
  );
  if (first && second) {
    const camps: Camps = [[first.seat], [second.seat]];
    const heroes = [first.id, second.id];
    return { entry, camps, at, turn, heroes, subject: nameOf(first), related: nameOf(second) };
  }
  const hero = first ?? second;
  if (!hero) return undefined;
  const { seat } = (first ? enemies : own).reduce((a, b) => (b.seen > a.seen ? b : a));
  const camps: Camps = [[hero.seat], [seat]];
  // A hero fights a player's forces, and not the player.
  const related = setup.wording.owned(seat);
  return { entry, camps, at, turn, heroes: [hero.id], subject: nameOf(hero), related, paired: false };
}

/** Ground that changed hands decides it, and otherwise the losses. */
export function aftermathFacts(
  { members, at }: Fight,
  survivor: string | undefined,
  { setup, powers, roster }: Candidates,
  t: number,
): Facts | undefined {
  const { one, other } = campsIn(members);
  const [best, worst] = sumOf(one, "lost") <= sumOf(other, "lost") ? [one, other] : [other, one];
  const isIn = (seat: number) => !powers.isOut(seat, t);
  const ground = groundWon(one, other, "gained", setup.swingPlots);
  if (ground) return ground.flat().every(isIn) ? { entry: "aftermath_ground", camps: ground, at } : undefined;
  const winners = seatsOf(best).filter(isIn);
  const gaveGround = sumOf(best, "gained") < sumOf(worst, "gained");
  if (winners.length === 0 || gaveGround || sumOf(best, "lost") >= AHEAD_SHARE * sumOf(worst, "lost"))
    return { entry: "aftermath_even", camps: [seatsOf(members).filter(isIn), []], at };
  const hero = roster.get(survivor);
  const toll = tollOf(worst);
  // A toll is the whole side's, and says more than its hero's name.
  const subject = toll.length === 0 && hero?.alive && winners.includes(hero.seat) ? nameOf(hero) : undefined;
  const camps: Camps = [subject && hero ? [hero.seat] : winners, seatsOf(worst).filter(isIn)];
  return { entry: "aftermath", camps, subject, at, toll };
}

/** Whether nearly all that was lost by type was lost at spots that pass. */
export function wasLostAt(losers: readonly Member[], passes: (spot: Spot) => boolean): boolean {
  let [all, there] = [0, 0];
  for (const { types, spots } of losers) {
    for (const loss of types) all += loss[2];
    for (const spot of spots) if (passes(spot)) there += spot.value;
  }
  return there >= PLACED_SHARE * all;
}

/** What a fight has so far cost the side that has lost more, if that is known by type and `facts` names all in it. */
export function tollFacts(
  { members, at }: Fight,
  facts: Facts,
  { setup: { wording } }: Candidates,
): Facts | undefined {
  if (facts.camps[0].length + facts.camps[1].length !== members.length) return undefined;
  const { one, other } = campsIn(members);
  const worst = sumOf(one, "lost") >= sumOf(other, "lost") ? one : other;
  const best = worst === one ? other : one;
  const detail = wording.losses(tollOf(worst), 0);
  return detail
    ? {
        entry: "fight_toll",
        camps: [seatsOf(worst.filter(({ types }) => types.length > 0)), seatsOf(best)],
        at,
        losers: worst,
        detail,
        heroes: [],
      }
    : undefined;
}

function tollOf(members: readonly Member[]): readonly TypeLoss[] {
  if (members[0] && members.length === 1) return members[0].types;
  const toll: TypeLoss[] = [];
  for (const { types } of members) for (const loss of types) addTypeLoss(toll, loss);
  return toll;
}

/** In the order of their seats, which hints at nothing. */
function campsIn(members: readonly Member[]): MemberCamps {
  const first = members[0];
  const second = members[1];
  // Nearly every fight is between two, and this is asked at each decision.
  if (first && second && members.length === 2 && first.team !== second.team)
    return first.seat < second.seat ? { one: [first], other: [second] } : { one: [second], other: [first] };
  const sorted = [...members].sort((a, b) => a.seat - b.seat);
  const team = sorted[0]?.team;
  return {
    one: sorted.filter((member) => member.team === team),
    other: sorted.filter((member) => member.team !== team),
  };
}

/** The camp that has taken `least` plots more than the other, and twice as many, and then that other. */
function groundWon(one: Member[], other: Member[], key: "push" | "gained", least: number): Camps | undefined {
  const more = sumOf(one, key) >= sumOf(other, key) ? one : other;
  const fewer = more === one ? other : one;
  const taken = sumOf(more, key);
  const given = sumOf(fewer, key);
  return fewer.length > 0 && taken - given >= least && taken >= 2 * given
    ? [seatsOf(more), seatsOf(fewer)]
    : undefined;
}

function sumOf(members: readonly Member[], key: "lost" | "push" | "gained"): number {
  return members.reduce((sum, member) => sum + member[key], 0);
}

function seatsOf(members: readonly Member[]): number[] {
  return members.map(({ seat }) => seat);
}
