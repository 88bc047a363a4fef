import { createContext } from "preact";
import { useProvided, useStore } from "./hooks.js";
import type { ColorsOf } from "./colors.js";
import type { Playhead } from "./watch/playhead.js";
import type { Result } from "./worker/protocol.js";

/** The open match, and how it is being looked at. */
export interface Viewing extends Result {
  readonly playhead: Playhead;
  readonly colorsOf: ColorsOf;
  readonly noSpoilers: boolean;
  /** Has the match directed again. `pinned` changes at once. */
  readonly setPinned: (ids: readonly string[]) => void;
  /** The result once any run that is under way has ended. */
  readonly latest: () => Promise<Result>;
}

export const ViewingContext = createContext<Viewing | null>(null);
export const DarkContext = createContext(false);
export const useViewing = () => useProvided(ViewingContext);

/** The last tick that may be shown. */
export function useHorizon(): number {
  return useLimit("t");
}

/** Like the horizon, but it never goes back: what has been watched is no spoiler. */
export function useKnown(): number {
  return useLimit("seen");
}

/** Whether some of the match must be kept back. Even which controls there are must then not depend on it. */
export function useHoldsBack(): boolean {
  const { playhead, noSpoilers } = useViewing();
  return useStore(playhead, () => noSpoilers && playhead.seen < playhead.timeline.end);
}

/** Where the playhead is, to the second or the turn. */
export function usePlayheadStep(): number {
  const { playhead, analysis } = useViewing();
  return useStore(playhead, () => stepOf(playhead.t, analysis.match));
}

function useLimit(mark: "t" | "seen"): number {
  const { playhead, noSpoilers, analysis } = useViewing();
  return useStore(playhead, () =>
    !noSpoilers || playhead[mark] >= playhead.timeline.end
      ? Infinity
      : stepOf(playhead[mark], analysis.match),
  );
}

/** It moves a second or a turn at a time, so that lists are seldom redrawn. */
function stepOf(t: number, { clock, start, ticksPerSecond }: Result["analysis"]["match"]): number {
  const step = clock === "turns" ? 1 : ticksPerSecond;
  return start + Math.floor((t - start) / step) * step;
}
