// When influence's turns fall. They stop in a long lull, so that the time taken follows the events and not the clock.
import type { Clock } from "../../model/clock.js";

export class Turns {
  /** The tick of the next turn, or `Infinity`. */
  due: number;
  /** Turns made since the last event. */
  quiet: number;
  private readonly clock: Clock;
  private readonly mostQuiet: number;

  constructor(clock: Clock, mostQuiet: number, due: number, quiet = 0) {
    this.clock = clock;
    this.mostQuiet = mostQuiet;
    this.due = due;
    this.quiet = quiet;
  }

  /** An event has come. */
  wake(t: number, hasTurns: boolean): void {
    const { start, ticksPerTurn } = this.clock;
    this.quiet = 0;
    if (this.due === Infinity && hasTurns)
      this.due = Math.max(t, start + Math.ceil((t - start) / ticksPerTurn) * ticksPerTurn);
  }

  /** The turn that was due has been made. After `mostQuiet` turns without an event, turns stop until the next one. */
  pass(hasTurns: boolean): void {
    const { start, ticksPerTurn } = this.clock;
    const next = start + (Math.round((this.due - start) / ticksPerTurn) + 1) * ticksPerTurn;
    // A turn too short to move so large a tick also waits for the next event.
    this.due = ++this.quiet < this.mostQuiet && next > this.due && hasTurns ? next : Infinity;
  }
}
