// Where the armies are. The tracker shows a unit only at its birth, in a fight and at its death; in between, it walks
// where it was sent. Nothing here looks ahead.
import { refuse } from "../../../model/diagnostics.js";
import type { ForcesEvent } from "../../../model/events.js";
import type { Point } from "../../../model/geometry.js";
import { groupsOf } from "../../../model/groups.js";
import { type Order, tagOf } from "./commands.js";
import type { Participant } from "./roster.js";
import { sightingsIn, type TrackerEvent } from "./tracker.js";
import { isWithin } from "./unit.js";
import { typeAtBirth, type UnitType, WORKER_RACES } from "./unit-types.js";
import { distanceOf, speedOf, towards, Walker } from "./walker.js";

/** A second at Faster. */
const REPORT_LOOPS = 22.4;
/** In cells: a group's reach; how far short an attack stops; who is beside a victim; a killer's range; a building's door. */
const [GROUP_CELLS, ATTACK_CELLS, BESIDE_CELLS, KILL_CELLS, DOOR_CELLS] = [8, 3, 5, 4, 8];
/** The game shows a unit that fights this often. */
const FIGHTING_LOOPS = 240;
/** Bounds the time, in looks at one unit or group. */
const MOST_WORK = 50_000_000;

const TRANSPORTS = new Set(["Medivac", "Warp Prism", "Transport Overlord"]);
const FACTORIES = /^(Barracks|Factory|Starport|Gateway|Robotics Facility|Stargate|Nexus|Hatchery|Lair|Hive)$/;

interface Piece {
  readonly recycle: number;
  type: UnitType;
  army: Army | undefined;
  readonly walker: Walker;
}

interface Army {
  readonly player: string;
  /** Oldest first. */
  readonly units: Set<Piece>;
  /** By building, where it sends what it makes. */
  readonly rallies: Map<Piece, Point>;
  /** A computer gives no orders, and nor does an arcade map's script. */
  isCommanded: boolean;
  /** Its last report, as JSON. */
  told: string;
}

export interface Recording {
  readonly tracker: readonly TrackerEvent[];
  readonly orders: readonly Order[];
  readonly participants: readonly Participant[];
  readonly typeOf: (id: string) => UnitType;
  /** Cells to one of the tracker's steps. */
  readonly scale: number;
  readonly end: number;
}

/** Once a second, for each player whose groups have changed. */
export function forcesOf(recording: Recording): ForcesEvent[] {
  const { tracker, orders, end } = recording;
  const field = new Field(recording);
  let [events, given] = [0, 0];
  for (let second = 0, loop = 0; loop <= end; loop = Math.round(++second * REPORT_LOOPS)) {
    for (;;) {
      const [event, order] = [tracker[events], orders[given]];
      if (event && event.loop <= Math.min(loop, order?.loop ?? loop))
        field.take(tracker[events++] as TrackerEvent);
      else if (order && order.loop <= loop) field.obey(orders[given++] as Order);
      else break;
    }
    field.report(loop);
  }
  return field.reports;
}

class Field {
  readonly reports: ForcesEvent[] = [];
  /** The living, by index. */
  private readonly pieces = new Map<number, Piece>();
  private readonly armies = new Map<number, Army>();
  private readonly recording: Recording;
  private work = 0;

  constructor(recording: Recording) {
    this.recording = recording;
    for (const { number, player } of recording.participants) {
      if (player.role === "observer") continue;
      this.armies.set(number, {
        player: player.id,
        units: new Set(),
        rallies: new Map(),
        isCommanded: false,
        told: "[]",
      });
    }
  }

  take(event: TrackerEvent): void {
    const { kind, loop, index, recycle, name } = event;
    if (kind === "born" || kind === "started") this.appear(event);
    else if (kind === "positions") this.sight(event);
    const piece = this.find(tagOf(index, recycle));
    if (!piece) return;
    if (kind === "died") this.die(piece, event);
    else if (kind === "owner") this.enlist(piece, this.armies.get(event.player));
    else if (kind === "morph" && piece.type.category !== "free") {
      piece.type = this.recording.typeOf(name);
      piece.walker.morph(isSoldier(piece.type) ? speedOf(name) : 0, loop);
      this.enlist(piece, piece.army);
    }
  }

