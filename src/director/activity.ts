// Where things are going on, for the camera to park on between tips.
import { NOBODY } from "../model/players.js";
import type { HotSpot } from "./framing.js";
import { HeatField, type SavedField, warm } from "./heat-field.js";
import { NEVER } from "./pace.js";
import type { Spot } from "./screen.js";
import type { Studio } from "./studio.js";

/** How long a place is remembered: past the end of any battle there. */
const KEEP_SECONDS = 30;
/** The search for the busiest view starts from this many of the hottest cells. */
const SEEDS = 4;
/** Activity this far from the centre of a view, in screens, draws it. */
const GATHER_SCREENS = 0.8;

/** Who did what. */
export interface Doing {
  readonly seat: number;
  readonly kind: string;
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
    warm(cell, t, at.x, at.y, weight);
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
    let [heat, x, y] = [0, 0, 0];
    for (const cell of this.field.cells) {
      const dx = geometry.deltaX(spot.x, cell.x);
      const dy = geometry.deltaY(spot.y, cell.y);
      if (Math.abs(dx) > GATHER_SCREENS * width || Math.abs(dy) > GATHER_SCREENS * height) continue;
      heat += cell.heat;
      x += dx * cell.heat;
      y += dy * cell.heat;
    }
    return { x: spot.x + (heat && x / heat), y: spot.y + (heat && y / heat), heat };
  }

  /** The view that holds most activity, of those at least a screen from `besides`. */
  busiest(besides?: Spot): (HotSpot & Doing) | undefined {
    const { screen } = this.studio;
    const seeds = this.field.cells
      .filter((cell) => cell.heat > 0 && !(besides && screen.apart(cell, besides) < 1))
      .sort((a, b) => b.heat - a.heat || a.key - b.key);
    let best: (HotSpot & Doing) | undefined;
    for (const seed of seeds.slice(0, SEEDS)) {
      const view = this.around(seed);
      if (!best || view.heat > best.heat) best = { ...view, ...seed.tag };
    }
    return best;
  }

  save(): SavedActivity {
    return { field: this.field.save(), sides: [...this.sides.values()] };
  }
}
