// Who fought in one fight, what each lost and destroyed, and who therefore won.
import type { Battle, Losses, Tally } from "../../model/outcomes.js";
import type { Players } from "../../model/players.js";
import type { Death } from "../../pipeline/system.js";

interface Count {
  units: number;
  value: number;
}

interface Fighter {
  readonly seat: number;
  /** Fixed when it enters, so that a treaty signed later does not rewrite the fight. */
  side: number;
  readonly lost: Count;
  readonly killed: Count;
  readonly types: Map<string, Count>;
}

export interface SavedFighter {
  readonly seat: number;
  readonly side: number;
  readonly lost: Tally;
  readonly killed: Tally;
  readonly types: readonly (readonly [string, Tally])[];
}

export class Casualties {
  private readonly players: Players;
  private readonly fighters: Fighter[];

  constructor(players: Players, saved: readonly SavedFighter[] = []) {
    this.players = players;
    this.fighters = saved.map(({ seat, side, lost, killed, types }) => ({
      seat,
      side,
      lost,
      killed,
      types: new Map(types),
    }));
  }

  /** Whether a seat or one of its allies is in the fight. */
  concerns(seat: number): boolean {
    return (
      this.find(seat) !== undefined ||
      this.fighters.some((fighter) => this.players.allied(fighter.seat, seat))
    );
  }

  add({ owner, killer, isKill, count, value, event }: Death): void {
    const victim = this.enter(owner);
    addTo(victim.lost, count, value);
    if (event.unitType !== undefined) addTo(typeOf(victim, event.unitType), count, value);
    if (!isKill) return;
    const victor = this.enter(killer);
    // They entered as allies and have since fallen out.
    if (victor.side === victim.side) victor.side = this.newSide();
    addTo(victor.killed, count, value);
  }

  absorb(other: Casualties): void {
    for (const { seat, lost, killed, types } of other.fighters) {
      const fighter = this.enter(seat);
      addTo(fighter.lost, lost.units, lost.value);
      addTo(fighter.killed, killed.units, killed.value);
      for (const [name, { units, value }] of types) addTo(typeOf(fighter, name), units, value);
    }
  }

  /** Attrition and friendly fire alone are no fight. */
  contested(): boolean {
    return this.fighters.some(({ side }) => side !== this.fighters[0]?.side);
  }

  total(): Tally {
    const total = { units: 0, value: 0 };
    for (const { lost } of this.fighters) addTo(total, lost.units, lost.value);
    return total;
  }

  ids(): string[] {
    return this.bySeat().map(({ seat }) => this.players.idOf(seat));
  }

  /** A side's result is what it destroyed less what it lost. The best wins if it killed, and leads clearly. */
  judge(drawPercent: number): Pick<Battle, "sides" | "winner" | "value" | "losses" | "kills"> {
    const fighters = this.bySeat();
    const idOf = ({ seat }: Fighter) => this.players.idOf(seat);
    const { value, units } = this.total();
    // When everything that died was free, heads are all there is to go by.
    const [measure, total] = value > 0 ? (["value", value] as const) : (["units", units] as const);
    const sides = [...new Set(fighters.map(({ side }) => side))]
      .map((side, order) => {
        const members = fighters.filter((fighter) => fighter.side === side);
        return {
          members,
          order,
          net: members.reduce((net, { killed, lost }) => net + killed[measure] - lost[measure], 0),
        };
      })
      .sort((a, b) => b.net - a.net || a.order - b.order);
    const [best, second] = sides;
    // Between two sides a kill counts twice, for one and against the other: hence 200.
    const clear = best && second && 100 * (best.net - second.net) > 2 * drawPercent * total;
    const champion = best?.members.reduce((a, b) => (b.killed[measure] > a.killed[measure] ? b : a));
    return {
      sides: sides.map(({ members }) => members.map(idOf)),
      winner: clear && champion && champion.killed[measure] > 0 ? idOf(champion) : null,
      value,
      losses: Object.fromEntries(fighters.map((fighter) => [idOf(fighter), lossesOf(fighter)])),
      kills: Object.fromEntries(fighters.map((fighter) => [idOf(fighter), { ...fighter.killed }])),
    };
  }

  save(): SavedFighter[] {
    return this.fighters.map(({ seat, side, lost, killed, types }) => {
      return {
        seat,
        side,
        lost: { ...lost },
        killed: { ...killed },
        types: [...types].map(([name, count]) => [name, { ...count }]),
      };
    });
  }

  private bySeat(): Fighter[] {
    return [...this.fighters].sort((a, b) => a.seat - b.seat);
  }

  private find(seat: number): Fighter | undefined {
    for (const fighter of this.fighters) if (fighter.seat === seat) return fighter;
    return undefined;
  }

  private enter(seat: number): Fighter {
    return this.find(seat) ?? this.enlist(seat);
  }

  private enlist(seat: number): Fighter {
    const allied = (fighter: Fighter) => this.players.allied(fighter.seat, seat);
    const friend = this.fighters.find(
      (one) => allied(one) && this.fighters.every((other) => other.side !== one.side || allied(other)),
    );
    const fighter = {
      seat,
      side: friend?.side ?? this.newSide(),
      lost: nothing(),
      killed: nothing(),
      types: new Map<string, Count>(),
    };
    this.fighters.push(fighter);
    return fighter;
  }

  private newSide(): number {
    return this.fighters.reduce((next, { side }) => Math.max(next, side + 1), 0);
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
