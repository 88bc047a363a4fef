// One fight, between two teams at most: who is in it, what they have lost, and how far it has grown.
import { NOBODY } from "../../../model/players.js";
import { addTypeLoss, type TypeLoss } from "../../../narration/losses.js";
import { NEVER, NO_MORE } from "../pace.js";
import type { Spot } from "../screen.js";
import { MOST_SUBJECTS, type Tip } from "./tips.js";

const BATTLE_HEADS = 10;
/** The heads that make a skirmish and a battle. */
const TIER_HEADS = [3, BATTLE_HEADS];
const MOST_SIDES = 16;

/** A death, an attack, or plots that changed hands. */
export interface Attack {
  t: number;
  victim: number;
  /** A seat, or `NOBODY`. */
  striker: number;
  /** Their teams. */
  team: number;
  foe: number;
  value: number;
  units: number;
  /** What was lost, if that is known, and whether it was captured rather than destroyed. */
  type: string | null;
  captured: boolean;
  /** `type` is a notable's name. */
  isName: boolean;
  plots: number;
}

/** A player in a fight, as far as the camera has shown it. */
export interface Member {
  readonly seat: number;
  readonly team: number;
  /** When it last struck or was struck, and when it was last struck. */
  seen: number;
  hurt: number;
  lost: number;
  readonly types: TypeLoss[];
  /** The plots that it has taken: in all, lately, and just now. */
  gained: number;
  push: number;
  step: number;
}

export interface Fight extends Tip {
  /** Its hottest place, and the heat there, or -1 once no place is warm. */
  at: Spot;
  peak: number;
  /** Where it last spread to, which may be ahead of the camera. */
  edge: Spot;
  /** The two teams. Until an enemy shows, `foe` is `NOBODY`. */
  readonly team: number;
  foe: number;
  readonly members: Member[];
  /** The attacks that the camera has not reached. */
  ahead: Attack[];
  /** The latest capture that the camera has reached. */
  capture: Attack | null;
  /** Distinct victims and known killers, counted until it is a battle, and the ids among them. */
  heads: number;
  fighters: string[];
  /** When it became a skirmish and a battle, and when each subject joined: a caption must not tell of them sooner. */
  grewAt: number[];
  joinedAt: number[];
  /** How many of the subjects have had their fame from it. */
  credited: number;
  /** Deaths since the last decision. */
  fresh: number;
  /** The ticks of the attacks just behind the camera and just ahead of it, or `NEVER` and `NO_MORE`. */
  passed: number;
  next: number;
  live: boolean;
  /** So many greater fights are on that it is no tip. */
  minor: boolean;
  /** One of a duel's two has fallen, or its players have made peace. */
  decided: boolean;
  /** Whether its story knows of it. */
  begun: boolean;
}

export function isFight(tip: Tip): tip is Fight {
  return "heads" in tip;
}

export function newFight(id: number, t: number, at: Spot, team: number): Fight {
  return {
    id,
    entry: "duel",
    first: t,
    latest: t,
    at,
    heat: 0,
    sides: [],
    subjects: [],
    story: null,
    shown: false,
    restsUntil: NEVER,
    peak: 0,
    edge: at,
    team,
    foe: NOBODY,
    members: [],
    ahead: [],
    capture: null,
    heads: 0,
    fighters: [],
    grewAt: [],
    joinedAt: [],
    credited: 0,
    fresh: 0,
    passed: NEVER,
    next: NO_MORE,
    live: false,
    minor: false,
    decided: false,
    begun: false,
  };
}

/** The camera has reached an attack. */
export function applyAttack(fight: Fight, attack: Attack): void {
  const { t, victim, striker, team, foe, value, units, type, plots } = attack;
  if (plots > 0) {
    const taker = memberOf(fight, striker, foe);
    taker.gained += plots;
    taker.push += plots;
    taker.step += plots;
    return;
  }
  const member = memberOf(fight, victim, team);
  member.seen = member.hurt = t;
  member.lost += value;
  if (attack.captured) fight.capture = { ...attack };
  else if (type !== null) addTypeLoss(member.types, [type, units, value, attack.isName]);
  if (striker !== NOBODY) memberOf(fight, striker, foe).seen = t;
}

