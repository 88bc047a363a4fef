// Chapters for the description of a YouTube video.
import { formatSeconds } from "../model/clock.js";
import { printable } from "./text.js";
import type { Cue } from "./video-sync.js";

/** YouTube shows no chapters unless there are this many, each this long, and the first is at 0:00. */
export const FEWEST_CHAPTERS = 3;
export const SHORTEST_CHAPTER_SECONDS = 10;

export interface Chapter {
  readonly startSeconds: number;
  readonly titles: readonly string[];
}

/** A chapter for each cue, except that one which would be too short shares a chapter with its neighbour. */
export function chaptersOf(cues: readonly Cue[], videoSeconds: number): Chapter[] {
  const chapters: { startSeconds: number; titles: string[] }[] = [];
  let open = { startSeconds: 0, titles: [] as string[] };
  for (const cue of cues) {
    const startSeconds = Math.floor(cue.startSeconds);
    if (Math.min(startSeconds - open.startSeconds, videoSeconds - startSeconds) >= SHORTEST_CHAPTER_SECONDS) {
      chapters.push(open);
      open = { startSeconds, titles: [] };
    }
    if (!open.titles.includes(cue.text)) open.titles.push(cue.text);
  }
  return [...chapters, open];
}

export function formatChapters(chapters: readonly Chapter[]): string {
  return chapters
    .map(({ startSeconds, titles }) => {
      // YouTube refuses a description that holds angle brackets, and clan tags are written in them.
      const title = printable(titles.join(" / ")).replaceAll("<", "‹").replaceAll(">", "›");
      return `${formatSeconds(startSeconds)} ${title || "Start"}\n`;
    })
    .join("");
}
