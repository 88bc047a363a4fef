// Turns the tracker's events into a match log's, keeping a table of the units as it goes.
import type { MatchEvent } from "../../../model/events.js";
import type { Point } from "../../../model/geometry.js";
import { attacksAmong, type Fighter } from "./attacks.js";
import { lossOf } from "./deaths.js";
import type { Participant } from "./roster.js";
import { Sites } from "./sites.js";
import { statsOf } from "./stats.js";
import { TownHalls } from "./town-halls.js";
import { sightingsIn, type TrackerEvent } from "./tracker.js";
import type { Unit } from "./unit.js";
import { HALLUCINATION, isBuilding, isCocoon, NOTABLE, typeAtBirth, type UnitType } from "./unit-types.js";
import { KEY_UPGRADES } from "./upgrades.js";

/** How much each kind of activity draws a camera that has no fight to watch. */
const WEIGHTS = { spell: 3, position: 1, "town-hall": 1, birth: 0.1, building: 0.1 } as const;

/** These appear on their own all game long, wherever their parent is. */
const UNREMARKABLE = new Set(["Larva", "Broodling", "Interceptor"]);

/** Too common to be worth naming in a caption. */
const EVERYDAY = new Set(["SCV", "Probe", "Drone", "MULE", "Overlord", "Creep Tumor"]);

/** The slowest warp-in or merge, during which a unit stands still. */
const WARP_IN_LOOPS = 256;

export class TrackerConverter {
  readonly events: MatchEvent[] = [];
  /** The types without a known cost that were lost. */
  readonly unknownLosses = new Set<string>();
  /** By index. A dead unit stays until its index is used again, since its last shot may still kill. */
  private readonly units = new Map<number, Unit>();
  private readonly halls = new TownHalls(this.events);
  private readonly sites = new Sites(this.events);
  private readonly announced = new Set<string>();
  private readonly participants: ReadonlyMap<number, Participant>;
  private readonly typeOf: (id: string) => UnitType;
  private readonly scale: number;

  constructor(participants: readonly Participant[], typeOf: (id: string) => UnitType, scale: number) {
    const fighters = participants.filter(({ player }) => player.role !== "observer");
    this.participants = new Map(fighters.map((participant) => [participant.number, participant]));
    this.typeOf = typeOf;
    this.scale = scale;
  }

  /** Up to and including the loop `end`. */
  convert(tracker: readonly TrackerEvent[], end: number): void {
    for (const event of tracker) if (event.loop <= end) this.take(event);
  }

  private take(event: TrackerEvent): void {
    const { kind, loop } = event;
    if (kind === "born" || kind === "started") this.appear(event);
    else if (kind === "positions") this.notePositions(event);
    else if (kind === "upgrade") this.upgrade(event);
    else if (kind === "stats") {
      const player = this.participants.get(event.player)?.player.id;
      if (player) this.events.push({ t: loop, type: "stats", player, values: statsOf(event.numbers) });
    } else {
      const unit = this.find(event.index, event.recycle);
      if (unit?.alive) this.change(unit, event);
    }
  }

  private find(index: number, recycle: number): Unit | undefined {
    const unit = this.units.get(index);
    return unit?.recycle === recycle ? unit : undefined;
  }

  private place(x: number, y: number): Point {
    return [x * this.scale, y * this.scale];
  }

  private appear(event: TrackerEvent): void {
    const { kind, loop, index, recycle, name, player, x, y } = event;
    const type = typeAtBirth(event, this.typeOf);
    const { category } = type;
    const owner = this.participants.get(player);
    const rooted = isBuilding(type);
    const at = this.place(x, y);
    const unit: Unit = {
      index,
      recycle,
      type,
      owner,
      finished: kind === "born",
      alive: true,
      at,
      seenAt: loop,
      rooted,
      landed: false,
    };
    this.units.set(index, unit);
    if (rooted) this.sites.update(loop, unit);
    // What a building makes appears at its door. A town hall is placed by its workers, in any build.
    const maker = category === "unit" ? this.find(event.byIndex, event.byRecycle) : undefined;
    if (maker?.landed && maker.type.category === "building") this.see(maker, at, loop);

    if (category === "spell") this.noteActivity(loop, unit, "spell");
    else if (!owner) {
      if (name.includes("MineralField")) this.halls.addMinerals(at);
    } else if (category === "town-hall") {
      this.noteActivity(loop, unit, loop > 0 ? "town-hall" : "birth");
      this.halls.add(loop, unit);
    } else if (loop > 0 && category !== "marker" && !UNREMARKABLE.has(type.name)) {
      const detail = EVERYDAY.has(type.name) || isCocoon(name) ? undefined : type.name;
      this.noteActivity(loop, unit, rooted ? "building" : "birth", detail);
      const shown = name === "SCV" && this.halls.shownBy(unit);
      if (shown) this.see(...shown, loop);
      if (unit.finished) this.noteIfFirst(loop, unit);
    }
  }

