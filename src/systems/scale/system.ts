import type { SystemKind } from "../../pipeline/system.js";
import { MatchScale, type SavedScale, type Scale } from "./scale.js";

export interface ScaleQueries {
  /** What the match has measured of itself so far. */
  scale(): Scale;
}

export interface ScaleHistory {
  /** As the match ended. */
  readonly scale: Scale;
}

/** It has no settings, and is never off. It runs after influence only to hear who took a plot from whom. */
export const scaleSystem: SystemKind<"scale", undefined, MatchScale, ScaleQueries, ScaleHistory> = {
  section: "scale",
  needs: ["influence"],
  keys: ["scale"],
  create: (context, _, saved) => new MatchScale(context, saved as SavedScale | undefined),
  queries: (scale) => ({ scale: () => (scale as MatchScale).now() }),
  recorder: (scale) => ({ history: () => ({ scale: (scale as MatchScale).now() }) }),
};
