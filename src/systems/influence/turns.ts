// When influence's turns fall. Turns that are known to change no owner are skipped and later played all at once, so
// that the time taken follows the number of events and not the match's length.
import type { Clock } from "../../model/clock.js";

export class Turns {
  /** The tick of the next turn that must be made on time, or `Infinity`. */
  due: number;
  /** The tick of the next turn that has not been made. */
  next: number;
  /** Turns made since the last event. */
  quiet: number;
  private readonly clock: Clock;
  private readonly mostQuiet: number;

  constructor(clock: Clock, mostQuiet: number, next: number, quiet = 0) {
    this.clock = clock;
    this.mostQuiet = mostQuiet;
    this.due = this.next = next;
    this.quiet = quiet;
  }

  /** The most turns that may be skipped. After `mostQuiet` turns without an event, turns stop until the next one. */
  get room(): number {
    return this.next === Infinity ? 0 : this.mostQuiet - this.quiet - 1;
  }

  /** An event has come. */
  wake(t: number, hasTurns: boolean): void {
    const { start, ticksPerTurn } = this.clock;
    this.quiet = 0;
    if (this.next === Infinity && hasTurns)
      this.next = Math.max(t, start + Math.ceil((t - start) / ticksPerTurn) * ticksPerTurn);
    this.due = this.next;
  }

  /** The turn that was due has been made. */
  pass(hasTurns: boolean): void {
    const next = this.after(this.next);
    // A turn too short to move so large a tick also waits for the next event.
    this.due = this.next = ++this.quiet < this.mostQuiet && next > this.next && hasTurns ? next : Infinity;
  }

  skip(turns: number): void {
    for (let turn = 0; turn < turns && this.after(this.due) > this.due; turn++)
      this.due = this.after(this.due);
  }

  /** Counts the turns skipped before `t` as made, and returns how many they are. */
  takeSkipped(t: number): number {
    let turns = 0;
    for (; this.next < t && this.next < this.due; turns++) this.next = this.after(this.next);
    this.quiet += turns;
    return turns;
  }

  private after(tick: number): number {
    const { start, ticksPerTurn } = this.clock;
    return start + (Math.round((tick - start) / ticksPerTurn) + 1) * ticksPerTurn;
  }
}
