import type { Victory } from "../../model/outcomes.js";
import { CELL_MAP } from "../../trying/cell-stage.js";
import type { Side } from "../../trying/sides.js";
import type { Moment, StagedKills } from "../../trying/staged-fight.js";
import type { SideColors } from "./bench.js";
import { Spots } from "./spots.js";

interface CellMapProps {
  readonly cellSide: number | undefined;
  readonly secondGrid: boolean;
  readonly moment: Moment | undefined;
  /** Those so far. */
  readonly kills: readonly StagedKills[];
  readonly victories: readonly Victory[];
  readonly colors: SideColors;
  readonly onPick: (at: [number, number]) => void;
}

const { width, height } = CELL_MAP;
const SPOT = 10;
const COLUMNS = width / SPOT;
const SPOTS = Array.from({ length: (COLUMNS * height) / SPOT }, (_, index) => ({
  label: `Kill at ${(index % COLUMNS) + 1}, ${Math.floor(index / COLUMNS) + 1}`,
}));
/** Closer lines would only grey the map. */
const FINEST_GRID = 2;

function linesOf(side: number, offset: number): string {
  const along = (length: number) =>
    Array.from({ length: Math.ceil(length / side) + 1 }, (_, n) => n * side - offset);
  return [
    ...along(width).map((x) => `M${x} 0V${height}`),
    ...along(height).map((y) => `M0 ${y}H${width}`),
  ].join("");
}

/** Each cell fills from the bottom, as its leader nears the cell's threshold. */
export function CellMap({
  cellSide = 0,
  secondGrid,
  moment,
  kills,
  victories,
  colors,
  onPick,
}: CellMapProps) {
  const colorOf = (player: string) => colors[player as Side].color;
  return (
    <div class="staged-map">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {moment?.cells.map(({ at: [x, y], size, player, progress }, index) => {
          const [top, bottom] = [Math.max(0, y - size / 2), Math.min(height, y + size / 2)];
          const filled = (bottom - top) * progress;
          return (
            <rect
              key={index}
              class="filling"
              x={x - size / 2}
              y={bottom - filled}
              width={size}
              height={filled}
              fill={colorOf(player)}
            />
          );
        })}
        {cellSide >= FINEST_GRID && <path class="cell-lines" d={linesOf(cellSide, 0)} />}
        {cellSide >= FINEST_GRID && secondGrid && (
          <path class="cell-lines second" d={linesOf(cellSide, cellSide / 2)} />
        )}
        {victories.map(({ at: [x, y], radius, player }, index) => (
          <circle key={index} class="reward" cx={x} cy={y} r={radius} stroke={colorOf(player)} />
        ))}
        {kills.map(({ at: [x, y], side, heroes }, index) => (
          <path
            key={index}
            d={colors[side].shape}
            fill={colorOf(side)}
            transform={`translate(${x + (side === "attacker" ? -1.6 : 1.6)} ${y}) scale(${heroes ? 2.2 : 1.4})`}
          />
        ))}
      </svg>
      <Spots
        label="The staged fight"
        columns={COLUMNS}
        spots={SPOTS}
        // Off the middle, where a line of the second grid runs.
        onPick={(column, row) => onPick([(column + 0.55) * SPOT, (row + 0.55) * SPOT])}
      />
    </div>
  );
}
