// Clusters deaths into combat tips. The battle detector will not do: the director needs the smallest scrap, from its
// first loss, ahead of the picture, and only as far as the viewer saw it.
import { NOBODY } from "../../../model/players.js";
import type { Death } from "../../../pipeline/system.js";
import { HeatField, type SavedField } from "./heat-field.js";
import { NEVER, NO_MORE } from "../pace.js";
import type { Studio } from "../../../director/studio.js";
import type { Spot } from "../screen.js";
import { MOST_SUBJECTS, type Tip } from "./tips.js";

const BATTLE_HEADS = 10;
/** The heads that make a skirmish and a battle. */
const TIER_HEADS = [3, BATTLE_HEADS];
/** In screens: a loss this near joins a fight, and live fights this near become one. */
const LINK_SCREENS = 0.6;
const MERGE_SCREENS = 0.4;
/** Beyond this many, a loss joins the nearest fight however far that is. */
const MOST_FIGHTS = 64;
const MOST_SIDES = 16;

export interface Fight extends Tip {
  /** Its hottest place, and the heat there, or -1 once no place is warm. */
  at: Spot;
  peak: number;
  /** Where it last spread to, which may be ahead of the picture. */
  edge: Spot;
  /** Distinct victims and known killers, counted until it is a battle, and the ids among them. */
  heads: number;
  fighters: string[];
  /** When it became a skirmish and a battle, and when each subject joined: a caption must not tell of them sooner. */
  grewAt: number[];
  joinedAt: number[];
  /** How many of the subjects have had their fame from it. */
  credited: number;
  /** The value that each of `sides` has lost. */
  lost: number[];
  /** Deaths since the last decision. */
  fresh: number;
  /** The ticks of the losses just behind the picture and just ahead of it, or `NEVER` and `NO_MORE`. */
  passed: number;
  next: number;
  live: boolean;
  /** Whether its story knows of it. */
  begun: boolean;
}

export interface SavedFights {
  readonly fights: Fight[];
  readonly field: SavedField<number>;
}

export class Fights {
  all: Fight[];
  readonly field: HeatField<Fight>;
  private readonly studio: Studio;
  private readonly nextId: () => number;
  private readonly coldTicks: number;
  private readonly leadInTicks: number;

  constructor(studio: Studio, nextId: () => number, saved?: SavedFights) {
    const { weights, camera } = studio.rules;
    this.studio = studio;
    this.nextId = nextId;
    this.coldTicks = weights.coldSeconds * studio.second;
    this.leadInTicks = camera.leadInSeconds * studio.second;
    this.all = saved?.fights ?? [];
    const fading = {
      cellsAcross: 8,
      halfLifeTicks: weights.heatHalfLife * studio.second,
      pastWeight: camera.lookaheadSeconds > 0 ? weights.pastWeight : 1,
      grainTicks: camera.tickSeconds * studio.second,
      keepTicks: this.coldTicks,
    };
    const cells = saved?.field.cells.map((cell) => ({ ...cell, tag: this.all[cell.tag] as Fight }));
    this.field = new HeatField(studio.screen, fading, saved && cells && { t: saved.field.t, cells });
  }

  add(death: Death): Fight {
    const { t, x, y, event } = death;
    const key = this.field.keyOf(x, y);
    const cell = this.field.find(key) ?? this.field.open(key, this.fightAt({ x, y }, t));
    // A worthless hero's death must still date its cell.
    this.field.warm(cell, t, x, y, death.value || Number.MIN_VALUE);
    const fight = cell.tag;
    fight.latest = t;
    fight.fresh++;
    charge(fight, death.owner, death.value);
    if (death.isKill) charge(fight, death.killer, 0);
    if (fight.heads < BATTLE_HEADS) {
      if (event.unit === undefined) fight.heads += death.count;
      else enlist(fight, event.unit);
      if (event.killer?.unit !== undefined) enlist(fight, event.killer.unit);
      promote(fight, t);
    }
    return fight;
  }

  /** Brings every fight to tick `t` of the picture, and returns those that are over. */
  update(t: number): Fight[] {
    this.field.fade(t);
    for (const fight of this.all) {
      fight.heat = 0;
      fight.peak = -1;
      fight.next = NO_MORE;
    }
    for (const cell of this.field.cells) {
      const { tag: fight, heat } = cell;
      fight.heat += heat;
      fight.passed = Math.max(fight.passed, cell.passed);
      fight.next = Math.min(fight.next, cell.next);
      if (heat > fight.peak) {
        fight.peak = heat;
        fight.at = { x: cell.x, y: cell.y };
      }
    }
    const over: Fight[] = [];
    for (const fight of this.all) {
      if (fight.peak < 0) over.push(fight);
      fight.live =
        fight.peak >= 0 && (t - fight.passed <= this.coldTicks || fight.next - t <= this.leadInTicks);
    }
    if (over.length > 0) this.all = this.all.filter(({ peak }) => peak >= 0);
    return over;
  }

