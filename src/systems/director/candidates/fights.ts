// Clusters attacks into combat tips. The battle detector will not do: the director needs the smallest scrap, from its
// first attack, ahead of the camera, and only as far as the viewer saw it.
import type { AttackEvent } from "../../../model/events.js";
import { NOBODY, pairKey } from "../../../model/players.js";
import { exp2 } from "../../../model/portable-math.js";
import type { Death } from "../../../pipeline/system.js";
import { NO_MORE } from "../pace.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { absorb, addSide, type Attack, countHeads, type Fight, applyAttack, newFight } from "./fight.js";
import { type HeatCell, HeatField, type SavedField } from "./heat-field.js";

/** In screens: an attack this near joins a fight of its teams, and their live fights this near become one. */
const LINK_SCREENS = 0.6;
const MERGE_SCREENS = 0.4;
/** An attack that gives no value counts as this many of the cheapest unit. */
const ATTACK_UNITS = 0.25;
const PUSH_HALF_LIFE_SECONDS = 3;
const STEP_HALF_LIFE_SECONDS = 0.5;
const GREATEST_HALF_LIFE_SECONDS = 10;
/** With more fights than this, heat is kept by blocks of cells, each at the mean place of its latest losses. */
const CROWD = 24;
const NONE: readonly Fight[] = [];

export interface SavedFights {
  readonly fights: Fight[];
  readonly field: SavedField<number>;
  readonly greatest: number;
}

export class Fights {
  /** The heat of the greatest fight of late. */
  greatest: number;
  readonly field: HeatField<Fight>;
  private fights: Fight[];
  /** By the `pairKey` of their teams, oldest first. */
  private readonly rivalries = new Map<number, Fight[]>();
  private readonly setup: DirectorSetup;
  private readonly nextId: () => number;
  private readonly coldTicks: number;
  private readonly leadInTicks: number;
  private readonly looksAhead: boolean;
  /** The attack in hand. Only one that must wait for the camera is copied. */
  private readonly attack: Attack = {
    t: 0,
    victim: 0,
    striker: 0,
    team: 0,
    foe: 0,
    value: 0,
    units: 0,
    type: null,
    captured: false,
    isName: false,
    plots: 0,
  };

  constructor(setup: DirectorSetup, nextId: () => number, saved?: SavedFights) {
    const { weights, camera } = setup.rules;
    this.setup = setup;
    this.nextId = nextId;
    this.coldTicks = weights.coldSeconds * setup.ticksPerSecond;
    this.leadInTicks = camera.leadInSeconds * setup.ticksPerSecond;
    this.looksAhead = camera.lookaheadSeconds > 0;
    this.greatest = saved?.greatest ?? 0;
    this.fights = saved?.fights ?? [];
    const fading = {
      cellsAcross: 8,
      halfLifeTicks: weights.heatHalfLife * setup.ticksPerSecond,
      pastWeight: this.looksAhead ? weights.pastWeight : 1,
      grainTicks: camera.tickSeconds * setup.ticksPerSecond,
      keepTicks: this.coldTicks,
    };
    const cells = saved?.field.cells.map((cell) => ({ ...cell, tag: this.fights[cell.tag] as Fight }));
    this.field = new HeatField(setup.screen, fading, saved && cells && { t: saved.field.t, cells });
    for (const fight of this.fights) this.list(fight);
  }

  get all(): readonly Fight[] {
    return this.fights;
  }

  /** `name` is the victim's, if it is a notable. */
  add(death: Death, name?: string | null): Fight {
    const { t, x, y, owner, killer, isKill, value, count, event } = death;
    const attack = this.attackOf(t, owner, isKill ? killer : NOBODY);
    attack.value = value;
    attack.units = count;
    attack.captured = event.cause === "capture";
    attack.isName = !!name && !attack.captured;
    if (isKill) attack.type = (attack.isName ? name : event.unitType) ?? null;
    const fight = this.strike(attack, x, y, value);
    fight.fresh++;
    countHeads(
      fight,
      t,
      event.unit === undefined ? this.setup.scale.headsOf(death) : 0,
      event.unit,
      event.killer?.unit,
    );
    return fight;
  }

  /** Attacks between allies make no fight. */
  addAttack({ t, at, player, against, unit, target, value }: AttackEvent): Fight | undefined {
    const { players, screen, scaleUnit } = this.setup;
    const [striker, victim] = [players.seatOf(player), players.seatOf(against)];
    if (!players.fights(striker) || !players.fights(victim) || players.allied(striker, victim))
      return undefined;
    const { x, y } = screen.spotOf(at);
    const fight = this.strike(this.attackOf(t, victim, striker), x, y, value ?? ATTACK_UNITS * scaleUnit());
    countHeads(fight, t, 0, unit, target);
    return fight;
  }

