// A highlight reel as a list, as JSON, and as the cues that chapters, subtitles and a list for ffmpeg are made of.
import type { MatchSummary } from "../analysis/analysis.js";
import { type Clock, formatSeconds, formatTime, yearAt } from "../model/clock.js";
import { FORMAT } from "../model/header.js";
import { chaptersOf } from "./chapters.js";
import { counted, formatNumber } from "./text.js";
import { formatTable } from "./text-table.js";
import { type Clip, type Cue, type SyncPoint, spansOf } from "./video-sync.js";

/** A match's clips, lined up with a recording. */
export interface Cut {
  readonly match: MatchSummary;
  readonly clock: Clock;
  readonly points: readonly SyncPoint[];
  readonly clips: readonly Clip[];
}

export interface ReelOptions {
  readonly video?: string;
  /** Only whether it is given matters here. */
  readonly sync?: readonly unknown[];
  readonly times: "recording" | "reel";
  readonly spoilers: boolean;
}

function captionOf({ highlight }: Clip, { spoilers }: ReelOptions): string {
  return spoilers ? highlight.caption : highlight.neutralCaption;
}

export function cuesOf({ clips }: Cut, options: ReelOptions): Cue[] {
  return clips.flatMap((clip) =>
    (options.times === "reel" ? [clip.reel] : clip.recording).map((span) => ({
      ...span,
      text: captionOf(clip, options),
    })),
  );
}

function reelSecondsOf({ clips }: Cut): number {
  return clips.at(-1)?.reel.endSeconds ?? 0;
}

export function chaptersFor(cut: Cut, options: ReelOptions) {
  const { match, points, clock, clips } = cut;
  const ofReel = options.times === "reel";
  const videoSeconds = ofReel
    ? reelSecondsOf(cut)
    : (spansOf(match.start, match.end, points, clock).at(-1)?.endSeconds ?? 0);
  // A clip that a pause splits is still one chapter.
  const openings = clips.map((clip) => ({ ...clip, recording: clip.recording.slice(0, 1) }));
  return chaptersOf(cuesOf({ ...cut, clips: openings }, options), videoSeconds);
}

/** Times in the recording tell how long the match lasted, so without spoilers they must be asked for. */
function showsRecording({ spoilers, sync, video }: ReelOptions): boolean {
  return spoilers || sync !== undefined || video !== undefined;
}

export function toJson(cut: Cut, options: ReelOptions): object {
  const { game, title, clock, ticksPerSecond } = cut.match;
  return {
    warscore: FORMAT,
    match: { game, title, clock, ticksPerSecond },
    video: options.video ?? null,
    reelSeconds: reelSecondsOf(cut),
    highlights: cut.clips.map((clip) => ({
      ...(options.spoilers ? clip.highlight : { caption: captionOf(clip, options) }),
      ...(options.spoilers && cut.clock.calendar && { year: yearAt(clip.highlight.start, cut.clock) }),
      ...(showsRecording(options) && { recording: clip.recording }),
      reel: clip.reel,
    })),
  };
}

export function formatList(cut: Cut, options: ReelOptions): string {
  const { clips, clock } = cut;
  if (clips.length === 0) return "";
  const columns: [title: string, shown: boolean, cellOf: (clip: Clip) => string | number][] = [
    ["Reel", true, ({ reel }) => formatSeconds(reel.startSeconds)],
    ["Game", options.spoilers, ({ highlight }) => formatTime(highlight.start, clock)],
    [
      "Recording",
      options.sync !== undefined,
      ({ recording }) => formatSeconds(recording[0]?.startSeconds ?? 0),
    ],
    ["Seconds", true, ({ reel }) => Math.round(reel.endSeconds - reel.startSeconds)],
    [
      "Destroyed",
      options.spoilers && clips.some(({ highlight }) => highlight.value > 0),
      ({ highlight }) => highlight.value,
    ],
    ["Caption", true, (clip) => captionOf(clip, options)],
  ];
  const shown = columns.filter(([, isShown]) => isShown);
  const rows = clips.map((clip) => shown.map(([, , cellOf]) => cellOf(clip)));
  const heading = `${counted(clips.length, "clip")}, ${formatNumber(reelSecondsOf(cut), 1)} s in all`;
  return `${heading}\n${formatTable([shown.map(([title]) => title), ...rows])}`;
}
