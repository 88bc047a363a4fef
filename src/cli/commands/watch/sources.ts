// The three ways that a match reaches the station: a growing file, a pipe, and a finished file played again.
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { addAbortSignal, type Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { MatchFile } from "../../../formats/format.js";
import { clockOf } from "../../../model/clock.js";
import { InputError, info, locate } from "../../../model/diagnostics.js";
import { printDiagnostics } from "../../print.js";
import { Intake } from "./live-reader.js";
import type { Station } from "../../watch/station.js";
import { Tail } from "./tail.js";

const POLL_MILLISECONDS = 50;
/** A longer wait for the first event means that `t` does not count from the header's start. */
const LONGEST_OPENING_SECONDS = 60;

/** Follows a file until it is told to stop. One that cannot be used is reported, and may yet be replaced. */
export async function followFile(path: string, station: Station, stop: AbortSignal): Promise<void> {
  const tail = new Tail(path);
  const note = (code: string, message: string) => printDiagnostics([info(code, message, { file: path })]);
  let intake: Intake | undefined = new Intake(station, path, printDiagnostics);
  function attempt(step: (intake: Intake) => void): void {
    try {
      if (intake) step(intake);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      printDiagnostics(locate(thrown.diagnostics, { file: path }));
      note("waiting", "Waiting for the file to be replaced.");
      station.close();
      intake = undefined;
    }
  }
  const endMatch = () => attempt((open) => open.hasMatch && open.end());

  let before = "";
  while (!stop.aborted) {
    const change = await tail.next();
    if (change.type === "bytes") attempt((open) => open.push(change.bytes));
    else if (change.type === "replaced") {
      endMatch();
      station.clear();
      note("replaced", "The file was replaced. This starts a new match.");
      intake = new Intake(station, path, printDiagnostics);
    } else {
      if (change.type === "missing" && before !== "missing")
        note("waiting", "Waiting for the file to appear.");
      if (change.type === "quiet" && before === "")
        note("waiting", "The file is empty. Waiting for a match.");
      if (before === "quiet") attempt((open) => open.pause());
      await sleep(POLL_MILLISECONDS);
    }
    before = change.type;
  }
  // Stopped partway through the file, the open line is cut by us and is no fault of the log's.
  if (before !== "bytes") endMatch();
}

/** Follows standard input, for `-`, or a named pipe, to its end. Throws an `InputError` if it holds no match. */
export async function followPipe(
  path: string,
  name: string,
  station: Station,
  stop: AbortSignal,
): Promise<void> {
  // A file stream would wait for the pipe's writer on a thread that Ctrl-C cannot wake.
  const pipe: Readable =
    path === "-"
      ? process.stdin
      : new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
  const intake = new Intake(station, name, printDiagnostics);
  try {
    for await (const chunk of addAbortSignal(stop, pipe)) intake.push(chunk as Uint8Array);
  } catch (thrown) {
    if (!stop.aborted) throw thrown;
  }
  if (!stop.aborted || intake.hasMatch) intake.end();
}

/** Plays a started match's events as they happened, `speed` times as fast. */
export async function replay(
  match: MatchFile,
  speed: number,
  station: Station,
  stop: AbortSignal,
): Promise<void> {
  const { start, ticksPerSecond } = clockOf(match.header);
  const events = [...match.events];
  const first = events[0]?.t ?? start;
  const from = first - start > LONGEST_OPENING_SECONDS * ticksPerSecond ? first : start;
  const began = performance.now();
  for (let next = 0; !stop.aborted; ) {
    const now = from + ((performance.now() - began) / 1000) * speed * ticksPerSecond;
    const due = next;
    while (next < events.length && (events[next]?.t ?? Infinity) <= now) next++;
    station.push(events.slice(due, next));
    if (next === events.length) break;
    station.advanceTo(now);
    await sleep(POLL_MILLISECONDS);
  }
  station.close();
}