  /** Plots count for the nearest fight between the two, if there is one. */
  addGround(t: number, from: number, to: number, spot: Spot, plots: number): void {
    const attack = this.attackOf(t, from, to);
    attack.plots = plots;
    const here = this.cellAt(this.keyOf(spot.x, spot.y), attack)?.tag;
    const fight =
      here && here.foe !== NOBODY
        ? here
        : this.nearest(this.rivalries.get(pairKey(attack.team, attack.foe)) ?? NONE, spot, 1);
    if (fight) this.record(fight, attack);
  }

  /** Brings every fight to the delayed tick `t`, and returns those that are over. */
  update(t: number, isOut: (seat: number) => boolean): Fight[] {
    const seconds = (this.field.t - t) / this.setup.ticksPerSecond;
    const kept = exp2(seconds / PUSH_HALF_LIFE_SECONDS);
    const stepKept = exp2(seconds / STEP_HALF_LIFE_SECONDS);
    this.greatest *= exp2(seconds / GREATEST_HALF_LIFE_SECONDS);
    this.field.fade(t);
    for (const fight of this.fights) {
      fight.heat = 0;
      fight.peak = -1;
      fight.next = NO_MORE;
      for (const member of fight.members) {
        member.push *= kept;
        member.step *= stepKept;
      }
      while (fight.ahead[0] && fight.ahead[0].t < t) applyAttack(fight, fight.ahead.shift() as Attack);
    }
    for (const cell of this.field.cells) {
      const { tag: fight, heat } = cell;
      fight.heat += heat;
      if (cell.passed > fight.passed) fight.passed = cell.passed;
      if (cell.next < fight.next) fight.next = cell.next;
      if (heat > fight.peak) {
        fight.peak = heat;
        if (fight.at.x !== cell.x || fight.at.y !== cell.y) fight.at = { x: cell.x, y: cell.y };
      }
    }
    const over: Fight[] = [];
    for (const fight of this.fights) {
      if (fight.peak < 0) over.push(fight);
      const goesOn = t - fight.passed <= this.coldTicks && !fight.decided && !isWipedOut(fight, isOut);
      fight.live = fight.peak >= 0 && (goesOn || fight.next - t <= this.leadInTicks);
      if (fight.live && fight.heat > this.greatest) this.greatest = fight.heat;
    }
    if (over.length > 0) this.fights = this.fights.filter(({ peak }) => peak >= 0);
    for (const fight of over) this.unlist(fight);
    return over;
  }

  /** Joins the live fights that have run together. Returns each that was absorbed, with the older one that survives. */
  merge(t: number): Map<Fight, Fight> | undefined {
    let heirs: Map<Fight, Fight> | undefined;
    const { screen } = this.setup;
    for (const younger of this.fights) {
      if (!younger.live) continue;
      const kin =
        younger.foe === NOBODY
          ? this.fights
          : (this.rivalries.get(pairKey(younger.team, younger.foe)) ?? NONE);
      for (const older of kin) {
        if (older === younger) break;
        if (!older.live || screen.apart(older.at, younger.at) > MERGE_SCREENS) continue;
        if (older.team !== younger.team && older.foe !== younger.team) continue;
        absorb(older, younger, t);
        younger.live = false;
        (heirs ??= new Map()).set(younger, older);
        break;
      }
    }
    if (!heirs) return undefined;
    for (const cell of this.field.cells) if (!cell.tag.live) cell.tag = heirs.get(cell.tag) ?? cell.tag;
    this.fights = this.fights.filter((fight) => !heirs.has(fight));
    for (const fight of heirs.keys()) this.unlist(fight);
    return heirs;
  }

  /** The cells of a fight, and of any other between the same teams. */
  cellsAround({ team, foe }: Fight): HeatCell<Fight>[] {
    const isOf = (other: number) => other === team || other === foe || other === NOBODY;
    return this.field.cells.filter(({ tag }) => isOf(tag.team) && isOf(tag.foe));
  }

  /** The plots that these players have just taken in a fight, and in any other between the same teams. */
  stepOf({ team, foe }: Fight, takers: readonly { readonly seat: number }[]): number {
    let plots = 0;
    for (const { members } of this.rivalries.get(pairKey(team, foe)) ?? NONE)
      for (const { seat, step } of members) if (takers.some((taker) => taker.seat === seat)) plots += step;
    return plots;
  }

  clear(): void {
    this.fights = [];
    this.rivalries.clear();
    this.field.clear();
  }

  save(): SavedFights {
    const { t, cells } = this.field.save();
    const indexes = new Map(this.fights.map((fight, index) => [fight, index]));
    const numbered = cells.map((cell) => ({ ...cell, tag: indexes.get(cell.tag) ?? 0 }));
    return { fights: this.fights, field: { t, cells: numbered }, greatest: this.greatest };
  }

