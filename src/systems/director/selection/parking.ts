// What to show when no tip asks for the camera.
import type { Aim } from "../camera/aim.js";
import type { ShotSubject } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { NEVER } from "../pace.js";
import type { Character } from "../candidates/roster.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** With no news, the camera makes at most this many stops and then rests, so that a long gap is one shot. */
const IDLE_STOPS = 8;
/** Another place takes the camera with this many times the activity, or with the second once the stay is up. */
const EARLY_MOVE_RATIO = 2;
const LATE_MOVE_RATIO = 0.9;

export interface ParkingState {
  /** Stops made since the last news. */
  idleStops: number;
  readonly overview: { parkedAt: number };
}

export class Parking {
  private readonly state: ParkingState;
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;

  constructor(setup: DirectorSetup, candidates: Candidates, saved?: ParkingState) {
    this.setup = setup;
    this.candidates = candidates;
    this.state = saved ?? { idleStops: IDLE_STOPS, overview: { parkedAt: NEVER } };
  }

  get resting(): boolean {
    return this.state.idleStops >= IDLE_STOPS;
  }

  /** There is news, so the round of stops is worth making again. */
  wake(): void {
    this.state.idleStops = 0;
  }

  /** The first stop after a shot of something else. */
  first(t: number): ShotSubject {
    const { roster } = this.candidates;
    const busy = this.followsActivity() ? this.candidates.activity.busiest() : undefined;
    if (busy) return this.onActivity(busy);
    const main = longestUnseen(this.pinned()) ?? longestUnseen(roster.membersInSight());
    return main ? this.onCharacter(main, t) : this.inTurn(t);
  }

  /** Where to go from a stop that has lasted `age` seconds, unless the camera should stay. */
  next(t: number, aim: Aim, age: number): ShotSubject | undefined {
    const { activity } = this.candidates;
    const stayIsUp = age >= this.setup.rules.story.parkSeconds;
    if (this.followsActivity() && activity.field.cells.length > 0) {
      const here = aim.on === "activity" ? activity.around(aim.at) : undefined;
      const other = activity.busiest(
        here,
        (here?.heat ?? 0) * (stayIsUp ? LATE_MOVE_RATIO : EARLY_MOVE_RATIO),
      );
      return other && this.onActivity(other);
    }
    const pinned = this.pinned();
    const isOnPinned = aim.on === "character" && pinned.some(({ id }) => id === aim.id);
    if (pinned.length > 0 && !isOnPinned) return this.inTurn(t);
    // With a fight in the look-ahead, a new stop would hold the camera just as it is needed.
    if (!stayIsUp || this.resting || this.candidates.fights.all.length > 0) return undefined;
    const stop = this.inTurn(t);
    return JSON.stringify(stop.aim) === JSON.stringify(aim) ? undefined : stop;
  }

  overview(): ShotSubject {
    return { aim: { on: "overview" } };
  }

  save(): ParkingState {
    return this.state;
  }

  private pinned(): Character[] {
    return this.candidates.roster.pinnedInSight();
  }

  private followsActivity(): boolean {
    return this.setup.rules.camera.parkOnActivity && this.pinned().length === 0;
  }

  /** The pinned if there are any. Else main characters, sides and the whole map, the longest unseen first. */
  private inTurn(t: number): ShotSubject {
    const { state, candidates, setup } = this;
    const pinned = this.pinned();
    const { powers } = candidates;
    const sides = [...candidates.activity.sides.values()].filter(
      ({ seat }) => setup.players.at(seat).role === "player" && !setup.isOut(seat, t),
    );
    if (sides.length > IDLE_STOPS)
      sides.sort(
        (a, b) => powers.pointsFor([b.seat]) - powers.pointsFor([a.seat]) || a.seat - b.seat,
      ).length = IDLE_STOPS;
    const stops =
      pinned.length > 0 ? pinned : [...candidates.roster.membersInSight(), ...sides, state.overview];
    if (++state.idleStops >= stops.length) state.idleStops = IDLE_STOPS;
    const stop = (this.resting && pinned.length === 0 ? undefined : longestUnseen(stops)) ?? state.overview;
    if ("id" in stop) return this.onCharacter(stop as Character, t);
    const side = sides.find((other) => other === stop);
    if (side) {
      candidates.activity.markParked(side.seat, t);
      return { aim: { on: "spot", at: side.at } };
    }
    state.overview.parkedAt = t;
    return this.overview();
  }

  private onCharacter(character: Character, t: number): ShotSubject {
    this.candidates.roster.markParked(character, t);
    return { aim: { on: "character", id: character.id } };
  }

  private onActivity({ x, y }: Spot): ShotSubject {
    return { aim: { on: "activity", at: { x, y } } };
  }
}

function longestUnseen<T extends { parkedAt: number }>(stops: readonly T[]): T | undefined {
  return stops.reduce((best, stop) => (best && best.parkedAt <= stop.parkedAt ? best : stop), stops[0]);
}
