// The systems of one match in their order, and after them whatever only listens.
import type { Outcome } from "../model/outcomes.js";
import type { Death, Listener, OtherEvent, Sleeper } from "./system.js";

export class RunningSystems {
  /** Each listener's methods, bound once: looking one up on so many classes would cost as much as calling it. */
  private readonly onDeath: ((death: Death) => void)[] = [];
  private readonly onEvent: ((event: OtherEvent) => void)[] = [];
  /** By place. */
  private readonly onOutcome: (((outcome: Outcome) => void) | undefined)[] = [];
  private readonly sleepers: Sleeper[] = [];

  /** The place that the next listener will have. */
  get nextPlace(): number {
    return this.onOutcome.length;
  }

  addListener(listener: Listener): void {
    if (listener.death) this.onDeath.push(listener.death.bind(listener));
    if (listener.event) this.onEvent.push(listener.event.bind(listener));
    this.onOutcome.push(listener.hear?.bind(listener));
  }

  addSleeper(sleeper: Sleeper): void {
    this.sleepers.push(sleeper);
  }

  death(death: Death): void {
    for (const tell of this.onDeath) tell(death);
  }

  event(event: OtherEvent): void {
    for (const tell of this.onEvent) tell(event);
  }

  /** Tells the listeners after the one in `place`. */
  hear(place: number, outcome: Outcome): void {
    const { onOutcome } = this;
    for (let later = place + 1; later < onOutcome.length; later++) onOutcome[later]?.(outcome);
  }

  /** The earliest tick that any system asks for. */
  due(): number {
    let earliest = Infinity;
    for (const { due } of this.sleepers) if (due < earliest) earliest = due;
    return earliest;
  }

  /** Wakes those that asked for `tick`. One that hears an earlier one's outcome is still in time to ask. */
  close(tick: number): void {
    for (const sleeper of this.sleepers) if (sleeper.due <= tick) sleeper.close(sleeper.due);
  }

  finish(tick: number): void {
    for (const sleeper of this.sleepers) {
      while (sleeper.due <= tick) sleeper.close(sleeper.due);
      sleeper.finish?.(tick);
    }
  }
}
