// Re-simulates a replay in the game, with the recorder.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatSeconds } from "../model/clock.js";
import { locateError, refuse } from "../model/diagnostics.js";
import type { MatchEvent, MatchLog, StatsEvent } from "../model/events.js";
import { progressBar } from "../node/progress-bar.js";
import type { Game } from "./folders.js";
import { OUT_OF_SYNC, Recording } from "./recording.js";
import { type Copy, type Replay, withCopy } from "./replay.js";
import { detailsOf, runGame } from "./run-game.js";

export interface RecordOptions {
  /** Whether to run the game in a window. On Windows a headless game prints only to a debugger. */
  readonly window: boolean;
  /** The seconds without progress that count as a hang. */
  readonly timeout: number;
}

const POLL_MILLISECONDS = 200;

export async function record(replay: Replay, game: Game, options: RecordOptions): Promise<MatchLog> {
  // In a window the game checks the quick hash of every turn, which the full ones make needless.
  const turns = replay.turns.filter((line) => !line.startsWith("hash-quick"));
  const taskOf = (folder: string) => ({ type: "record", endsAt: replay.lastTick, folder }) as const;
  try {
    const log = await withCopy({ ...replay, turns }, game, taskOf, (copy) =>
      simulate(replay, copy, game, options),
    );
    compareWithMetadata(log.events, replay.saved);
    return log;
  } catch (thrown) {
    throw locateError(thrown, { file: replay.file });
  }
}

async function simulate(
  replay: Replay,
  copy: Copy,
  { program }: Game,
  { window, timeout }: RecordOptions,
): Promise<MatchLog> {
  const recording = new Recording();
  const hasHashes = replay.turns.some((line) => line.startsWith("hash "));
  const stopper = new AbortController();
  let failure: Error | undefined;
  let [reached, reachedAt, files] = [-1, performance.now(), 0];

  function attempt(step: () => void): void {
    if (stopper.signal.aborted) return;
    try {
      step();
      // A replay runs on after the victory, for as long as its player stayed.
      if (recording.ended && (window || !hasHashes || recording.verified)) stopper.abort();
    } catch (thrown) {
      failure = thrown as Error;
      stopper.abort();
    }
  }
  /** A file is whole once the next is begun, or the game has ended. */
  function readFiles(ahead: number): void {
    const fileOf = (number: number) => join(copy.folder, `${number}.json`);
    while (existsSync(fileOf(files + ahead))) recording.takeJson(readFileSync(fileOf(files++), "utf8"));
  }
  function poll(): void {
    readFiles(1);
    bar.update(recording.t, { time: recording.time() });
    if (recording.t > reached) [reached, reachedAt] = [recording.t, performance.now()];
    else if (performance.now() - reachedAt > timeout * 1000)
      refuse(
        "hang",
        `The game made no progress for ${timeout} s at ${recording.time()}, and was stopped. On a slow machine, raise --timeout.`,
      );
  }

  const bar = progressBar(`Re-simulating {bar} {time} of ${formatSeconds(replay.lastTick / 1000)}`);
  bar.start(replay.lastTick, 0, { time: recording.time() });
  const timer = setInterval(() => attempt(poll), POLL_MILLISECONDS);
  const args = window
    ? [
        ...copy.modArguments,
        "-quickstart",
        "-nosound",
        "-conf=windowed:true",
        "-conf=pauseonfocusloss:false",
        `-replay-visual=${copy.file}`,
      ]
    : [`-replay=${copy.file}`];
  const exit = await runGame(program, args, {
    cwd: copy.folder,
    stop: stopper.signal,
    onLine: (line) => attempt(() => recording.hear(line)),
  }).finally(() => {
    clearInterval(timer);
    bar.stop();
  });
  attempt(() => readFiles(0));

  if (failure) throw failure;
  const { header, events } = recording;
  if (!header) refuse("game-failed", `The game did not start the replay${detailsOf(exit)}`);
  if (recording.ended) return { header, events };
  if (recording.t < replay.lastTick)
    refuse(
      "game-failed",
      `The game stopped at ${recording.time()}, before the replay's end${detailsOf(exit)}`,
    );
  // Its player left before anyone had won.
  const losers = events.flatMap((event) => (event.type === "player" ? [event.player] : []));
  return { header, events: [...events, { t: recording.t, type: "end", winners: [], losers }] };
}

/** A single player's replay has no hashes. But these two scores only grow, so each must lie between two of metadata.json's samples. */
function compareWithMetadata(events: Iterable<MatchEvent>, savedEvents: readonly MatchEvent[]): void {
  const statistics = (all: Iterable<MatchEvent>) =>
    [...all].filter((event): event is StatsEvent => event.type === "stats");
  const saved = statistics(savedEvents);
  for (const { t, player, values } of new Map(
    statistics(events).map((event) => [event.player, event]),
  ).values()) {
    const own = saved.filter((sample) => sample.player === player);
    // A sample is taken in the course of its turn, but for the last.
    const before = own.filter((sample) => sample.t < t).at(-1);
    const after = own.find((sample) => sample.t > t || (sample.t === t && sample === own.at(-1)));
    for (const part of ["economy", "military"]) {
      const score = values[part] ?? 0;
      if (score < (before?.values[part] ?? 0) || score > (after?.values[part] ?? Infinity))
        refuse("out-of-sync", `The game's ${part} scores differ from those in metadata.json, ${OUT_OF_SYNC}`);
    }
  }
}
