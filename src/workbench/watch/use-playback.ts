import { useLayoutEffect, useMemo } from "preact/hooks";
import { useWindowEvent } from "../hooks.js";
import { useViewing } from "../viewing.js";
import type { Result } from "../worker/protocol.js";
import { Playhead } from "./playhead.js";
import { openingTickOf, skip, stepTicksOf } from "./stops.js";

/** A tab that was in the background resumes where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** A playhead for the open match, driven by the screen's frames. Without spoilers it opens on the start. */
export function usePlayback(result: Result, noSpoilers: boolean): Playhead {
  const { analysis, growing, matchId } = result;
  const { start, end, ticksPerSecond } = analysis.match;
  const timeline = { start, end, ticksPerSecond, growing };
  const playhead = useMemo(() => new Playhead(timeline, growing ? end : openingTickOf(analysis)), [matchId]);
  // Before the children are drawn, so that the ending never shows for a frame.
  useMemo(() => noSpoilers && playhead.forget(), [playhead, noSpoilers]);
  useLayoutEffect(() => playhead.setTimeline(timeline), [result]);
  useLayoutEffect(() => {
    let frame = 0;
    let last = 0;
    function tick(now: number) {
      playhead.advance(Math.max(0, Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1000)));
      last = now;
      frame = playhead.playing ? requestAnimationFrame(tick) : 0;
    }
    const stopListening = playhead.subscribe(() => {
      if (frame !== 0 || !playhead.playing) return;
      last = performance.now();
      frame = requestAnimationFrame(tick);
    });
    return () => {
      stopListening();
      cancelAnimationFrame(frame);
    };
  }, [playhead]);
  return playhead;
}

/** The keys of a video player, wherever the focus is on nothing that has its own use for them. */
export function usePlaybackKeys(toggleFollowing: () => void): void {
  const viewing = useViewing();
  const { playhead, analysis } = viewing;
  useWindowEvent("keydown", (event) => {
    const { key, target, shiftKey } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const within = (selector: string) => target instanceof Element && target.matches(selector);
    if (within("select, textarea, input:not([type=range], [type=checkbox])")) return;
    if (key === " " && within("button, summary, [type=checkbox]")) return;
    const step = stepTicksOf(analysis.match) * (shiftKey ? 6 : 1);
    const actions: Partial<Record<string, () => void>> = {
      " ": () => playhead.toggle(),
      k: () => playhead.toggle(),
      ArrowLeft: () => playhead.seek(playhead.t - step),
      ArrowRight: () => playhead.seek(playhead.t + step),
      j: () => skip(viewing, -1),
      l: () => skip(viewing, 1),
      f: toggleFollowing,
    };
    if (actions[key]) event.preventDefault();
    actions[key]?.();
  });
}
