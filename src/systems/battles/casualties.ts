// Who fought in one fight, what each lost, destroyed and took, and who therefore won.
import type { Battle, Losses, Tally } from "../../model/outcomes.js";
import { NOBODY, type Players } from "../../model/players.js";
import { verdictOf } from "../../model/verdict.js";
import type { Death } from "../../pipeline/system.js";
import type { BattleRules } from "./settings.js";

interface Count {
  units: number;
  value: number;
}

interface Fighter {
  readonly seat: number;
  /** Fixed when it enters, so that a treaty signed later does not rewrite the fight. */
  readonly side: number;
  readonly lost: Count;
  readonly killed: Count;
  readonly types: Map<string, Count>;
  /** Plots. */
  gained: number;
}

export type SavedFighter = Omit<Fighter, "types"> & { readonly types: readonly (readonly [string, Count])[] };

const NO_SIDE = -1;

export class Casualties {
  private readonly players: Players;
  private readonly fighters: Fighter[];
  /** Theirs, in the same order. Every death nearby asks who is here. */
  private readonly seats: number[];
  private sides: number;
  /** A bit for each of those seats, modulo 32, which tells at once that most others are not here. */
  private bits = 0;

  constructor(players: Players, saved: readonly SavedFighter[]) {
    this.players = players;
    this.fighters = saved.map((fighter) => ({ ...fighter, types: new Map(fighter.types) }));
    this.seats = saved.map(({ seat }) => seat);
    for (const seat of this.seats) this.bits |= 1 << seat;
    this.sides = Math.max(0, ...saved.map(({ side }) => side + 1));
  }

  /**
   * A fight has two sides. A kill belongs in it if it is between them, or if it gives a lone side its enemy. Any other
   * death does if its victim is on either. `killer` is `NOBODY` for those.
   */
  admits(owner: number, killer: number): boolean {
    const victims = this.sideOf(owner);
    if (killer === NOBODY) return victims !== NO_SIDE;
    if (victims === NO_SIDE && this.contested()) return false;
    const victors = this.sideOf(killer);
    return victims !== victors && (victors !== NO_SIDE || !this.contested());
  }

  /** Whether another fight is between the same two sides, or of one of them alone. */
  matches({ fighters }: Casualties): boolean {
    const here = ({ seat }: Fighter) => this.sideOf(seat);
    const agree = (a: Fighter, b: Fighter) => (a.side === b.side) === (here(a) === here(b));
    return fighters.every(
      (a) => (here(a) !== NO_SIDE || !this.contested()) && fighters.every((b) => agree(a, b)),
    );
  }

  areEnemies(one: number, other: number): boolean {
    const side = this.find(one)?.side;
    return side !== undefined && side !== (this.find(other)?.side ?? side);
  }

  add({ owner, killer, isKill, count, value, event }: Death): void {
    const victim = this.enter(owner);
    addTo(victim.lost, count, value);
    if (event.unitType !== undefined) addTo(typeOf(victim, event.unitType), count, value);
    if (isKill) addTo(this.enter(killer).killed, count, value);
  }

  gain(seat: number, plots: number): void {
    this.enter(seat).gained += plots;
  }

  absorb(other: Casualties): void {
    for (const { seat, lost, killed, types, gained } of other.fighters) {
      const fighter = this.enter(seat);
      fighter.gained += gained;
      addTo(fighter.lost, lost.units, lost.value);
      addTo(fighter.killed, killed.units, killed.value);
      for (const [name, { units, value }] of types) addTo(typeOf(fighter, name), units, value);
    }
  }

  /** Attrition and friendly fire alone are no fight. */
  contested(): boolean {
    return this.sides > 1;
  }

  total(): Tally {
    const total = nothing();
    for (const { lost } of this.fighters) addTo(total, lost.units, lost.value);
    return total;
  }

  ids(): string[] {
    return this.bySeat().map(({ seat }) => this.players.idOf(seat));
  }

  /** The side that did best comes first. */
  judge(
    rules: BattleRules,
    groundDecides: boolean,
  ): Omit<Battle, "place" | "landmark" | "id" | "start" | "end" | "at" | "radius"> {
    const fighters = this.bySeat();
    const idOf = ({ seat }: Fighter) => this.players.idOf(seat);
    const byId = <T>(of: (fighter: Fighter) => T) =>
      Object.fromEntries(fighters.map((fighter) => [idOf(fighter), of(fighter)]));
    const { value } = this.total();
    // When everything that died was free, heads are all there is to go by.
    const measure = value > 0 ? "value" : "units";
    const { sides, winner } = verdictOf(
      [...new Set(fighters.map(({ side }) => side))].map((side) =>
        fighters.filter((one) => one.side === side),
      ),
      ({ killed, lost, gained }) => ({ destroyed: killed[measure], lost: lost[measure], gained }),
      rules,
      groundDecides,
    );
    return {
      sides: sides.map((members) => members.map(idOf)),
      winner: winner ? idOf(winner) : null,
      value,
      losses: byId(lossesOf),
      kills: byId(({ killed }) => ({ ...killed })),
      gained: byId(({ gained }) => gained),
    };
  }

  save(): SavedFighter[] {
    return this.fighters.map((fighter) => ({ ...fighter, types: [...fighter.types] }));
  }

  private bySeat(): Fighter[] {
    return [...this.fighters].sort((a, b) => a.seat - b.seat);
  }

  private find(seat: number): Fighter | undefined {
    const { seats } = this;
    if ((this.bits & (1 << seat)) === 0) return undefined;
    for (let index = 0; index < seats.length; index++) if (seats[index] === seat) return this.fighters[index];
    return undefined;
  }

  private enter(seat: number): Fighter {
    return this.find(seat) ?? this.enlist(seat);
  }

  /** The side that a seat is on or, if it is allied with all of one, would enter on. */
  private sideOf(seat: number): number {
    const known = this.find(seat);
    if (known) return known.side;
    const { fighters, players } = this;
    if (players.standsAlone(seat)) return NO_SIDE;
    const allied = (fighter: Fighter) => players.allied(fighter.seat, seat);
    const friend = fighters.find(
      (one) => allied(one) && fighters.every((other) => other.side !== one.side || allied(other)),
    );
    return friend?.side ?? NO_SIDE;
  }

  private enlist(seat: number): Fighter {
    const side = this.sideOf(seat);
    const fighter = {
      seat,
      side: side === NO_SIDE ? this.sides++ : side,
      lost: nothing(),
      killed: nothing(),
      types: new Map<string, Count>(),
      gained: 0,
    };
    this.fighters.push(fighter);
    this.seats.push(seat);
    this.bits |= 1 << seat;
    return fighter;
  }
}

function nothing(): Count {
  return { units: 0, value: 0 };
}

function addTo(count: Count, units: number, value: number): void {
  count.units += units;
  count.value += value;
}

function typeOf({ types }: Fighter, name: string): Count {
  const count = types.get(name) ?? nothing();
  types.set(name, count);
  return count;
}

function lossesOf({ lost, types }: Fighter): Losses {
  const dearestFirst = [...types].sort(
    ([a, first], [b, second]) => second.value - first.value || (a < b ? -1 : 1),
  );
  return { ...lost, types: Object.fromEntries(dearestFirst.map(([name, count]) => [name, { ...count }])) };
}
