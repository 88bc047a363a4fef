// A small map on which kills are staged for the victory system. A tick is one logic frame.
import type { Point } from "../model/geometry.js";
import type { Victory } from "../model/outcomes.js";
import { Pipeline } from "../pipeline/pipeline.js";
import { scaleSystem } from "../systems/scale/system.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { victoryCellsSystem } from "../systems/victory-cells/system.js";
import type { CellHeat, VictoryCells } from "../systems/victory-cells/victory-cells.js";
import { otherThan, type Side, SIDES } from "./sides.js";

export const CELL_MAP = { width: 150, height: 90 };
const CELLS_ACROSS = 5;

export interface Kills {
  /** Who makes them. */
  readonly side: Side;
  readonly at: Point;
  readonly count: number;
  /** Whether those who die are heroes or monsters. */
  readonly heroes: boolean;
}

/** By side. A side without one has the common settings. */
export type Factions = Readonly<Record<Side, string | undefined>>;

/** Why no kill can win a cell, whoever makes it. */
export function whyNoVictories({ enabled, cellSize, weigh }: VictoryCellRules): string | undefined {
  if (!enabled) return "Victory cells are switched off.";
  if (cellSize === 0) return "The cell size is 0, so there are no cells.";
  return weigh === "ground" ? "These rules count the plots that are taken, and no kills." : undefined;
}

/** The width of a map that holds a few of these cells, in their own unit. */
export function spanFor({ cellSize, minCellSize }: VictoryCellRules): number {
  return CELLS_ACROSS * (Math.max(cellSize ?? 0, minCellSize) || 20);
}

export class CellStage {
  readonly victories: Victory[] = [];
  private readonly pipeline: Pipeline;
  private system: VictoryCells | undefined;
  private frame = 0;

  /** The map is `span` wide, in the unit of the rules' cells. */
  constructor(rules: VictoryCellRules, factions: Factions, span = spanFor(rules)) {
    const unit = span / CELL_MAP.width;
    const victoryCells: VictoryCellRules = {
      ...rules,
      // A size that the match measures would change with each staged kill.
      cellSize: (rules.cellSize ?? span / CELLS_ACROSS) / unit,
      minCellSize: rules.minCellSize / unit,
      cellUnit: "map",
      growBeyondPlots: null,
      framesPerSecond: 1,
    };
    const watched: typeof victoryCellsSystem = {
      ...victoryCellsSystem,
      create: (...given) => (this.system = victoryCellsSystem.create(...given)),
    };
    const players = SIDES.map((id) => ({ id, faction: factions[id] }));
    this.pipeline = new Pipeline(
      [scaleSystem, watched],
      { warscore: 1, start: 0, ticksPerSecond: 1, map: CELL_MAP, players },
      { rules: { plotSize: 1, victoryCells }, diagnostics: [] },
    );
  }

  /** Judges every frame before this one, and leaves it open. */
  advanceTo(frame: number): void {
    this.frame = frame;
    for (const outcome of this.pipeline.advanceTo(frame))
      if (outcome.type === "victory") this.victories.push(outcome);
  }

  /** In the open frame. Each unit is worth 1. */
  kill({ side, at, count, heroes: major }: Kills): void {
    const [t, owner, killer] = [this.frame, otherThan(side), { player: side }];
    if (count > 0) this.pipeline.take({ t, type: "death", at, owner, count, value: count, major, killer });
  }

  /** Where someone is ahead, in the open frame. */
  cells(): CellHeat[] {
    return this.system?.cells(this.frame) ?? [];
  }

  mapScoreOf(side: Side): number {
    return this.system?.mapScoreOf(SIDES.indexOf(side), this.frame) ?? 0;
  }

  /** Of a cell, as the map is laid out. */
  get cellSide(): number | undefined {
    return this.system?.grid.side;
  }
}