  obey({ loop, selected, target, isAbility, isQueued }: Order): void {
    this.spend(selected.length);
    const clicked = this.find(target.unit);
    clicked?.walker.see(target.at, loop);
    const walk = { to: target.at, short: isAbility ? ATTACK_CELLS : 0 };
    const transport = !isAbility && clicked && TRANSPORTS.has(clicked.type.name) ? clicked : undefined;
    for (const tag of selected) {
      const piece = this.find(tag);
      if (!piece?.army) continue;
      const { army, type, walker } = piece;
      army.isCommanded = true;
      if (army.units.has(piece)) {
        const boards = transport?.army === army && !TRANSPORTS.has(type.name);
        walker.order(boards ? { ...walk, boards: transport.walker } : walk, isQueued, loop);
      } else if (!isAbility && FACTORIES.test(type.name) && !ralliesWorkers(piece, clicked)) {
        army.rallies.set(piece, target.at);
      }
    }
  }

  report(t: number): void {
    this.spend(100);
    for (const army of this.armies.values()) {
      const placed: { at: Point; value: number }[] = [];
      for (const { walker, type } of army.units) {
        if (army.isCommanded || t - walker.seenAt <= FIGHTING_LOOPS)
          placed.push({ at: walker.placeAt(t), value: type.value });
      }
      const groups = groupsOf(placed, GROUP_CELLS);
      this.spend(army.units.size + placed.length * groups.length);
      const told = JSON.stringify(groups);
      if (told !== army.told)
        this.reports.push({ t, type: "forces", player: army.player, groups, estimated: true });
      army.told = told;
    }
  }

  private find(tag: number): Piece | undefined {
    const index = Math.floor(tag / tagOf(1, 0));
    const piece = this.pieces.get(index);
    return piece && tagOf(index, piece.recycle) === tag ? piece : undefined;
  }

  private place(x: number, y: number): Point {
    return [x * this.recording.scale, y * this.recording.scale];
  }

  private appear(event: TrackerEvent): void {
    const { kind, loop, index, recycle, name, player, x, y } = event;
    const type = typeAtBirth(event, this.recording.typeOf);
    const at = this.place(x, y);
    const piece: Piece = {
      recycle,
      type,
      army: undefined,
      walker: new Walker(at, loop, isSoldier(type) ? speedOf(name) : 0),
    };
    const army = this.armies.get(player);
    const former = this.pieces.get(index);
    if (former) this.enlist(former, undefined);
    this.pieces.set(index, piece);
    this.enlist(piece, army);
    if (kind !== "born" || !army?.units.has(piece)) return;
    this.spend(army.rallies.size);
    let [rally, least]: [Point | undefined, number] = [undefined, DOOR_CELLS];
    for (const [factory, point] of army.rallies) {
      const distance = distanceOf(factory.walker.placeAt(loop), at);
      if (distance <= least) [rally, least] = [point, distance];
    }
    if (rally) piece.walker.order({ to: rally, short: 0 }, false, loop);
  }

  private enlist(piece: Piece, army: Army | undefined): void {
    if (piece.army !== army) piece.army?.rallies.delete(piece);
    if (piece.army !== army || !isSoldier(piece.type)) piece.army?.units.delete(piece);
    piece.army = army;
    if (isSoldier(piece.type)) army?.units.add(piece);
  }

  private sight(event: TrackerEvent): void {
    for (const [index, x, y] of sightingsIn(event))
      this.pieces.get(index)?.walker.see(this.place(x, y), event.loop);
  }

  /** A kill shows how far off the estimate was: for the victim, for those beside it, and for the killer. */
  private die(victim: Piece, { loop, index, player, x, y, byIndex, byRecycle }: TrackerEvent): void {
    const { army, walker } = victim;
    const [guess, at] = [walker.placeAt(loop), this.place(x, y)];
    const isKill = army && this.armies.has(player) && this.armies.get(player) !== army;
    this.pieces.delete(index);
    this.enlist(victim, undefined);
    if (isKill && isSoldier(victim.type)) {
      this.spend(army.units.size);
      for (const { walker: other } of army.units) {
        const here = other.placeAt(loop);
        if (isWithin(here, guess, BESIDE_CELLS))
          other.put([here[0] + at[0] - guess[0], here[1] + at[1] - guess[1]], loop);
      }
    }
    // Whoever it carried stays here.
    walker.see(at, loop);
    walker.morph(0, loop);
    const killer = isKill ? this.find(tagOf(byIndex, byRecycle)) : undefined;
    if (!killer?.army?.units.has(killer)) return;
    const from = killer.walker.placeAt(loop);
    killer.walker.see(towards(from, at, distanceOf(from, at) - KILL_CELLS), loop);
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK) refuse("too-large", "The game is too long, or has too many units.");
  }
}

export function isSoldier({ category, name }: UnitType): boolean {
  return category === "unit" && !WORKER_RACES.has(name);
}

/** As a click on minerals does, or a town hall's on a refinery. */
function ralliesWorkers({ type }: Piece, clicked: Piece | undefined): boolean {
  if (!clicked) return false;
  return !clicked.army || (type.category === "town-hall" && clicked.type.category !== "unit");
}
