import { printable } from "./text.js";
import type { Cue } from "./video-sync.js";

/** Cues as WebVTT. Their text is never taken for a tag or a timing. */
export function formatWebVtt(cues: readonly Cue[]): string {
  const blocks = cues.map(({ startSeconds, endSeconds, text }) => {
    const escaped = printable(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    return `\n${timestampOf(startSeconds)} --> ${timestampOf(endSeconds)}\n${escaped}\n`;
  });
  return `WEBVTT\n${blocks.join("")}`;
}

function timestampOf(seconds: number): string {
  const milliseconds = Math.round(seconds * 1000);
  const digits = (value: number, count = 2) => String(Math.floor(value)).padStart(count, "0");
  const [hours, minutes] = [milliseconds / 3_600_000, (milliseconds / 60_000) % 60];
  return `${digits(hours)}:${digits(minutes)}:${digits((milliseconds / 1000) % 60)}.${digits(milliseconds % 1000, 3)}`;
}
