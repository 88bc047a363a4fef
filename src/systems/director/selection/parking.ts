// What to show when no tip asks for the camera.
import { NOBODY } from "../../../model/players.js";
import type { Busy } from "../candidates/activity.js";
import { type Captions, nameOf } from "../../../director/captions.js";
import type { Newsroom } from "../candidates/candidates.js";
import { NEVER } from "../pace.js";
import type { Character } from "../candidates/roster.js";
import type { Spot } from "../screen.js";
import type { Studio } from "../../../director/studio.js";

/** With no news, the camera makes at most this many stops and then rests, so that a long gap is one shot. */
const IDLE_STOPS = 8;
/** Another place takes the camera with this many times the activity, or with the second once the stay is up. */
const EAGER_RATIO = 2;
const BORED_RATIO = 0.9;

/** What a shot points at. */
export type Aim =
  | { readonly on: "fight" | "overview" | "viewer" }
  | { readonly on: "character"; readonly id: string }
  | { readonly on: "spot" | "activity"; readonly at: Spot };

export interface Stop {
  readonly aim: Aim;
  readonly caption: string;
  readonly sides: readonly number[];
}

export interface ParkingState {
  /** Stops made since the last news. */
  idleStops: number;
  readonly overview: { parkedAt: number };
}

export class Parking {
  readonly state: ParkingState;
  private readonly studio: Studio;
  private readonly news: Newsroom;
  private readonly captions: Captions;

  constructor(studio: Studio, news: Newsroom, captions: Captions, saved?: ParkingState) {
    this.studio = studio;
    this.news = news;
    this.captions = captions;
    this.state = saved ?? { idleStops: IDLE_STOPS, overview: { parkedAt: NEVER } };
  }

  get resting(): boolean {
    return this.state.idleStops >= IDLE_STOPS;
  }

  /** The first stop after a shot of something else. */
  first(t: number): Stop {
    const { roster } = this.news;
    const busy = this.followsActivity() ? this.news.activity.busiest() : undefined;
    if (busy) return this.onActivity(busy);
    const main = longestUnseen(this.pinned()) ?? longestUnseen(roster.inSight(roster.members));
    return main ? this.onCharacter(main, t) : this.inTurn(t);
  }

  /** Where to go from a stop that has lasted `age` seconds, unless the camera should stay. */
  next(t: number, aim: Aim, age: number): Stop | undefined {
    const { activity } = this.news;
    const stayIsUp = age >= this.studio.rules.story.parkSeconds;
    if (this.followsActivity() && activity.field.cells.length > 0) {
      const here = aim.on === "activity" ? activity.around(aim.at) : undefined;
      const other = activity.busiest(here, (here?.heat ?? 0) * (stayIsUp ? BORED_RATIO : EAGER_RATIO));
      return other && this.onActivity(other);
    }
    const pinned = this.pinned();
    const isOnPinned = aim.on === "character" && pinned.some(({ id }) => id === aim.id);
    if (pinned.length > 0 && !isOnPinned) return this.inTurn(t);
    // With a fight in the look-ahead, a new stop would hold the camera just as it is needed.
    if (!stayIsUp || this.resting || this.news.fights.all.length > 0) return undefined;
    const stop = this.inTurn(t);
    return JSON.stringify(stop.aim) === JSON.stringify(aim) ? undefined : stop;
  }

  overview(): Stop {
    return { aim: { on: "overview" }, caption: this.captions.of("overview"), sides: [] };
  }

  private pinned(): Character[] {
    return this.news.roster.inSight(this.news.roster.pinned);
  }

  private followsActivity(): boolean {
    return this.studio.rules.camera.parkOnActivity && this.pinned().length === 0;
  }

  /** The pinned if there are any. Else main characters, sides and the whole map, the longest unseen first. */
  private inTurn(t: number): Stop {
    const { state, news, studio } = this;
    const pinned = this.pinned();
    const sides = [...news.activity.sides.values()].filter(({ seat }) => {
      const { role, eliminatedAt } = studio.players.at(seat);
      return role === "player" && (eliminatedAt === null || eliminatedAt > t);
    });
    const stops =
      pinned.length > 0 ? pinned : [...news.roster.inSight(news.roster.members), ...sides, state.overview];
    if (++state.idleStops >= stops.length) state.idleStops = IDLE_STOPS;
    const stop = (this.resting && pinned.length === 0 ? undefined : longestUnseen(stops)) ?? state.overview;
    if ("id" in stop) return this.onCharacter(stop as Character, t);
    stop.parkedAt = t;
    const side = sides.find((other) => other === stop);
    return side ? this.onPlace({ on: "spot", at: side.at }, side.seat, "watch") : this.overview();
  }

  private onCharacter(character: Character, t: number): Stop {
    character.parkedAt = t;
    const sides = [character.seat];
    const caption = this.captions.of(character.city ? "visit" : "follow", sides, {
      subject: nameOf(character),
    });
    return { aim: { on: "character", id: character.id }, caption, sides };
  }

  private onActivity({ view: { x, y }, doing: { seat, kind } }: Busy): Stop {
    const id = `watch_${kind}`;
    return this.onPlace({ on: "activity", at: { x, y } }, seat, this.studio.entries.has(id) ? id : "watch");
  }

  private onPlace(aim: Aim & { at: Spot }, seat: number, id: string): Stop {
    const sides = seat === NOBODY ? [] : [seat];
    return {
      aim,
      caption: this.captions.of(seat === NOBODY ? "overview" : id, sides, {
        place: this.captions.placeOf(aim.at),
      }),
      sides,
    };
  }
}

function longestUnseen<T extends { parkedAt: number }>(stops: readonly T[]): T | undefined {
  return stops.reduce((best, stop) => (best && best.parkedAt <= stop.parkedAt ? best : stop), stops[0]);
}
