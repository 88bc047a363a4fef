// Who holds each plot, as `territory` events say. A plot that spans several of the game's tiles goes to whoever holds
// most of them.
import { momentOf } from "../../model/clock.js";
import { warning } from "../../model/diagnostics.js";
import type { TerritoryEvent } from "../../model/events.js";
import { NOBODY } from "../../model/players.js";
import type { MapContext, SystemContext } from "../../pipeline/system.js";
import type { Handovers } from "./handovers.js";
import { OwnerGrid, type SavedBlock } from "./owner-grid.js";
import { Plots } from "./plots.js";

export interface SavedRecords {
  readonly plots: readonly SavedBlock[];
  readonly tiles: readonly SavedBlock[];
  readonly released: readonly (readonly [plot: number, seat: number])[];
}

export function offMapWarning(type: string) {
  return warning("off-map", `A ${type} event names a place off the map, which claims no land.`);
}

export class RecordedLand {
  readonly owners: OwnerGrid;
  private readonly context: SystemContext;
  private readonly plots: Plots;
  private readonly handovers: Handovers;
  private readonly mapWidth: number;
  /** A whole number of these make a plot's side. They are the plots themselves, unless those are scaled. */
  private readonly tiles: Plots;
  private readonly tileOwners: OwnerGrid;
  /** By the id of a scaled plot, how many of its tiles each seat holds. */
  private readonly shares = new Map<number, Map<number, number>>();
  /** The scaled plots that the event in hand has touched. */
  private readonly touched = new Set<number>();
  /** Who held each plot that became nobody's in the tick or turn `releasedAt`. Many games clear a plot before they hand it over. */
  private readonly released: Map<number, number>;
  private releasedAt: number;

  constructor(context: MapContext, plots: Plots, handovers: Handovers, saved?: SavedRecords) {
    const map = context.geometry;
    const tilesAcross = Math.ceil(plots.size / Math.min(1, context.plotSize));
    this.context = context;
    this.plots = plots;
    this.handovers = handovers;
    this.mapWidth = Math.ceil(map.width);
    this.tiles = tilesAcross > 1 ? new Plots(map, plots.size / tilesAcross) : plots;
    this.owners = new OwnerGrid(plots.grid.width, saved?.plots);
    this.tileOwners = new OwnerGrid(this.tiles.grid.width, saved?.tiles);
    this.released = new Map(saved?.released);
    this.releasedAt = this.now();
    // Looking each seat up refuses a damaged snapshot now, and not at some later event.
    for (const [, runs] of [...(saved?.plots ?? []), ...(saved?.tiles ?? [])])
      for (const run of runs) if (run > 0) context.players.at(run + NOBODY);
    for (const seat of this.released.values()) context.players.at(seat);
    this.tileOwners.forEach((column, row, seat) => this.count(this.plotOfTile(column, row), seat, 1));
  }

  apply({ player, plots = [], indices = [] }: TerritoryEvent): void {
    if (this.now() > this.releasedAt && this.released.size > 0) this.released.clear();
    this.releasedAt = this.now();
    const seat = player === null ? NOBODY : this.context.players.seatOf(player);
    for (const at of plots) this.claim(at[0], at[1], seat);
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i] ?? 0;
      const y = Math.floor(index / this.mapWidth);
      this.claim(index - y * this.mapWidth, y, seat);
    }
    if (this.touched.size === 0) return;
    for (const id of this.touched) {
      const [column, row] = this.plots.placeOf(id);
      this.hand(column, row, this.holderOf(id, seat, this.owners.get(column, row)));
    }
    this.touched.clear();
  }

  save(): SavedRecords {
    const released = this.releasedAt === this.now() ? [...this.released] : [];
    return { plots: this.owners.save(), tiles: this.tileOwners.save(), released };
  }

  private now(): number {
    return momentOf(this.context.now(), this.context.clock);
  }

  private claim(x: number, y: number, seat: number): void {
    const { tiles } = this;
    const column = tiles.grid.column(tiles.column(x));
    const row = tiles.grid.row(tiles.row(y));
    if (column < 0 || row < 0) this.context.report(offMapWarning("territory"));
    else if (tiles === this.plots) this.hand(column, row, seat);
    else {
      const id = this.plotOfTile(column, row);
      this.count(id, this.tileOwners.replace(column, row, seat), -1);
      this.count(id, seat, 1);
      this.touched.add(id);
    }
  }

  private hand(column: number, row: number, to: number): void {
    const from = this.owners.replace(column, row, to);
    if (from === to) return;
    const plot = row * this.plots.grid.width + column;
    if (to === NOBODY) this.released.set(plot, from);
    const last = from === NOBODY ? (this.released.get(plot) ?? NOBODY) : from;
    this.handovers.add(from, to, column, row, last === to ? NOBODY : last);
  }

  private plotOfTile(column: number, row: number): number {
    const { size } = this.tiles;
    return this.plots.idAt([column * size, row * size]);
  }

  private count(id: number, seat: number, change: number): void {
    if (seat === NOBODY) return;
    let shares = this.shares.get(id);
    if (!shares) this.shares.set(id, (shares = new Map<number, number>()));
    const held = (shares.get(seat) ?? 0) + change;
    if (held > 0) shares.set(seat, held);
    else shares.delete(seat);
  }

  /** A tie goes to whoever has just claimed a tile, then to the owner, and then to the lowest seat. */
  private holderOf(id: number, claimant: number, owner: number): number {
    let [best, most] = [NOBODY, 0];
    for (const [seat, tiles] of this.shares.get(id) ?? []) {
      const weight = 3 * tiles + (seat === claimant ? 2 : Number(seat === owner));
      if (weight > most || (weight === most && seat < best)) [best, most] = [seat, weight];
    }
    return best;
  }
}