export function addSide({ sides }: Fight, seat: number): void {
  if (
    seat !== NOBODY &&
    sides[0] !== seat &&
    sides[1] !== seat &&
    !sides.includes(seat) &&
    sides.length < MOST_SIDES
  )
    sides.push(seat);
}

/** Counts those who take part: each id once, and `nameless` more. */
export function countHeads(fight: Fight, t: number, nameless: number, one?: string, other?: string): void {
  if (fight.heads >= BATTLE_HEADS) return;
  fight.heads += nameless;
  if (one !== undefined) enlist(fight, one);
  if (other !== undefined) enlist(fight, other);
  promote(fight, t);
}

/** The subjects who have joined by the delayed tick `t`. */
export function subjectsAt({ subjects, joinedAt }: Fight, t: number): string[] {
  return subjects.filter((_, index) => (joinedAt[index] ?? t) <= t);
}

/** Gives each subject to `credit` once, when the camera reaches its joining. */
export function creditSubjects(fight: Fight, t: number, credit: (id: string) => void): void {
  const { subjects, joinedAt } = fight;
  while (fight.credited < subjects.length && (joinedAt[fight.credited] ?? t) <= t) {
    credit(subjects[fight.credited++] ?? "");
  }
}

/** Makes a character a subject of a fight. */
export function involve(fight: Fight, id: string, t: number): void {
  if (fight.subjects.length >= MOST_SUBJECTS || fight.subjects.includes(id)) return;
  fight.subjects.push(id);
  fight.joinedAt.push(t);
}

/** The fight's tier as far as the camera has shown it. */
export function tierAt({ grewAt }: Fight, t: number): "duel" | "skirmish" | "battle" {
  return (grewAt[1] ?? Infinity) <= t ? "battle" : (grewAt[0] ?? Infinity) <= t ? "skirmish" : "duel";
}

export function absorb(older: Fight, younger: Fight, t: number): void {
  if (younger.heat > older.heat) older.at = younger.at;
  if (older.foe === NOBODY) older.foe = younger.team === older.team ? younger.foe : younger.team;
  older.next = Math.min(older.next, younger.next);
  older.heat += younger.heat;
  older.latest = Math.max(older.latest, younger.latest);
  older.passed = Math.max(older.passed, younger.passed);
  older.shown ||= younger.shown;
  older.ahead = [...older.ahead, ...younger.ahead].sort((a, b) => a.t - b.t);
  for (const seat of younger.sides) addSide(older, seat);
  for (const { seat, team, seen, hurt, lost, types, gained, push, step } of younger.members) {
    const member = memberOf(older, seat, team);
    member.seen = Math.max(member.seen, seen);
    member.hurt = Math.max(member.hurt, hurt);
    member.lost += lost;
    member.gained += gained;
    member.push += push;
    member.step += step;
    for (const loss of types) addTypeLoss(member.types, loss);
  }
  younger.subjects.forEach((id, index) => involve(older, id, younger.joinedAt[index] ?? t));
  younger.grewAt.forEach((at, tier) => (older.grewAt[tier] = Math.min(at, older.grewAt[tier] ?? at)));
  if (older.heads < BATTLE_HEADS) {
    older.heads += younger.heads - younger.fighters.length;
    for (const id of younger.fighters) enlist(older, id);
  }
  promote(older, older.latest);
}

export function memberOf({ members }: Fight, seat: number, team: number): Member {
  for (const member of members) if (member.seat === seat) return member;
  const member = {
    seat,
    team,
    seen: NEVER,
    hurt: NEVER,
    lost: 0,
    types: [],
    gained: 0,
    push: 0,
    step: 0,
  };
  members.push(member);
  return member;
}

function enlist(fight: Fight, id: string): void {
  if (fight.fighters.includes(id)) return;
  fight.fighters.push(id);
  fight.heads++;
}

function promote(fight: Fight, t: number): void {
  while (fight.heads >= (TIER_HEADS[fight.grewAt.length] ?? Infinity)) fight.grewAt.push(t);
  fight.entry = tierAt(fight, t);
}
