// Weight by place, fading with its distance in time from the camera, backwards and forwards.
// Adding costs one look-up. All the fading is done once a decision, over only the cells that are warm.
import { exp2 } from "../../../model/portable-math.js";
import { NEVER, NO_MORE } from "../pace.js";
import type { Screen } from "../screen.js";

/** With more warm cells than this, the coolest half is dropped. */
const MOST_CELLS = 2048;
/** A cell's place follows about this many of the latest things added, so that it keeps up with a moving front. */
const MOST_COUNTED = 32;
/** Heat this faint may have lost digits, so it is summed afresh and not scaled. */
const FAINT = 1e-200;
/** The key of a cell that was laid out for a screen of another size. It fades, and nothing more is added to it. */
const RETIRED = 0.5;

export interface HeatCell<Tag> {
  key: number;
  tag: Tag;
  /** The mean place of what was added. */
  x: number;
  y: number;
  count: number;
  /** Added since `freshAt`, which is at most a grain ago. All of it is dated `latest`. */
  fresh: number;
  freshAt: number;
  latest: number;
  /** Ticks and weights, in turn, that the camera has not reached. */
  ahead: number[];
  /** The first of those ticks, or `NO_MORE`. */
  next: number;
  /** The heat of `ahead`, and of what the camera has passed. */
  coming: number;
  past: number;
  /** The latest tick that the camera has passed. */
  passed: number;
  heat: number;
}

export interface SavedField<Tag> {
  readonly t: number;
  /** That of the screen for which the cells were laid out. */
  readonly width?: number;
  readonly cells: readonly HeatCell<Tag>[];
}

export interface Fading {
  readonly cellsAcross: number;
  readonly halfLifeTicks: number;
  readonly pastWeight: number;
  /** How exactly what is added must be dated. */
  readonly grainTicks: number;
  /** How long a cell outlives the last thing added to it. */
  readonly keepTicks: number;
}

export class HeatField<Tag> {
  cells: HeatCell<Tag>[];
  /** The tick that it was last faded to. */
  t: number;
  private readonly byKey = new Map<number, HeatCell<Tag>>();
  private readonly fading: Fading;
  private readonly screen: Screen;
  private width: number;
  private columnsPerUnit = 0;
  private rowsPerUnit = 0;
  private columns = 0;
  private rows = 0;

  constructor(screen: Screen, fading: Fading, saved?: SavedField<Tag>) {
    this.fading = fading;
    this.screen = screen;
    this.width = saved?.width ?? screen.width;
    this.t = saved?.t ?? NEVER;
    this.cells = [...(saved?.cells ?? [])];
    for (const cell of this.cells) this.byKey.set(cell.key, cell);
    this.layOut();
  }

  /** A place off the map falls in the nearest cell on it. */
  keyOf(x: number, y: number): number {
    if (this.width !== this.screen.width) this.layOut();
    const column = Math.min(Math.max(Math.floor(x * this.columnsPerUnit), 0), this.columns - 1);
    const row = Math.min(Math.max(Math.floor(y * this.rowsPerUnit), 0), this.rows - 1);
    return row * this.columns + column;
  }

  /** The key of a block of 4 by 4 cells. It is negative, so it is no cell's. */
  blockOf(x: number, y: number): number {
    return -1 - this.keyOf(x / 4, y / 4);
  }

  /** Another key for the same place. */
  layerAbove(key: number): number {
    return key + (key < 0 ? -1 : 1) * this.columns * this.rows;
  }

  find(key: number): HeatCell<Tag> | undefined {
    return this.byKey.get(key);
  }

  open(key: number, tag: Tag): HeatCell<Tag> {
    const cell = {
      key,
      tag,
      x: 0,
      y: 0,
      count: 0,
      fresh: 0,
      freshAt: NEVER,
      latest: NEVER,
      ahead: [],
      next: NO_MORE,
      coming: 0,
      past: 0,
      passed: NEVER,
      heat: 0,
    };
    this.byKey.set(key, cell);
    this.cells.push(cell);
    return cell;
  }

