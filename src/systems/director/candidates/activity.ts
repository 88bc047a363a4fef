// Where things are going on, for the camera to park on between tips.
import { NOBODY } from "../../../model/players.js";
import { type HeatCell, HeatField, type SavedField } from "./heat-field.js";
import { NEVER } from "../pace.js";
import type { HotSpot, Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** How long a place is remembered: past the end of any battle there. */
const KEEP_SECONDS = 30;
/** Places that are forgotten are let go at least this often. */
const SWEEP_SECONDS = 2;
/** The search for the busiest view starts from this many of the hottest cells. */
const SEEDS = 3;
/** Activity this far from the centre of a view, in screens, draws it. */
const GATHER_SCREENS = 0.8;
/** This near the centre, it is what the view is of. */
const MIDDLE_SCREENS = 0.35;

/** A cell keeps one doing for each span of the first, and a caption tells of none older than the second. */
const DOING_SECONDS = 2;
const TOLD_SECONDS = 8;

/** Who did what. */
export interface ActivitySource {
  readonly seat: number;
  readonly kind: string;
  readonly detail?: string | undefined;
}

/** The chief thing done in a cell in a short time. Those that the camera has not reached hold the ones before them. */
interface Doing extends ActivitySource {
  readonly t: number;
  readonly at: Spot;
  readonly weight: number;
  earlier: Doing | null;
}

export interface SidePlace {
  readonly seat: number;
  at: Spot;
  parkedAt: number;
}

export interface SavedActivity {
  readonly field: SavedField<Doing>;
  readonly sides: SidePlace[];
  readonly t: number;
}

export class Activity {
  readonly field: HeatField<Doing>;
  /** Each side's latest active place. */
  readonly sides: Map<number, SidePlace>;
  /** The delayed tick. The field is brought to it only when it is read. */
  private t: number;
  private readonly setup: DirectorSetup;
  private readonly weights: Map<string, number>;

  constructor(setup: DirectorSetup, saved?: SavedActivity) {
    const { activityHalfLife, activityWeights } = setup.rules.camera;
    const { screen, ticksPerSecond } = setup;
    this.setup = setup;
    this.weights = new Map(Object.entries(activityWeights));
    const fading = {
      cellsAcross: 4,
      halfLifeTicks: activityHalfLife * ticksPerSecond,
      pastWeight: 1,
      grainTicks: ticksPerSecond,
      keepTicks: KEEP_SECONDS * ticksPerSecond,
    };
    this.field = new HeatField(screen, fading, saved?.field);
    this.t = saved?.t ?? this.field.t;
    this.sides = new Map(saved?.sides.map((side) => [side.seat, side]));
  }

  add(t: number, at: Spot, source: ActivitySource, amount: number): void {
    const weight = amount * (this.weights.get(source.kind) ?? 1);
    if (weight === 0) return;
    const key = this.field.keyOf(at.x, at.y);
    const known = this.field.find(key);
    const doing = this.doingAfter(known?.tag, t, at, source, weight);
    const cell = known ?? this.field.open(key, doing);
    cell.tag = doing;
    this.field.warm(cell, t, at.x, at.y, weight);
    this.place(source.seat, at);
  }

  /** Notes where a side was last active. */
  place(seat: number, at: Spot): void {
    const side = this.sides.get(seat);
    if (side) side.at = at;
    else if (seat !== NOBODY) this.sides.set(seat, { seat, at, parkedAt: NEVER });
  }

  /** The chief thing that has just been done in view of a spot, as of the delayed tick `t`. */
  latestAround(spot: Spot, t: number): Doing | undefined {
    const { screen, ticksPerSecond } = this.setup;
    let best: Doing | undefined;
    for (const cell of this.cells()) {
      if (screen.apart(cell, spot) > 0.5) continue;
      for (
        let doing: Doing | null = cell.tag;
        doing && doing.t >= t - TOLD_SECONDS * ticksPerSecond;
        doing = doing.earlier
      ) {
        if (doing.t <= t && (!best || (worthOf(doing) - worthOf(best) || doing.t - best.t) > 0)) best = doing;
      }
    }
    return best;
  }

  /** The camera has reached tick `t`. */
  update(t: number): void {
    this.t = t;
    if (t - this.field.t >= SWEEP_SECONDS * this.setup.ticksPerSecond) this.field.fade(t);
  }

  /** Whether a seat is a ranked player who is still in, at the delayed tick. */
  isPlaying(seat: number): boolean {
    return this.setup.players.at(seat).role === "player" && !this.setup.isOut(seat, this.t);
  }

  /** Whether anything is going on at the centre of a view. */
  isOnAt(spot: Spot): boolean {
    return this.cells().some(
      (cell) => this.setup.screen.apart(cell, spot) <= MIDDLE_SCREENS && this.isOn(cell),
    );
  }

  /** By seat, the hottest place where it is doing something now. */
  busiestBySeat(): Map<number, HotSpot> {
    const best = new Map<number, HotSpot>();
    for (const cell of this.cells())
      if (cell.heat > (best.get(cell.tag.seat)?.heat ?? 0) && this.isOn(cell)) best.set(cell.tag.seat, cell);
    return best;
  }

  /** Whether anything was lately seen within a screen of a spot. */
  isNear(spot: Spot): boolean {
    return this.cells().some((cell) => this.setup.screen.apart(cell, spot) <= 1);
  }

  /** The centre of all activity within so many screens of a spot, and its heat. */
  within(spot: Spot, screens = GATHER_SCREENS): HotSpot {
    return this.setup.screen.gather(this.cells(), spot, screens);
  }

  /** As `within`, but where that falls between two places, it keeps to the spot's own. */
  around(spot: Spot): HotSpot {
    const all = this.within(spot);
    return all.heat === 0 || this.isOnAt(all)
      ? all
      : { ...this.within(spot, MIDDLE_SCREENS), heat: all.heat };
  }

  /** The view that holds most activity, and more than `least`, of those at least a screen from `besides`. */
  busiest(besides?: Spot, least = 0): HotSpot | undefined {
    const seeds: HeatCell<Doing>[] = [];
    let coolest = 0;
    for (const cell of this.cells()) {
      if (cell.heat <= coolest || (besides && this.setup.screen.apart(cell, besides) < 1)) continue;
      if (!this.isOn(cell)) continue;
      let rank = Math.min(seeds.length, SEEDS - 1);
      for (; rank > 0 && (seeds[rank - 1] as HotSpot).heat < cell.heat; rank--)
        seeds[rank] = seeds[rank - 1] as HeatCell<Doing>;
      seeds[rank] = cell;
      if (seeds.length === SEEDS) coolest = (seeds[SEEDS - 1] as HotSpot).heat;
    }
    let best: HotSpot | undefined;
    for (const seed of seeds) {
      const view = this.around(seed);
      if (view.heat > (best?.heat ?? least)) best = view;
    }
    return best;
  }

  save(): SavedActivity {
    return { field: this.field.save(), sides: [...this.sides.values()], t: this.t };
  }

  private cells(): readonly HeatCell<Doing>[] {
    if (this.field.t < this.t) this.field.fade(this.t);
    return this.field.cells;
  }

  /** What is older than one stay is over, and what neutrals and the fallen do is no part of the match. */
  private isOn({ latest, tag: { seat } }: HeatCell<Doing>): boolean {
    const { rules, ticksPerSecond } = this.setup;
    const seconds = Math.max(rules.story.parkSeconds, TOLD_SECONDS);
    return this.t - latest <= seconds * ticksPerSecond && (seat === NOBODY || this.isPlaying(seat));
  }

  private doingAfter(
    last: Doing | undefined,
    t: number,
    at: Spot,
    source: ActivitySource,
    weight: number,
  ): Doing {
    const { rules, ticksPerSecond } = this.setup;
    const { seat, kind, detail } = source;
    const isSoon = last && t - last.t < DOING_SECONDS * ticksPerSecond;
    if (isSoon && worthOf({ weight, detail }) <= worthOf(last)) return last;
    const doing = { seat, kind, detail, t, at, weight, earlier: (isSoon ? last.earlier : last) ?? null };
    const delayed = t - rules.camera.lookaheadSeconds * ticksPerSecond;
    let reached: Doing = doing;
    while (reached.earlier && reached.t > delayed) reached = reached.earlier;
    reached.earlier = null;
    return doing;
  }
}

/** What has a name says more. */
function worthOf({ weight, detail }: Pick<Doing, "weight" | "detail">): number {
  return detail === undefined ? weight : 4 * weight;
}
