// Where a match's highlights are in a recording of it, and in the reel that is cut from that recording.
import type { Highlight } from "../systems/director/highlights/reel.js";
import type { Clock } from "../model/clock.js";

/** The recording shows tick `t` at `videoSeconds`. */
export interface SyncPoint {
  readonly t: number;
  readonly videoSeconds: number;
}

/** A stretch of a video. */
export interface Span {
  readonly startSeconds: number;
  readonly endSeconds: number;
}

export interface Clip {
  readonly highlight: Highlight;
  /** One span, or several if the game was paused during it. */
  readonly recording: readonly Span[];
  readonly reel: Span;
}

/** Text for a stretch of a video. */
export interface Cue extends Span {
  readonly text: string;
}

/** `90`, `1:30`, `1:02:03.5`; or `undefined` if it is none of these. */
export function parseSeconds(text: string): number | undefined {
  if (!/^\d{1,13}(:[0-5]\d){0,2}(\.\d+)?$/.test(text)) return undefined;
  return text.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/**
 * The spans of the recording that show the ticks from `start` to `end`. `points` rise in both times.
 * A real-time game runs at its own rate from each point, so what lies between two points beyond that is a pause
 * before the second. Turns take no fixed time, so they are spread evenly between the points.
 */
export function spansOf(start: number, end: number, points: readonly SyncPoint[], clock: Clock): Span[] {
  const known = points.length > 0 ? points : [{ t: clock.start, videoSeconds: 0 }];
  const spans: Span[] = [];
  for (const [index, point] of known.entries()) {
    const next = known[index + 1] ?? { t: Infinity, videoSeconds: Infinity };
    const spread = clock.turns && next.t > point.t && next.t < Infinity;
    const pace = spread
      ? (next.videoSeconds - point.videoSeconds) / (next.t - point.t)
      : 1 / clock.ticksPerSecond;
    const secondsAt = (t: number) =>
      toMilliseconds(Math.max(0, Math.min(next.videoSeconds, point.videoSeconds + (t - point.t) * pace)));
    const startSeconds = secondsAt(index === 0 ? start : Math.max(start, point.t));
    const endSeconds = secondsAt(Math.min(end, next.t));
    if (endSeconds <= startSeconds) continue;
    const joined = spans.at(-1)?.endSeconds === startSeconds ? spans.pop() : undefined;
    spans.push({ startSeconds: joined?.startSeconds ?? startSeconds, endSeconds });
  }
  return spans;
}

/** A highlight that the recording lacks altogether gives no clip. */
export function clipsOf(
  highlights: readonly Highlight[],
  points: readonly SyncPoint[],
  clock: Clock,
): Clip[] {
  const clips: Clip[] = [];
  for (const highlight of highlights) {
    const recording = spansOf(highlight.start, highlight.end, points, clock);
    if (recording.length === 0) continue;
    const startSeconds = clips.at(-1)?.reel.endSeconds ?? 0;
    const endSeconds = recording.reduce(
      (sum, span) => sum + span.endSeconds - span.startSeconds,
      startSeconds,
    );
    clips.push({ highlight, recording, reel: { startSeconds, endSeconds: toMilliseconds(endSeconds) } });
  }
  return clips;
}

function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