  warm(cell: HeatCell<Tag>, t: number, x: number, y: number, weight: number): void {
    if (t - cell.freshAt >= this.fading.grainTicks) {
      if (cell.fresh > 0) cell.ahead.push(cell.latest, cell.fresh);
      cell.fresh = 0;
      cell.freshAt = t;
    }
    const share = 1 / (cell.count < MOST_COUNTED ? ++cell.count : MOST_COUNTED);
    cell.x += (x - cell.x) * share;
    cell.y += (y - cell.y) * share;
    cell.fresh += weight;
    cell.latest = t;
  }

  /** Brings every cell's `heat` to the delayed tick `t`. */
  fade(t: number): void {
    const { halfLifeTicks, pastWeight, keepTicks } = this.fading;
    const { cells } = this;
    const kept = exp2((this.t - t) / halfLifeTicks);
    this.t = t;
    let warm = 0;
    for (const cell of cells) {
      cell.past *= kept;
      // While nothing joins or leaves what is coming, it warms as fast as the past cools.
      if (cell.fresh > 0 || cell.next < t || (cell.coming < FAINT && cell.next < NO_MORE))
        catchUp(cell, t, halfLifeTicks);
      else if (cell.coming > 0) cell.coming /= kept;
      cell.heat = pastWeight * cell.past + cell.coming;
      if (t - cell.latest <= keepTicks) cells[warm++] = cell;
      else this.byKey.delete(cell.key);
    }
    while (cells.length > warm) cells.pop();
    if (warm <= MOST_CELLS) return;
    const median = Float64Array.from(cells, ({ heat }) => heat).sort()[warm - MOST_CELLS / 2] as number;
    let room = MOST_CELLS / 2 - cells.filter(({ heat }) => heat > median).length;
    this.cells = cells.filter(({ heat, key }) => {
      const stays = heat > median || (heat === median && room-- > 0);
      if (!stays) this.byKey.delete(key);
      return stays;
    });
  }

  clear(): void {
    this.cells = [];
    this.byKey.clear();
  }

  save(): SavedField<Tag> {
    return { t: this.t, width: this.width, cells: this.cells };
  }

  private layOut(): void {
    const { width, height, geometry } = this.screen;
    if (width !== this.width) {
      for (const cell of this.cells) cell.key = RETIRED;
      this.byKey.clear();
    }
    this.width = width;
    this.columnsPerUnit = this.fading.cellsAcross / width;
    this.rowsPerUnit = this.fading.cellsAcross / height;
    this.columns = Math.floor(geometry.spanX * this.columnsPerUnit) + 1;
    this.rows = Math.floor(geometry.spanY * this.rowsPerUnit) + 1;
  }
}

/** Moves what the camera has reached into the past, and sums the heat of the rest. */
function catchUp(cell: HeatCell<unknown>, t: number, halfLifeTicks: number): void {
  const { ahead, fresh, latest } = cell;
  cell.fresh = 0;
  if (ahead.length === 0 && latest < t) {
    cell.past += fresh * exp2((latest - t) / halfLifeTicks);
    cell.passed = latest;
    return;
  }
  if (fresh > 0) ahead.push(latest, fresh);
  cell.coming = 0;
  let reached = 0;
  for (let i = 0; i < ahead.length; i += 2) {
    const when = ahead[i] as number;
    const heat = (ahead[i + 1] as number) * exp2(-Math.abs(when - t) / halfLifeTicks);
    if (when >= t) cell.coming += heat;
    else {
      cell.past += heat;
      cell.passed = when;
      reached += 2;
    }
  }
  if (reached > 0) ahead.splice(0, reached);
  cell.next = ahead.length > 0 ? (ahead[0] as number) : NO_MORE;
}
