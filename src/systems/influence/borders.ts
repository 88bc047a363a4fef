// Turns changes of culture into changes of owner, and those into outcomes. Owners are decided only once an event or
// a turn has done all its work, so a plot changes hands at most once in it.
import type { BorderOutcome } from "../../model/outcomes.js";
import type { Handovers } from "./handovers.js";
import { type Claims, rightfulOwner } from "./ownership.js";
import { CELLS } from "./plots.js";

export class Borders {
  /** Whether the game states the owners, so that culture does not decide them. */
  recorded: boolean;
  private readonly handovers: Handovers;
  private readonly claims: Claims;
  private toRecheck: number[] = [];

  constructor(handovers: Handovers, claims: Claims, recorded: boolean) {
    this.handovers = handovers;
    this.claims = claims;
    this.recorded = recorded;
  }

  /** The plot's owner may have changed. */
  recheck(id: number): void {
    if (!this.recorded) this.toRecheck.push(id);
  }

  recheckAll(): void {
    if (!this.recorded) this.toRecheck = this.toRecheck.concat(this.claims.land.inUse());
  }

  /** After culture has faded: marks each plot whose owner no longer has the most. */
  recheckOvertaken(): void {
    if (this.claims.needsCity) this.recheckAll();
    else if (!this.recorded) {
      for (const chunk of this.claims.land.chunks.values()) {
        for (let cell = 0; cell < CELLS; cell++)
          if (!chunk.ownerLeads(cell)) this.toRecheck.push(chunk.key * CELLS + cell);
      }
    }
  }

  settle(t: number, cause: BorderOutcome["cause"]): void {
    const { toRecheck, claims } = this;
    if (toRecheck.length === 0) return;
    // Only where a plot needs a city in range does its owner bear on its neighbours'.
    if (claims.needsCity) this.changesAround(toRecheck).forEach((to, id) => this.handOver(id, to));
    else for (const id of toRecheck) this.handOver(id, rightfulOwner(claims, id));
    this.toRecheck = [];
    this.handovers.emit(t, cause);
  }

  /** New owners by plot. `toRecheck` grows as it is walked: a new owner can close or open a hole beside it. */
  private changesAround(toRecheck: number[]): Map<number, number> {
    const { claims } = this;
    const changes = new Map<number, number>();
    for (const id of toRecheck) {
      const owner = rightfulOwner(claims, id);
      if (owner === claims.land.ownerOf(id) || changes.has(id)) continue;
      changes.set(id, owner);
      toRecheck.push(...claims.plots.sidesOf(id));
    }
    return changes;
  }

  private handOver(id: number, to: number): void {
    const { land, plots } = this.claims;
    const from = land.ownerOf(id);
    if (from === to) return;
    const place = plots.placeOf(id);
    this.handovers.add(from, to, place[0], place[1]);
    land.open(Math.floor(id / CELLS)).setOwner(id & 63, to);
  }
}
