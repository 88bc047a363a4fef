// Turns what happens in the simulation into a match's events. It can start at any turn, and it only ever reads.
import type { Cause, Header, MatchEvent } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import type { Report } from "../../../src/games/0ad/task.js";
import { Cities } from "./cities.js";
import { hasClass, isFighter, nameOf, now, ownerOf, placeOf, playerNumbers, system } from "./entities.js";
import { Attacks, deathOf } from "./fighting.js";
import { Forces } from "./forces.js";
import { Borders, terrainOf } from "./land.js";
import { Players } from "./players.js";
import { Sites } from "./sites.js";
import { Units } from "./units.js";

/** A turn is 200 ms. */
const TURNS_A_SECOND = 5;
const TURNS_A_LOOK = 5 * TURNS_A_SECOND;

export interface RecorderOptions {
  /** Whether to record terrain and borders too. A log needs them, and a live camera does not. */
  readonly whole: boolean;
  /** A replay's last tick, at which the statistics are taken once more. */
  readonly endsAt?: number;
}

export class Recorder {
  private readonly options: RecorderOptions;
  private readonly players = new Players();
  private readonly cities = new Cities();
  private readonly attacks = new Attacks();
  private readonly units = new Units();
  private readonly forces = new Forces();
  private readonly sites = new Sites();
  private readonly borders: Borders | undefined;
  private header: Header | undefined;
  private events: MatchEvent[] = [];
  private turns = 0;
  private bordersMoved = true;
  private ended = false;

  constructor(options: RecorderOptions) {
    this.options = options;
    this.borders = options.whole ? new Borders() : undefined;
    const { settings, timestamp } = InitAttributes;
    const side = system(IID_Terrain).GetMapSize();
    this.header = {
      warscore: 1,
      game: "0ad",
      title: settings.mapName,
      playedAt: timestamp === undefined ? undefined : new Date(timestamp * 1000).toISOString(),
      ticksPerSecond: 1000,
      start: now(),
      map: {
        width: side,
        height: side,
        yAxis: "up",
        ...(options.whole && { terrain: terrainOf(settings.Biome) }),
      },
      players: this.players.declared(),
    };
    for (const player of playerNumbers())
      for (const entity of system(IID_RangeManager).GetEntitiesByPlayer(player))
        this.changeOwner(entity, -1, player);
    for (const entity of system(IID_RangeManager).GetEntitiesByPlayer(0)) this.place(entity, 0);
    this.lookAtForces();
    this.add(...this.players.relationChanges(), ...this.players.statistics(), ...this.players.eliminations());
    this.add(...this.units.lookAtFollowed());
    this.lookAtBorders();
  }

  /** What has happened since it was last asked. */
  report(): Report {
    const { header, events } = this;
    [this.header, this.events] = [undefined, []];
    return { t: now(), header, events };
  }

  finishTurn(): void {
    if (this.ended) return;
    const turn = ++this.turns;
    this.add(...this.units.lookAtFollowed());
    // One player in a turn, so that no turn is much slower than the rest.
    for (const player of playerNumbers())
      if (turn % TURNS_A_LOOK === player % TURNS_A_LOOK) this.add(...this.units.lookAt(player));
    this.lookAtForces((player) => turn % TURNS_A_SECOND === player % TURNS_A_SECOND);
    if (turn % TURNS_A_SECOND === 0) {
      this.add(...this.players.relationChanges());
      this.lookAtBorders();
    }
    // A panel on screen must keep up with the fight beside it.
    const { whole, endsAt } = this.options;
    if (turn % ((whole ? 10 : 2) * TURNS_A_SECOND) === 0 || now() === endsAt)
      this.add(...this.players.statistics());
    this.lookAtFates();
  }

  lookAtFates(): void {
    if (this.ended) return;
    if (system(IID_PlayerManager).GetActivePlayers().length > 0) {
      const eliminations = this.players.eliminations();
      if (eliminations.length > 0) this.lookAtForces();
      this.add(...eliminations);
      return;
    }
    this.moveBorders();
    this.lookAtBorders();
    this.lookAtForces();
    this.add(...this.players.statistics(), ...this.players.eliminations(), this.players.end());
    this.ended = true;
  }

  hearDefeat(reason: string, player?: number): void {
    this.players.hearDefeat(reason, player);
  }

  moveBorders(): void {
    this.bordersMoved = true;
  }

  attack(message: AttackedMessage): void {
    this.add(this.attacks.hear(message));
  }

  lose(entity: Entity, cause: Cause, by?: { readonly player: number; readonly unit?: Entity }): void {
    const death = deathOf(entity, ownerOf(entity), cause, by);
    this.add(death);
    if (death) this.players.hearLoss(ownerOf(entity), by?.player);
    this.cities.hearLoss(entity, cause);
    if (death?.major) {
      const { t, at, owner, unitType } = death;
      this.add({ t, type: "moment", moment: "hero_lost", at, player: owner, detail: unitType });
    }
    this.units.forget(entity);
    this.forces.forget(entity);
  }

  changeOwner(entity: Entity, from: number, to: number): void {
    this.add(this.cities.changeOwner(entity, from, to));
    this.place(entity, to);
    if (to <= 0) this.add(this.units.remove(entity));
    else if (hasClass(entity, "Hero")) this.units.follow(entity);
  }

  follow(entity: Entity): void {
    this.units.follow(entity);
    this.add(...this.units.lookAtFollowed());
  }

  finishBuilding(entity: Entity): void {
    if (hasClass(entity, "Wonder")) this.addMoment("wonder", ownerOf(entity), entity);
    // A wall comes in dozens of pieces, and a civic centre is a city.
    else if (!["Wall", "Palisade", "CivCentre"].some((name) => hasClass(entity, name)))
      this.addActivity("building", entity);
  }

  finishTraining(entity: Entity): void {
    if (isFighter(entity) && !hasClass(entity, "Hero")) this.addActivity("training", entity);
  }

  finishResearch(player: number, technology: string): void {
    const phase = /^phase_(town|city)/.exec(technology)?.[1];
    if (!phase) return;
    const entities = system(IID_RangeManager).GetEntitiesByPlayer(player);
    this.addMoment(
      `${phase}_phase`,
      player,
      entities.find((entity) => hasClass(entity, "CivCentre")),
    );
  }

  private addMoment(moment: string, player: number, where: Entity | undefined): void {
    const at = where === undefined ? undefined : placeOf(where);
    this.add({ t: now(), type: "moment", moment, player: idOf(player), at });
  }

  private addActivity(kind: string, entity: Entity): void {
    const [at, owner] = [placeOf(entity), ownerOf(entity)];
    if (at && owner > 0)
      this.add({ t: now(), type: "activity", at, player: idOf(owner), kind, detail: nameOf(entity) });
  }

  /** Gaia has soldiers and buildings too: those of the map, and all that the defeated leave. */
  private place(entity: Entity, owner: number): void {
    this.forces.changeOwner(entity, owner);
    this.add(this.sites.changeOwner(entity, owner));
  }

  private lookAtForces(isDue: (player: number) => boolean = () => true): void {
    for (const player of [0, ...playerNumbers()]) if (isDue(player)) this.add(this.forces.lookAt(player));
  }

  private lookAtBorders(): void {
    if (this.bordersMoved) this.add(...(this.borders?.changes(now()) ?? []));
    this.bordersMoved = false;
  }

  private add(...events: (MatchEvent | undefined)[]): void {
    // Units go on fighting after a victory, and nothing may follow the end.
    for (const event of events) if (event && !this.ended) this.events.push(event);
  }
}
