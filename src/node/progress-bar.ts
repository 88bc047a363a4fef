import { SingleBar } from "cli-progress";

/** A bar on standard error. Where that is a log and no terminal, it writes a line every ten seconds. */
export function progressBar(format: string): SingleBar {
  return new SingleBar({
    format,
    barsize: 30,
    // Otherwise it turns wrapping off, and a kill would leave the terminal so.
    linewrap: true,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    fps: 5,
  });
}
