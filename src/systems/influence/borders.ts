// Turns changes of culture into changes of owner, and those into outcomes. Owners are decided only once an event or
// a turn has done all its work, so a plot changes hands at most once in it.
import type { Point } from "../../model/geometry.js";
import { LIMITS } from "../../model/limits.js";
import type { BorderOutcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import type { Stage } from "../../pipeline/system.js";
import { type Claims, rightfulOwner } from "./ownership.js";
import { CELLS } from "./plots.js";

/** Every seat, and nobody. */
const SEATS = LIMITS.players + 1;

export class Borders {
  /** Whether the game states the owners, so that culture does not decide them. */
  recorded: boolean;
  private readonly stage: Stage;
  private readonly claims: Claims;
  private doubts: number[] = [];

  constructor(stage: Stage, claims: Claims, recorded: boolean) {
    this.stage = stage;
    this.claims = claims;
    this.recorded = recorded;
  }

  /** The plot's owner may have changed. */
  doubt(id: number): void {
    if (!this.recorded) this.doubts.push(id);
  }

  doubtAll(): void {
    if (!this.recorded) this.doubts = this.doubts.concat(this.claims.land.inUse());
  }

  /** Culture has changed everywhere, but who is in the game has not. */
  doubtOvertaken(): void {
    if (this.claims.needsCity) this.doubtAll();
    else if (!this.recorded) {
      for (const chunk of this.claims.land.chunks.values()) {
        for (let cell = 0; cell < CELLS; cell++)
          if (!chunk.ownerLeads(cell)) this.doubts.push(chunk.key * CELLS + cell);
      }
    }
  }

  settle(t: number, cause: BorderOutcome["cause"]): void {
    const { doubts, claims } = this;
    if (doubts.length === 0) return;
    let changes: Map<number, number> | undefined;
    // The list grows as it is walked: a new owner can close or open a hole beside it.
    for (const id of doubts) {
      const owner = rightfulOwner(claims, id);
      if (owner === claims.land.ownerOf(id) || changes?.has(id)) continue;
      (changes ??= new Map()).set(id, owner);
      if (claims.needsCity) doubts.push(...claims.plots.sidesOf(id));
    }
    this.doubts = [];
    if (changes) this.handOver(t, cause, changes);
  }

  /** The first record also drops all modelled ownership, so that no guess passes for a record. */
  record(t: number, seat: number, ids: readonly number[]): void {
    const changes = new Map(this.recorded ? [] : this.claims.land.inUse().map((id) => [id, NOBODY]));
    for (const id of ids) changes.set(id, seat);
    this.recorded = true;
    this.handOver(t, "recorded", changes);
  }

  private handOver(t: number, cause: BorderOutcome["cause"], owners: ReadonlyMap<number, number>): void {
    const { land, plots, players } = this.claims;
    const { width } = plots.grid;
    // By the pair of seats, each plot as its row times the width plus its column: both sort as plain numbers.
    const changes = new Map<number, number[]>();
    owners.forEach((to, id) => {
      const chunk = land.open(Math.floor(id / CELLS));
      const from = chunk.ownerOf(id & 63);
      if (from === to) return;
      chunk.setOwner(id & 63, to);
      const pair = (from + 1) * SEATS + to + 1;
      const place = plots.placeOf(id);
      let list = changes.get(pair);
      if (!list) changes.set(pair, (list = []));
      list.push(place[1] * width + place[0]);
    });

    const { size } = plots;
    const idOf = (seat: number) => (seat === NOBODY ? null : players.idOf(seat));
    for (const pair of ascending([...changes.keys()])) {
      this.stage.emit({
        t,
        type: "border",
        cause,
        from: idOf(Math.floor(pair / SEATS) - 1),
        to: idOf((pair % SEATS) - 1),
        plots: ascending(changes.get(pair) ?? []).map(
          (plot): Point => [(plot % width) * size, Math.floor(plot / width) * size],
        ),
        plotSize: size,
      });
    }
  }
}

function ascending(numbers: number[]): number[] {
  return numbers.length > 1 ? numbers.sort((a, b) => a - b) : numbers;
}
