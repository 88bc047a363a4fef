// What to show when no tip asks for the camera: armies that are about to meet, or a player's characters, army or town.
import type { Aim } from "../camera/aim.js";
import type { ShotSubject } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { STAYING_HEAT } from "../candidates/meetings.js";
import type { Character } from "../candidates/roster.js";
import type { HotSpot, Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** With no word from the match, the camera makes this many stops and then rests, so that a long gap costs little. */
const IDLE_STOPS = 8;
/** The round takes in this many sides. */
const MOST_SIDES = 8;
/** Another place takes the camera with this many times the activity, or with the second once the stay is up. */
const EARLY_MOVE_RATIO = 2;
const LATE_MOVE_RATIO = 0.9;
/** However busy a place is, the camera leaves it after this many stays. */
const MOST_STAYS = 4;

export interface ParkingState {
  /** Stops made since the last news. */
  idleStops: number;
  /** Whether the camera is at a stop of the round, which a busier place does not cut short. */
  isOnRound?: boolean;
  /** The heat of the meeting that the camera was last on. To end a stop of the round early takes a far greater one. */
  stake?: number;
}

interface Stop {
  readonly aim: Aim;
  readonly at: Spot;
  /** The character or the side that it shows. */
  readonly of: { parkedAt: number };
  readonly town?: Character;
}

export class Parking {
  private readonly state: ParkingState;
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;

  constructor(setup: DirectorSetup, candidates: Candidates, saved?: ParkingState) {
    this.setup = setup;
    this.candidates = candidates;
    this.state = saved ?? { idleStops: IDLE_STOPS };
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
    const meeting = this.bestMeeting();
    this.state.stake = 0;
    if (meeting) return this.offRound("meeting", meeting);
    const busy = this.followsActivity() ? this.candidates.activity.busiest() : undefined;
    if (busy) return this.offRound("activity", busy);
    const main = longestUnseen(this.mainStops());
    return main ? this.stopAt(main, t) : (this.inTurn(t) ?? this.overview());
  }

  /** Where to go from a stop that has lasted `age` seconds, unless the camera should stay. */
  next(t: number, aim: Aim, age: number): ShotSubject | undefined {
    const { activity, fights, meetings, roster } = this.candidates;
    const { parkSeconds } = this.setup.rules.story;
    const [stayIsUp, isOverdue] = [age >= parkSeconds, age >= MOST_STAYS * parkSeconds];
    const at = aim.on === "character" ? roster.get(aim.id)?.at : "at" in aim ? aim.at : null;
    const pinned = roster.pinnedInSight();
    const meeting = this.bestMeeting();
    if (aim.on === "meeting") this.state.stake = meetings.around(aim.at).heat;
    else if (stayIsUp || !this.state.isOnRound) this.state.stake = 0;
    const { stake = 0 } = this.state;
    if (meeting && meeting.heat > EARLY_MOVE_RATIO * stake) return this.offRound("meeting", meeting);
    if (aim.on === "meeting" && pinned.length === 0 && !isOverdue && stake > STAYING_HEAT) return undefined;
    if (this.followsActivity() && !isOverdue && (stayIsUp || !this.state.isOnRound)) {
      const here = at ? activity.around(at) : undefined;
      const isOn = here !== undefined && activity.isOnAt(here);
      const least = isOn ? here.heat * (stayIsUp ? LATE_MOVE_RATIO : EARLY_MOVE_RATIO) : 0;
      const other = activity.busiest(here, least);
      if (other || isOn) return other && this.offRound("activity", other);
    }
    const isOnPinned = aim.on === "character" && pinned.some(({ id }) => id === aim.id);
    if (pinned.length > 0 && !isOnPinned) return this.inTurn(t);
    // With a fight in the look-ahead, a new stop would hold the camera just as it is needed.
    const isDue = fights.all.length > 0 ? isOverdue : stayIsUp;
    return isDue && !this.resting ? this.inTurn(t, at) : undefined;
  }

  overview(): ShotSubject {
    return { aim: { on: "overview" } };
  }

  save(): ParkingState {
    return this.state;
  }

  /** A pinned character comes before any. */
  bestMeeting(): HotSpot | undefined {
    const { meetings, roster } = this.candidates;
    const best = meetings.best();
    return best && roster.pinnedInSight().length === 0 ? best : undefined;
  }

  private followsActivity(): boolean {
    return this.setup.rules.camera.parkOnActivity && this.candidates.roster.pinnedInSight().length === 0;
  }

  /** The longest unseen of the stops that are not in view from `here`. */
  private inTurn(t: number, here?: Spot | null): ShotSubject | undefined {
    const { state, setup } = this;
    const isPinned = this.candidates.roster.pinnedInSight().length > 0;
    const stops = isPinned ? this.mainStops() : [...this.mainStops(), ...this.sideStops()];
    state.idleStops++;
    const stop = longestUnseen(stops.filter(({ at }) => !here || setup.screen.apart(at, here) > 0.5));
    return stop && this.stopAt(stop, t);
  }

  /** The pinned if there are any, or else the main characters. */
  private mainStops(): Stop[] {
    const { roster, activity } = this.candidates;
    const pinned = roster.pinnedInSight();
    const mains =
      pinned.length > 0 ? pinned : roster.membersInSight().filter(({ seat }) => activity.isPlaying(seat));
    return mains.map(stopOf);
  }

  /** Each of the greatest sides where it is busiest, or else at its longest unseen town. With neither, where it was last seen. */
  private sideStops(): Stop[] {
    const { activity, powers, roster } = this.candidates;
    const sides = [...activity.sides.values()].filter(({ seat }) => activity.isPlaying(seat));
    if (sides.length > MOST_SIDES)
      sides.sort(
        (a, b) => powers.pointsFor([b.seat]) - powers.pointsFor([a.seat]) || a.seat - b.seat,
      ).length = MOST_SIDES;
    const towns = new Map<number, Character>();
    for (const one of roster.characters.values())
      if (one.city && one.alive && one.at && one.parkedAt < (towns.get(one.seat)?.parkedAt ?? Infinity))
        towns.set(one.seat, one);
    const busiest = activity.busiestBySeat();
    return sides.flatMap((side) => {
      const town = towns.get(side.seat);
      const at = busiest.get(side.seat) ?? (town ? undefined : side.at);
      return [
        ...(at ? [{ aim: activityAt(at), at, of: side }] : []),
        ...(town ? [{ ...stopOf(town), of: side, town }] : []),
      ];
    });
  }

  private stopAt({ aim, of, town }: Stop, t: number): ShotSubject {
    of.parkedAt = t;
    if (town) town.parkedAt = t;
    this.state.isOnRound = true;
    return { aim };
  }

  private offRound(on: "meeting" | "activity", { x, y }: Spot): ShotSubject {
    this.state.isOnRound = false;
    return { aim: { on, at: { x, y } } };
  }
}

function activityAt({ x, y }: Spot): Aim {
  return { on: "activity", at: { x, y } };
}

/** For one that is in sight. */
function stopOf(character: Character): Stop {
  return { aim: { on: "character", id: character.id }, at: character.at as Spot, of: character };
}

function longestUnseen(stops: readonly Stop[]): Stop | undefined {
  return stops.reduce((best, stop) => (best && best.of.parkedAt <= stop.of.parkedAt ? best : stop), stops[0]);
}
