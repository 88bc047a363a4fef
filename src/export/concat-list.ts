// A script for ffmpeg's concat demuxer, which plays stretches of a recording one after another.
import { quote, refuse } from "../model/diagnostics.js";
import { printable } from "./text.js";
import type { Cue } from "./video-sync.js";

/** Without the filters and `-copyts`, each clip starts at the keyframe before it, and may be seconds out. */
export const CUT_COMMAND =
  "ffmpeg -copyts -f concat -safe 0 -segment_time_metadata 1 -i reel.ffconcat -vf select=concatdec_select -af aselect=concatdec_select,aresample=async=1 reel.mp4";

export function formatConcatList(cues: readonly Cue[], video: string): string {
  // ffmpeg splits the script into lines before it reads quotes, so nothing can escape a line break.
  if (/[\n\r]/.test(video))
    refuse("bad-video-name", `ffmpeg cannot read the line break in ${quote(video)}. Rename the file.`);
  const file = `'${video.replaceAll("'", "'\\''")}'`;
  const entries = cues.map(
    ({ startSeconds, endSeconds, text }) =>
      `\n# ${printable(text)}\nfile ${file}\ninpoint ${startSeconds}\noutpoint ${endSeconds}\n`,
  );
  return `ffconcat version 1.0\n# To cut it: ${CUT_COMMAND}\n${entries.join("")}`;
}
