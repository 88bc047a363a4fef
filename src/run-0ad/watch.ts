// Opens the game on a replay, under shots that were chosen with the whole match in view.
import { analyze } from "../analysis/analyze.js";
import type { WatchTask } from "../games/0ad/task.js";
import { refuse } from "../model/diagnostics.js";
import type { MatchLog } from "../model/events.js";
import type { Rules } from "../rules/rules.js";
import { printDiagnostics } from "../node/files.js";
import type { Game } from "./folders.js";
import { type Replay, withCopy } from "./replay.js";
import { detailsOf, runGame } from "./run-game.js";

export function checkLogIsOf({ header }: MatchLog, { timestamp, file }: Replay, logFile: string): void {
  const playedAt = timestamp === undefined ? undefined : new Date(timestamp * 1000).toISOString();
  if (header.game !== "0ad" || !header.map || header.playedAt !== playedAt)
    refuse("other-match", `This is not a recording of ${file}. Leave out --log, and one is made.`, {
      file: logFile,
    });
}

export function planShots(log: MatchLog, rules: readonly Rules[], reelAlone: boolean): WatchTask {
  const { shots, highlights, diagnostics } = analyze(log, rules);
  printDiagnostics(diagnostics.filter(({ severity }) => severity !== "info"));
  if (shots.length === 0)
    refuse("no-shots", "These rules turn the director off, so there is nothing to watch.");
  if (!reelAlone) return { type: "watch", shots };
  if (highlights.length === 0)
    refuse("no-highlights", "This match has no highlights. Leave out --highlights.");
  return { type: "watch", shots, clips: highlights.map(({ start, end }) => ({ start, end })) };
}

export async function watch(replay: Replay, game: Game, task: WatchTask): Promise<void> {
  const exit = await withCopy(
    replay,
    game,
    () => task,
    ({ file, folder, modArguments }) =>
      runGame(game.program, [...modArguments, `-replay-visual=${file}`], { cwd: folder }),
  );
  if (exit.failure) refuse("game-failed", `The game stopped${detailsOf(exit)}`, { file: replay.file });
}
