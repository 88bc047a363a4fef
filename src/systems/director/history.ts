import type { Shot } from "../../model/shots.js";
import type { HistoryRecorder, RecorderContext } from "../../pipeline/system.js";
import type { Wars } from "../wars/wars.js";
import { type Highlight, Reel } from "./highlights/reel.js";
import type { DirectorRules } from "./settings.js";

export interface DirectorHistory {
  /** They tile the match from its start to its end. */
  readonly shots: readonly Shot[];
  readonly highlights: readonly Highlight[];
}

/** The reel needs no camera, so there is one even without a map or with the director off. */
export function recordDirector(
  context: RecorderContext,
  rules: DirectorRules,
): HistoryRecorder<DirectorHistory> {
  const reel = new Reel(context, rules, (context.earlier("wars") as Wars | undefined)?.record());
  const shots: Shot[] = [];
  return {
    death: (death) => reel.death(death),
    event: (event) => reel.event(event),
    hear(outcome) {
      reel.hear(outcome);
      if (outcome.type === "shot") shots.push(outcome.shot);
    },
    history: (end) => ({ shots: [...shots], highlights: reel.pick(end) }),
  };
}
