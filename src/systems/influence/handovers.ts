// Gathers the plots that change hands in one event or turn, and emits them as one outcome for each pair of owners.
import type { Point } from "../../model/geometry.js";
import type { BorderOutcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import type { SystemContext } from "../../pipeline/system.js";
import type { Plots } from "./plots.js";

interface Handover {
  readonly from: number;
  readonly to: number;
  readonly takenFrom: number;
  /** Each is `row * columns + column`. */
  readonly plots: number[];
}

/** Most lists are this short, and `sort` takes longer to start than an insertion sort takes to finish. */
const SHORT_LIST = 48;
const MOST_SPAN_PER_PLOT = 32;

export class Handovers {
  private readonly context: SystemContext;
  private readonly plots: Plots;
  /** In order of `from`, then of `to`, and then of `takenFrom`. */
  private pending: Handover[] = [];
  private latest: Handover | undefined;

  constructor(context: SystemContext, plots: Plots) {
    this.context = context;
    this.plots = plots;
  }

  add(from: number, to: number, column: number, row: number, takenFrom = from): void {
    let { latest } = this;
    if (latest?.from !== from || latest.to !== to || latest.takenFrom !== takenFrom)
      latest = this.latest = this.between(from, to, takenFrom);
    latest.plots.push(row * this.plots.grid.width + column);
  }

  discard(): void {
    this.pending = [];
    this.latest = undefined;
  }

  emit(t: number, cause: BorderOutcome["cause"]): void {
    const { pending, context } = this;
    if (pending.length === 0) return;
    this.discard();
    for (const { from, to, takenFrom, plots } of pending) {
      context.emit({
        t,
        type: "border",
        cause,
        from: this.idOf(from),
        to: this.idOf(to),
        takenFrom: this.idOf(takenFrom),
        plots: ascending(plots).map(this.cornerOf),
        plotSize: this.plots.size,
      });
    }
  }

  private readonly cornerOf = (plot: number): Point => {
    const { size, grid } = this.plots;
    const row = Math.floor(plot / grid.width);
    return [(plot - row * grid.width) * size, row * size];
  };

  private idOf(seat: number): string | null {
    return seat === NOBODY ? null : this.context.players.idOf(seat);
  }

  private between(from: number, to: number, takenFrom: number): Handover {
    const { pending } = this;
    let index = 0;
    for (const other of pending) {
      const order = other.from - from || other.to - to || other.takenFrom - takenFrom;
      if (order === 0) return other;
      if (order > 0) break;
      index++;
    }
    const handover = { from, to, takenFrom, plots: [] };
    if (index === pending.length) pending.push(handover);
    else pending.splice(index, 0, handover);
    return handover;
  }
}

function ascending(numbers: number[]): number[] {
  if (numbers.length > SHORT_LIST) return manyAscending(numbers);
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next] ?? 0;
    let place = next;
    for (; place > 0 && (numbers[place - 1] ?? 0) > number; place--) numbers[place] = numbers[place - 1] ?? 0;
    numbers[place] = number;
  }
  return numbers;
}

/** No two are equal. The plots of a realm lie close together, and are then marked and read off, with no comparing. */
function manyAscending(numbers: number[]): number[] {
  const least = numbers.reduce((a, b) => Math.min(a, b));
  const span = numbers.reduce((a, b) => Math.max(a, b)) - least + 1;
  if (span > MOST_SPAN_PER_PLOT * numbers.length) return numbers.sort((a, b) => a - b);
  const marks = new Uint8Array(span);
  for (let i = 0; i < numbers.length; i++) marks[(numbers[i] ?? 0) - least] = 1;
  for (let i = 0, next = 0; i < span; i++) if (marks[i] === 1) numbers[next++] = least + i;
  return numbers;
}