  private change(unit: Unit, event: TrackerEvent): void {
    const { kind, loop, name } = event;
    if (kind === "died") this.die(unit, event);
    else if (kind === "owner") unit.owner = this.participants.get(event.player);
    else if (kind === "finished") {
      unit.finished = true;
      this.noteIfFirst(loop, unit);
    } else if (kind === "morph" && unit.type !== HALLUCINATION) {
      unit.type = this.typeOf(name);
      const isMoving = name.endsWith("Flying") || name.endsWith("Uprooted");
      if (isMoving) unit.rooted = false;
      unit.landed = !isMoving && !unit.rooted && isBuilding(unit.type);
      if (!isCocoon(name)) this.noteIfFirst(loop, unit);
    }
    this.halls.update(loop, unit);
    this.sites.update(loop, unit);
  }

  private see(unit: Unit, at: Point, loop: number): void {
    unit.at = at;
    unit.seenAt = loop;
    if (unit.landed) [unit.landed, unit.rooted] = [false, true];
    this.halls.update(loop, unit);
    this.sites.update(loop, unit);
  }

  private die(victim: Unit, { loop, x, y, player, byIndex, byRecycle }: TrackerEvent): void {
    victim.alive = false;
    victim.at = this.place(x, y);
    victim.seenAt = loop;
    const loss = lossOf({
      loop,
      victim,
      killer: this.participants.get(player),
      killerUnit: this.find(byIndex, byRecycle),
    });
    if (!loss) return;
    this.events.push(loss);
    if (victim.type.category === "unknown") this.unknownLosses.add(victim.type.name);
  }

  private notePositions(event: TrackerEvent): void {
    const { loop } = event;
    const fighters: Fighter[] = [];
    for (const [index, x, y] of sightingsIn(event)) {
      const unit = this.units.get(index);
      if (!unit?.alive || !unit.owner) continue;
      unit.at = this.place(x, y);
      this.noteActivity(loop, unit, "position");
      this.see(unit, unit.at, loop);
      fighters.push({ at: unit.at, player: unit.owner.player });
    }
    for (const attack of attacksAmong(fighters, loop)) this.events.push(attack);
  }

  private upgrade({ loop, player: number, name }: TrackerEvent): void {
    const upgrade = KEY_UPGRADES.get(name);
    const owner = this.participants.get(number);
    if (!upgrade || !owner || !this.isNews(owner, name) || loop === 0) return;
    const labs = this.standing(owner, upgrade.building);
    // The stream does not name the building, so it is known only where there is no other.
    this.announce(loop, "upgrade", owner, upgrade.name, labs.length === 1 ? labs[0]?.at : undefined);
  }

  private standing(owner: Participant, name: string): Unit[] {
    const found: Unit[] = [];
    for (const unit of this.units.values()) {
      if (unit.owner === owner && unit.alive && unit.finished && unit.type.name === name) found.push(unit);
    }
    return found;
  }

  private noteIfFirst(t: number, { owner, type, at, rooted, seenAt }: Unit): void {
    if (!owner || !NOTABLE.has(type.name) || !this.isNews(owner, type.name)) return;
    // A unit that morphs has walked on since it was last seen.
    const placed = rooted || t - seenAt <= WARP_IN_LOOPS;
    this.announce(t, "first_unit", owner, type.name, placed ? at : undefined);
  }

  private announce(t: number, moment: string, { player }: Participant, detail: string, at?: Point): void {
    this.events.push({ t, type: "moment", moment, ...(at && { at }), player: player.id, detail });
  }

  private isNews({ number }: Participant, what: string): boolean {
    const { size } = this.announced;
    return this.announced.add(`${number} ${what}`).size > size;
  }

  private noteActivity(t: number, { at, owner }: Unit, kind: keyof typeof WEIGHTS, detail?: string): void {
    const weight = WEIGHTS[kind];
    this.events.push(
      owner
        ? { t, type: "activity", at, weight, player: owner.player.id, kind, ...(detail && { detail }) }
        : { t, type: "activity", at, weight, kind },
    );
  }
}
