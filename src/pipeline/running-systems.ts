// The systems of one match in their order, and after them whatever only listens.
import type { Outcome } from "../model/outcomes.js";
import type { Death, Listener, OtherEvent, Sleeper } from "./system.js";

/** Each method is looked up only once: with so many classes of listener, the look-up costs as much as the call. */
interface Handler<Item> {
  readonly listener: Listener;
  readonly method: (item: Item) => void;
}

export class RunningSystems {
  private readonly onDeath: Handler<Death>[] = [];
  private readonly onEvent: Handler<OtherEvent>[] = [];
  /** By place. */
  private readonly onOutcome: (Handler<Outcome> | undefined)[] = [];
  private readonly sleepers: Sleeper[] = [];

  /** The place that the next listener will have. */
  get nextPlace(): number {
    return this.onOutcome.length;
  }

  addListener(listener: Listener): void {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- each is kept with its listener
    const { death, event, hear } = listener;
    if (death) this.onDeath.push({ listener, method: death });
    if (event) this.onEvent.push({ listener, method: event });
    this.onOutcome.push(hear && { listener, method: hear });
  }

  addSleeper(sleeper: Sleeper): void {
    this.sleepers.push(sleeper);
  }

  death(death: Death): void {
    for (const { listener, method } of this.onDeath) method.call(listener, death);
  }

  event(event: OtherEvent): void {
    for (const { listener, method } of this.onEvent) method.call(listener, event);
  }

  /** Tells the listeners after the one in `place`. */
  hear(place: number, outcome: Outcome): void {
    const { onOutcome } = this;
    for (let later = place + 1; later < onOutcome.length; later++) {
      const handler = onOutcome[later];
      handler?.method.call(handler.listener, outcome);
    }
  }

  /** The earliest tick that any system asks for. */
  due(): number {
    let earliest = Infinity;
    for (const { due } of this.sleepers) if (due < earliest) earliest = due;
    return earliest;
  }

  /** Wakes those that are due at `tick`, including any that an earlier system's outcome has just made due. */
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
