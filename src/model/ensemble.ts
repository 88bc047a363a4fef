// The systems of one match, in their order. They are called one by one and not in a loop, because a call site that
// sees one class is compiled to a direct call, and one that sees six to a look-up.
import type { Outcome } from "./outcomes.js";
import type { Death, OtherEvent, System } from "../pipeline/system.js";

const nothing = () => undefined;
const ABSENT: System = { due: Infinity, close: nothing, death: nothing, save: nothing };

/** The five systems and a listener. */
export const PLACES = 6;

export class Ensemble {
  private readonly all = new Array<System>(PLACES).fill(ABSENT) as [
    System,
    System,
    System,
    System,
    System,
    System,
  ];

  seat(place: number, system: System): void {
    this.all[place] = system;
  }

  death(death: Death): void {
    const { all } = this;
    all[0].death(death);
    all[1].death(death);
    all[2].death(death);
    all[3].death(death);
    all[4].death(death);
    all[5].death(death);
  }

  event(event: OtherEvent): void {
    const { all } = this;
    all[0].event?.(event);
    all[1].event?.(event);
    all[2].event?.(event);
    all[3].event?.(event);
    all[4].event?.(event);
    all[5].event?.(event);
  }

  /** Tells the systems after the one in `place`. */
  hear(place: number, outcome: Outcome): void {
    const { all } = this;
    if (place < 1) all[1].hear?.(outcome);
    if (place < 2) all[2].hear?.(outcome);
    if (place < 3) all[3].hear?.(outcome);
    if (place < 4) all[4].hear?.(outcome);
    if (place < 5) all[5].hear?.(outcome);
  }

  /** The earliest tick that any system asks for. */
  due(): number {
    const { all } = this;
    return Math.min(all[0].due, all[1].due, all[2].due, all[3].due, all[4].due, all[5].due);
  }

  /** Wakes those that asked for `tick`. One that hears an earlier one's outcome is still in time to ask. */
  close(tick: number): void {
    const { all } = this;
    if (all[0].due <= tick) all[0].close(all[0].due);
    if (all[1].due <= tick) all[1].close(all[1].due);
    if (all[2].due <= tick) all[2].close(all[2].due);
    if (all[3].due <= tick) all[3].close(all[3].due);
    if (all[4].due <= tick) all[4].close(all[4].due);
    if (all[5].due <= tick) all[5].close(all[5].due);
  }

  finish(tick: number): void {
    for (const system of this.all) {
      while (system.due <= tick) system.close(system.due);
      system.finish?.(tick);
    }
  }
}
