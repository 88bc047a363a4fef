import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Result } from "../worker/protocol.js";
import { Playhead, type Timeline } from "./playhead.js";
import { openingTickOf, skip, stepTicksOf } from "./stops.js";

/** A tab that was in the background resumes where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

function timelineOf({ analysis, growing }: Result): Timeline {
  const { start, end, ticksPerSecond } = analysis.match;
  return { start, end, ticksPerSecond, growing };
}

/** A playhead for the open match, driven by the screen's frames.  Without spoilers it opens on the start. */
export function usePlayback(result: Result, noSpoilers: boolean): Playhead {
  const playhead = useMemo(
    () =>
      new Playhead(
        timelineOf(result),
        result.growing ? result.analysis.match.end : openingTickOf(result.analysis),
      ),
    [result.matchId],
  );
  // Before the children are drawn, so that the ending never shows for a frame.
  useMemo(() => noSpoilers && playhead.forget(), [playhead, noSpoilers]);
  useLayoutEffect(() => playhead.setTimeline(timelineOf(result)), [result]);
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
export function usePlaybackKeys(
  { playhead, analysis, noSpoilers }: { playhead: Playhead; noSpoilers: boolean } & Pick<Result, "analysis">,
  toggleFollowing: () => void,
): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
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
        j: () => skip(playhead, analysis, -1, noSpoilers),
        l: () => skip(playhead, analysis, 1, noSpoilers),
        f: toggleFollowing,
      };
      if (actions[key]) event.preventDefault();
      actions[key]?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