  private attackOf(t: number, victim: number, striker: number): Attack {
    const { attack } = this;
    const { players } = this.setup;
    attack.t = t;
    attack.victim = victim;
    attack.striker = striker;
    attack.team = players.teamOf(victim);
    attack.foe = striker === NOBODY ? NOBODY : players.teamOf(striker);
    // Team-mates who have fallen out are each a team.
    if (attack.team === attack.foe) [attack.team, attack.foe] = [victim, striker];
    attack.value = attack.units = attack.plots = 0;
    attack.type = null;
    attack.captured = attack.isName = false;
    return attack;
  }

  private strike(attack: Attack, x: number, y: number, heat: number): Fight {
    const { field } = this;
    const key = this.keyOf(x, y);
    const cell = this.cellAt(key, attack) ?? this.open(key, this.fightAt({ x, y }, attack));
    // A worthless hero's death must still date its cell.
    field.warm(cell, attack.t, x, y, heat || Number.MIN_VALUE);
    const fight = cell.tag;
    if (fight.foe === NOBODY && (attack.foe !== NOBODY || attack.team !== fight.team)) {
      this.unlist(fight);
      fight.foe = attack.team === fight.team ? attack.foe : attack.team;
      this.list(fight);
    }
    fight.latest = attack.t;
    fight.decided = false;
    addSide(fight, attack.victim);
    addSide(fight, attack.striker);
    this.record(fight, attack);
    return fight;
  }

  /** Where several rivalries share a place, each has a layer of it. */
  private cellAt(key: number, attack: Attack): HeatCell<Fight> | undefined {
    let cell = this.field.find(key);
    while (cell && !this.fits(cell.tag, attack)) cell = this.field.find(this.field.layerAbove(cell.key));
    return cell;
  }

  private open(key: number, fight: Fight): HeatCell<Fight> {
    const { field } = this;
    return field.find(key) ? this.open(field.layerAbove(key), fight) : field.open(key, fight);
  }

  private keyOf(x: number, y: number): number {
    return this.fights.length > CROWD ? this.field.blockOf(x, y) : this.field.keyOf(x, y);
  }

  private record(fight: Fight, attack: Attack): void {
    if (this.looksAhead) fight.ahead.push({ ...attack });
    else applyAttack(fight, attack);
  }

  /** Where no killers are named, enemies who die side by side are fighting each other. */
  private fits(fight: Fight, { team, foe, victim }: Attack): boolean {
    if (fight.foe !== NOBODY) {
      if (fight.team === team) return fight.foe === foe || foe === NOBODY;
      return fight.foe === team && (fight.team === foe || foe === NOBODY);
    }
    if (fight.team === team || fight.team === foe) return true;
    const { players } = this.setup;
    const other = fight.sides[0] ?? victim;
    return foe === NOBODY && players.mayFight(other, victim);
  }

  private fightAt(spot: Spot, attack: Attack): Fight {
    const { t, team, foe } = attack;
    const near = (fights = NONE) => this.nearest(fights, spot, LINK_SCREENS);
    let fight =
      foe === NOBODY
        ? near(this.fights.filter((other) => this.fits(other, attack)))
        : (near(this.rivalries.get(pairKey(team, foe))) ??
          near(this.rivalries.get(pairKey(team, NOBODY))) ??
          near(this.rivalries.get(pairKey(foe, NOBODY))));
    if (!fight) {
      this.fights.push((fight = newFight(this.nextId(), t, spot, team)));
      fight.foe = foe;
      this.list(fight);
    }
    fight.edge = spot;
    return fight;
  }

  private nearest(fights: readonly Fight[], spot: Spot, within: number): Fight | undefined {
    const { screen } = this.setup;
    let nearest: Fight | undefined;
    let least = within;
    for (const fight of fights) {
      const apart = Math.min(screen.apart(fight.at, spot), screen.apart(fight.edge, spot));
      if (apart >= least) continue;
      nearest = fight;
      least = apart;
    }
    return nearest;
  }

  private list(fight: Fight): void {
    const rivalry = pairKey(fight.team, fight.foe);
    const kin = this.rivalries.get(rivalry);
    if (!kin) this.rivalries.set(rivalry, [fight]);
    else if (fight.id < (kin[kin.push(fight) - 2] as Fight).id) kin.sort((a, b) => a.id - b.id);
  }

  private unlist(fight: Fight): void {
    const rivalry = pairKey(fight.team, fight.foe);
    const rest = (this.rivalries.get(rivalry) ?? NONE).filter((other) => other !== fight);
    if (rest.length > 0) this.rivalries.set(rivalry, rest);
    else this.rivalries.delete(rivalry);
  }
}

/** Whether one of its two teams has nobody left in it. */
function isWipedOut({ members, team, foe }: Fight, isOut: (seat: number) => boolean): boolean {
  let own = false;
  let enemies = foe === NOBODY;
  for (const member of members) {
    if (isOut(member.seat)) continue;
    if (member.team === team) own = true;
    else enemies = true;
  }
  return !own || !enemies;
}
