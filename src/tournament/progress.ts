import { SingleBar } from "cli-progress";
import { formatSeconds } from "../model/clock.js";

export interface Progress {
  advance(failed: boolean): void;
  stop(): void;
}

/** Where standard error is a log and no terminal, a line is written this often. */
const LOG_MILLISECONDS = 10_000;

/** A bar on standard error. Files differ too much for the last few to predict the rest, so all so far do. */
export function startProgress(files: number): Progress {
  const began = performance.now();
  let [done, failures] = [0, 0];
  const bar = new SingleBar({
    format: "{bar} {value}/{total} files{failures}{left}",
    barsize: 30,
    // Otherwise it turns wrapping off, and a kill would leave the terminal so.
    linewrap: true,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_MILLISECONDS,
    fps: 5,
  });
  if (files > 0) bar.start(files, 0, { failures: "", left: "" });
  return {
    advance(failed) {
      done++;
      failures += Number(failed);
      const secondsLeft = (((performance.now() - began) / done) * (files - done)) / 1000;
      bar.update(done, {
        failures: failures > 0 ? `, ${failures} failed` : "",
        left: done < files ? `, ${formatSeconds(Math.ceil(secondsLeft))} left` : "",
      });
    },
    stop: () => bar.stop(),
  };
}
