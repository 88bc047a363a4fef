// Where opposed armies are about to meet, and so where losses are likely next. This only steers the camera: a meeting is
// no fight, and no tip. The figures were chosen on the StarCraft II games of docs/director.md.
import { Armies, type Contact, type Placed, type SavedArmies } from "../../../model/armies.js";
import type { CityEvent, ForcesEvent, SiteEvent } from "../../../model/events.js";
import type { HotSpot, Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** Of what is at stake, the share that counts as heat: where enemies touch, and where an army is only on its way. */
const [TOUCHING_SHARE, MARCHING_SHARE] = [0.7, 0.1];
/** Less heat than this, in scale units, is not worth a move, and half of it is not worth a stay. */
const LEAST_HEAT = 0.5;
export const STAYING_HEAT = LEAST_HEAT / 2;
const GATHER_SCREENS = 0.6;
/** The search for the best view starts from the first so many spots, and gathers from the second. */
const [SEEDS, MOST_SPOTS] = [4, 32];
/** With no report for so long, no army is about to meet another, and none is on the march. */
const [STALE_SECONDS, MARCH_SECONDS] = [8, 2];
const NONE: readonly HotSpot[] = [];

/** An army that is closing on a city. */
export interface March {
  readonly army: Placed;
  readonly goal: Placed;
}

interface Scene {
  readonly t: number;
  /** The hottest first, in scale units. */
  readonly spots: readonly HotSpot[];
  readonly marches: readonly March[];
}

/** Of the match, and on the director's clock. They differ once the host plays the camera on. */
type Ticks = readonly [match: number, clock: number];

export interface SavedMeetings {
  readonly armies: SavedArmies;
  readonly scenes: Scene[];
  readonly now: Scene | null;
  readonly reportedAt: Ticks | null;
}

export class Meetings {
  private readonly armies: Armies;
  /** Those that the camera has not reached, and the one that it has. */
  private readonly scenes: Scene[];
  private now: Scene | null;
  /** The ticks of the latest report, until a decision takes it in. */
  private reportedAt: Ticks | null;
  private readonly setup: DirectorSetup;

  constructor(setup: DirectorSetup, saved?: SavedMeetings) {
    this.setup = setup;
    this.armies = new Armies(setup.screen.geometry, setup.context.clock, saved?.armies);
    this.scenes = saved?.scenes ?? [];
    this.now = saved?.now ?? null;
    this.reportedAt = saved?.reportedAt ?? null;
  }

  /** Whether time alone changes nothing. */
  get quiet(): boolean {
    return this.reportedAt === null && this.now === null && this.scenes.length === 0;
  }

  /** The spots, for a camera that has to guess. One that looks ahead knows where the losses will be. */
  get guesses(): readonly HotSpot[] {
    return (this.setup.pace.lookahead === 0 && this.now?.spots) || NONE;
  }

  marchesAt(t: number): readonly March[] {
    return this.now && t - this.now.t <= MARCH_SECONDS * this.setup.ticksPerSecond ? this.now.marches : [];
  }

  add(event: ForcesEvent | CityEvent | SiteEvent): void {
    const { context, players, pace } = this.setup;
    const t = context.now();
    this.armies.add(pace.played === 0 ? event : { ...event, t }, players.seatOf(event.player));
    if (event.type === "forces") this.reportedAt = [t, event.t];
  }

  /** The camera has reached tick `t`. */
  update(t: number): void {
    const { scenes } = this;
    if (this.reportedAt !== null) scenes.push(this.sceneAt(this.reportedAt));
    this.reportedAt = null;
    while (scenes[0] && scenes[0].t <= t) this.now = scenes.shift() as Scene;
    if (this.now && t - this.now.t > STALE_SECONDS * this.setup.ticksPerSecond) this.now = null;
  }

  /** The centre and the heat of the meetings in view of a spot. */
  around(spot: Spot, spots = this.now?.spots ?? NONE): HotSpot {
    return this.setup.screen.gather(spots, spot, GATHER_SCREENS);
  }

  /** The view with most at stake, unless that is a trifle. */
  best(): HotSpot | undefined {
    const spots = this.now?.spots ?? NONE;
    let best: HotSpot | undefined;
    for (let seed = 0; seed < SEEDS && seed < spots.length; seed++) {
      const view = this.around(spots[seed] as HotSpot);
      if (view.heat > (best?.heat ?? LEAST_HEAT)) best = view;
    }
    return best;
  }

  save(): SavedMeetings {
    const { scenes, now, reportedAt } = this;
    return { armies: this.armies.save(), scenes, now, reportedAt };
  }

  private sceneAt([t, onClock]: Ticks): Scene {
    const { armies } = this;
    const { players, screen, scaleUnit } = this.setup;
    const groups = armies.groups(({ seat }) => players.at(seat).eliminatedAt === null);
    // Enemies who both stand still are not about to meet, however close.
    const moving = new Set<Placed>(groups.filter((group) => !armies.isStill(group, t)));
    const spots = armies
      .contacts(groups, screen.width, players.areAtWar)
      .filter(({ group, enemy }) => moving.has(group) || moving.has(enemy))
      .map((contact) => this.spotOf(contact));
    const marches: March[] = [];
    for (const army of groups) {
      const goal = armies.goalOf(army, t, players.areAtWar);
      if (!goal) continue;
      marches.push({ army, goal });
      spots.push({ x: army.x, y: army.y, heat: MARCHING_SHARE * Math.sqrt(army.value / scaleUnit()) });
    }
    return { t: onClock, spots: spots.sort((a, b) => b.heat - a.heat).slice(0, MOST_SPOTS), marches };
  }

  /** Losses in a second grow more slowly than the armies, and follow the smaller one most. */
  private spotOf({ group, enemy, distance }: Contact): HotSpot {
    const { screen, scaleUnit } = this.setup;
    const larger = group.value / scaleUnit();
    const stake = Math.sqrt("value" in enemy ? (enemy.value / scaleUnit()) * Math.sqrt(larger) : larger);
    const closeness = 1 - distance / screen.width;
    return {
      x: group.x + screen.geometry.deltaX(group.x, enemy.x) / 2,
      y: group.y + screen.geometry.deltaY(group.y, enemy.y) / 2,
      heat: TOUCHING_SHARE * stake * closeness * closeness,
    };
  }
}
