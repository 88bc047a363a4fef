// Where opposed armies are about to meet, and so where losses are likely next. This only steers the camera: a meeting is
// no fight, and no tip. The figures were chosen on StarCraft II games, where half or twice each does almost as well.
import { Armies, type Contact, type Placed, type SavedArmies } from "../../../model/armies.js";
import type { CityEvent, ForcesEvent, SiteEvent } from "../../../model/events.js";
import type { HotSpot, Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** Of what is at stake, the share that counts as heat: where enemies touch, and where an army is only on its way. */
const [TOUCHING_SHARE, MARCHING_SHARE] = [0.7, 0.1];
/** What is left of that where neither side has lately moved. */
const STILL_SHARE = 0.25;
/** Less heat than this, in scale units, is not worth a move. */
const LEAST_HEAT = 0.5;
const GATHER_SCREENS = 0.6;
/** The search for the best view starts from the first so many spots, and gathers from the second. */
const [SEEDS, MOST_SPOTS] = [4, 32];
/** With no report for this long, every army stands still. */
const STALE_SECONDS = 8;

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

export interface SavedMeetings {
  readonly armies: SavedArmies;
  readonly scenes: Scene[];
  readonly now: Scene | null;
  readonly reportedAt: number | null;
}

export class Meetings {
  private readonly armies: Armies;
  /** Those that the camera has not reached, and the one that it has. */
  private readonly scenes: Scene[];
  private now: Scene | null;
  /** The tick of the latest report, until a decision takes it in. */
  private reportedAt: number | null;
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
    return (this.setup.pace.lookahead === 0 && this.now?.spots) || [];
  }

  get marches(): readonly March[] {
    return this.now?.marches ?? [];
  }

  add(event: ForcesEvent | CityEvent | SiteEvent): void {
    this.armies.add(event, this.setup.players.seatOf(event.player));
    if (event.type === "forces") this.reportedAt = event.t;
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
  around(spot: Spot, spots = this.now?.spots ?? []): HotSpot {
    return this.setup.screen.gather(spots, spot, GATHER_SCREENS);
  }

  /** The view with most at stake, unless that is a trifle. */
  best(spots = this.now?.spots ?? []): HotSpot | undefined {
    let best: HotSpot | undefined;
    for (const seed of spots.slice(0, SEEDS)) {
      const view = this.around(seed, spots);
      if (view.heat > (best?.heat ?? LEAST_HEAT)) best = view;
    }
    return best;
  }

  /** Whether a meeting that has the camera is still worth it. */
  isOnAt(spot: Spot): boolean {
    return this.around(spot).heat > LEAST_HEAT / 2;
  }

  save(): SavedMeetings {
    const { scenes, now, reportedAt } = this;
    return { armies: this.armies.save(), scenes, now, reportedAt };
  }

  private sceneAt(t: number): Scene {
    const { armies } = this;
    const { players, screen, scaleUnit } = this.setup;
    const groups = armies.groups();
    const spots = armies
      .contacts(groups, screen.width, players.areAtWar)
      .map((contact) => this.spotOf(contact, t));
    const marches: March[] = [];
    for (const army of groups) {
      const goal = armies.goalOf(army, t, players.areAtWar);
      if (!goal) continue;
      marches.push({ army, goal });
      spots.push({ x: army.x, y: army.y, heat: MARCHING_SHARE * Math.sqrt(army.value / scaleUnit()) });
    }
    return { t, spots: spots.sort((a, b) => b.heat - a.heat).slice(0, MOST_SPOTS), marches };
  }

  /** Losses in a second grow more slowly than the armies, and follow the smaller one most. */
  private spotOf({ group, enemy, distance }: Contact, t: number): HotSpot {
    const { armies } = this;
    const { screen, scaleUnit } = this.setup;
    const isGroup = "value" in enemy;
    const larger = group.value / scaleUnit();
    const stake = Math.sqrt(isGroup ? (enemy.value / scaleUnit()) * Math.sqrt(larger) : larger);
    const closeness = 1 - distance / screen.width;
    const isStill = armies.isStill(group, t) && (!isGroup || armies.isStill(enemy, t));
    return {
      x: group.x + screen.geometry.deltaX(group.x, enemy.x) / 2,
      y: group.y + screen.geometry.deltaY(group.y, enemy.y) / 2,
      heat: TOUCHING_SHARE * stake * closeness * closeness * (isStill ? STILL_SHARE : 1),
    };
  }
}
