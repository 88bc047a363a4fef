import type { Outcome } from "../../model/outcomes.js";
import type { Death, OtherEvent, Stage } from "../../model/system.js";

export interface Highlight {
  readonly start: number;
  readonly end: number;
  readonly caption: string;
}

export class Reel {
  constructor(stage: Omit<Stage, "emit">, directorRules: unknown) {
    void [stage, directorRules];
  }
  death(death: Death): void {
    void death;
  }
  event(event: OtherEvent): void {
    void event;
  }
  hear(outcome: Outcome): void {
    void outcome;
  }
  /** The best clips up to `end`. It changes nothing. */
  pick(end: number): Highlight[] {
    void end;
    return [];
  }
}
