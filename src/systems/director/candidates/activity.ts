// Where things are going on, for the camera to park on between tips.
import { NOBODY } from "../../../model/players.js";
import type { HotSpot } from "../camera/framing.js";
import { type Cell, HeatField, type SavedField } from "./heat-field.js";
import { NEVER } from "../pace.js";
import type { Spot } from "../screen.js";
import type { Studio } from "../../../director/studio.js";

/** How long a place is remembered: past the end of any battle there. */
const KEEP_SECONDS = 30;
/** The search for the busiest view starts from this many of the hottest cells. */
const SEEDS = 3;
/** Activity this far from the centre of a view, in screens, draws it. */
const GATHER_SCREENS = 0.8;

/** Who did what. */
export interface Doing {
  readonly seat: number;
  readonly kind: string;
}

export interface Busy {
  readonly view: HotSpot;
  readonly doing: Doing;
}

export interface Whereabouts {
  readonly seat: number;
  at: Spot;
  parkedAt: number;
}

export interface SavedActivity {
  readonly field: SavedField<Doing>;
  readonly sides: Whereabouts[];
}

export class Activity {
  readonly field: HeatField<Doing>;
  /** Each side's latest active place. */
  readonly sides: Map<number, Whereabouts>;
  private readonly studio: Studio;
  private readonly weights: Map<string, number>;

  constructor(studio: Studio, saved?: SavedActivity) {
    const { activityHalfLife, activityWeights } = studio.rules.camera;
    const { screen, second } = studio;
    this.studio = studio;
    this.weights = new Map(Object.entries(activityWeights));
    const fading = {
      cellsAcross: 4,
      halfLifeTicks: activityHalfLife * second,
      pastWeight: 1,
      grainTicks: second,
      keepTicks: KEEP_SECONDS * second,
    };
    this.field = new HeatField(screen, fading, saved?.field);
    this.sides = new Map(saved?.sides.map((side) => [side.seat, side]));
  }

  add(t: number, at: Spot, doing: Doing, amount: number): void {
    const weight = amount * (this.weights.get(doing.kind) ?? 1);
    if (weight === 0) return;
    const key = this.field.keyOf(at.x, at.y);
    const cell = this.field.find(key) ?? this.field.open(key, doing);
    if (weight >= cell.heat / 2) cell.tag = doing;
    this.field.warm(cell, t, at.x, at.y, weight);
    if (doing.seat === NOBODY) return;
    const side = this.sides.get(doing.seat);
    if (side) side.at = at;
    else this.sides.set(doing.seat, { seat: doing.seat, at, parkedAt: NEVER });
  }

  /** Whether anything was lately seen within a screen of a spot. */
  isNear(spot: Spot): boolean {
    return this.field.cells.some((cell) => this.studio.screen.apart(cell, spot) <= 1);
  }

  /** The centre of the activity around a spot, and its heat. */
  around(spot: Spot): HotSpot {
    const { geometry, width, height } = this.studio.screen;
    const reachX = GATHER_SCREENS * width;
    const reachY = GATHER_SCREENS * height;
    let heat = 0;
    let x = 0;
    let y = 0;
    for (const cell of this.field.cells) {
      const dx = geometry.deltaX(spot.x, cell.x);
      if (Math.abs(dx) > reachX) continue;
      const dy = geometry.deltaY(spot.y, cell.y);
      if (Math.abs(dy) > reachY) continue;
      heat += cell.heat;
      x += dx * cell.heat;
      y += dy * cell.heat;
    }
    return { x: spot.x + (heat && x / heat), y: spot.y + (heat && y / heat), heat };
  }

  /** The view that holds most activity, and more than `least`, of those at least a screen from `besides`. */
  busiest(besides?: Spot, least = 0): Busy | undefined {
    const seeds: Cell<Doing>[] = [];
    let coolest = 0;
    for (const cell of this.field.cells) {
      if (cell.heat <= coolest || (besides && this.studio.screen.apart(cell, besides) < 1)) continue;
      let rank = Math.min(seeds.length, SEEDS - 1);
      for (; rank > 0 && (seeds[rank - 1] as HotSpot).heat < cell.heat; rank--)
        seeds[rank] = seeds[rank - 1] as Cell<Doing>;
      seeds[rank] = cell;
      if (seeds.length === SEEDS) coolest = (seeds[SEEDS - 1] as HotSpot).heat;
    }
    let best: Busy | undefined;
    for (const seed of seeds) {
      const view = this.around(seed);
      if (view.heat > (best?.view.heat ?? least)) best = { view, doing: seed.tag };
    }
    return best;
  }

  save(): SavedActivity {
    return { field: this.field.save(), sides: [...this.sides.values()] };
  }
}
