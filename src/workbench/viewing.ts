import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useStore } from "./hooks.js";
import type { Liveries } from "./liveries.js";
import type { Playhead } from "./watch/playhead.js";
import type { Result } from "./worker/protocol.js";

/** The open match, and how it is being looked at. */
export interface Viewing extends Result {
  readonly playhead: Playhead;
  readonly liveries: Liveries;
  readonly noSpoilers: boolean;
}

export const ViewingContext = createContext<Viewing | null>(null);
export const DarkContext = createContext(false);

export function useViewing(): Viewing {
  const viewing = useContext(ViewingContext);
  if (!viewing) throw new Error("This part of the page needs an open match.");
  return viewing;
}

/** The last tick that may be shown. */
export function useHorizon(): number {
  return useLimit("t");
}

/** Like the horizon, but it never goes back: what has been watched is no spoiler. */
export function useKnown(): number {
  return useLimit("seen");
}

/** It moves a second or a turn at a time, so that lists are seldom redrawn. */
function useLimit(mark: "t" | "seen"): number {
  const { playhead, noSpoilers, analysis } = useViewing();
  const { clock, start, ticksPerSecond } = analysis.match;
  const step = clock === "turns" ? 1 : ticksPerSecond;
  return useStore(playhead, () => {
    if (!noSpoilers || playhead.atEnd) return Infinity;
    return start + Math.floor((playhead[mark] - start) / step) * step;
  });
}