  /** Joins the first two live fights that have run together, and returns the older, which survives, and the other. */
  mergeOne(t: number): [Fight, Fight] | undefined {
    for (const younger of this.all) {
      for (const older of this.all) {
        if (older === younger || !younger.live) break;
        if (!older.live || this.studio.screen.apart(older.at, younger.at) > MERGE_SCREENS) continue;
        absorb(older, younger, t);
        for (const cell of this.field.cells) if (cell.tag === younger) cell.tag = older;
        this.all = this.all.filter((fight) => fight !== younger);
        return [older, younger];
      }
    }
    return undefined;
  }

  clear(): void {
    this.all = [];
    this.field.clear();
  }

  save(): SavedFights {
    const { t, cells } = this.field.save();
    const numbered = cells.map((cell) => ({ ...cell, tag: this.all.indexOf(cell.tag) }));
    return { fights: this.all, field: { t, cells: numbered } };
  }

  private fightAt(spot: Spot, t: number): Fight {
    const { screen } = this.studio;
    let nearest: Fight | undefined;
    let least = this.all.length < MOST_FIGHTS ? LINK_SCREENS : Infinity;
    for (const fight of this.all) {
      const apart = Math.min(screen.apart(fight.at, spot), screen.apart(fight.edge, spot));
      if (apart >= least) continue;
      nearest = fight;
      least = apart;
    }
    if (!nearest) this.all.push((nearest = newFight(this.nextId(), t, spot)));
    nearest.edge = spot;
    return nearest;
  }
}

/** Makes a character a subject of a fight. */
export function involve(fight: Fight, id: string, t: number): void {
  if (fight.subjects.length >= MOST_SUBJECTS || fight.subjects.includes(id)) return;
  fight.subjects.push(id);
  fight.joinedAt.push(t);
}

/** The fight's tier as far as the picture has shown it. */
export function tierAt(fight: Fight, t: number): string {
  const [skirmishAt = Infinity, battleAt = Infinity] = fight.grewAt;
  return battleAt <= t ? "battle" : skirmishAt <= t ? "skirmish" : "duel";
}

/** The first side and its first enemy, in the order of their seats, so that the order hints at nothing. */
export function opponents(fight: Fight, { players }: Studio): number[] {
  const [first = NOBODY] = fight.sides;
  const enemy = fight.sides.find((seat) => !players.allied(seat, first));
  return enemy === undefined ? [first] : [Math.min(first, enemy), Math.max(first, enemy)];
}

function newFight(id: number, t: number, at: Spot): Fight {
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
    heads: 0,
    fighters: [],
    grewAt: [],
    joinedAt: [],
    credited: 0,
    lost: [],
    fresh: 0,
    passed: NEVER,
    next: NO_MORE,
    live: false,
    begun: false,
  };
}

function charge({ sides, lost }: Fight, seat: number, value: number): void {
  for (let side = 0; side < sides.length; side++) {
    if (sides[side] !== seat) continue;
    lost[side] = (lost[side] ?? 0) + value;
    return;
  }
  if (sides.length >= MOST_SIDES) return;
  sides.push(seat);
  lost.push(value);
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

function absorb(older: Fight, younger: Fight, t: number): void {
  if (younger.heat > older.heat) older.at = younger.at;
  older.next = Math.min(older.next, younger.next);
  older.heat += younger.heat;
  older.latest = Math.max(older.latest, younger.latest);
  older.passed = Math.max(older.passed, younger.passed);
  older.shown ||= younger.shown;
  younger.sides.forEach((seat, side) => charge(older, seat, younger.lost[side] ?? 0));
  younger.subjects.forEach((id, index) => involve(older, id, younger.joinedAt[index] ?? t));
  younger.grewAt.forEach((at, tier) => (older.grewAt[tier] = Math.min(at, older.grewAt[tier] ?? at)));
  if (older.heads < BATTLE_HEADS) {
    older.heads += younger.heads - younger.fighters.length;
    for (const id of younger.fighters) enlist(older, id);
  }
  promote(older, older.latest);
}
