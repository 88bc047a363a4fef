import { join, resolve } from "node:path";
import type { Command } from "commander";
import { formatLog } from "../../../formats/log/format.js";
import { warning } from "../../../model/diagnostics.js";
import { writes } from "../../endings.js";
import { checkOutput, print, printDiagnostics, readMatchFile, writeLog } from "../../../node/files.js";
import { findReplay } from "../../../run-0ad/find-replay.js";
import {
  chooseGame,
  type Game,
  installationsOn,
  isInUse,
  refuseUnstarted,
  THIS_MACHINE,
} from "../../../run-0ad/folders.js";
import { builtMods, installMod } from "../../../run-0ad/install.js";
import { record, type RecordOptions } from "../../../run-0ad/record.js";
import { type Replay, readReplay } from "../../../run-0ad/replay.js";
import { Interrupted, refuseRoot } from "../../../run-0ad/run-game.js";
import { checkLogIsOf, planShots, watch } from "../../../run-0ad/watch.js";
import { examples, positiveUpTo } from "../../arguments.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../read-options.js";

interface GameFlags extends RecordOptions {
  readonly userFolder?: string;
  readonly game?: string;
}

interface WatchFlags extends GameFlags, RuleOptions {
  readonly highlights?: boolean;
  readonly log?: string;
}

export function addZeroAdCommand(program: Command): void {
  const command = program
    .command("0ad")
    .description("install the mods for 0 A.D., and record or watch its replays");

  withUserFolder(command.command("install"))
    .description("put the mods in your mods folder")
    .addHelpText("after", examples("warscore 0ad install"))
    .action(install);

  writes(withGameOptions(command.command("record")), () => "log")
    .description("re-simulate a replay in the game, and write its match log")
    .option("-o, --out <file>", "write to a file instead of standard output; a name ending in .gz is gzipped")
    .addHelpText("after", examples("warscore 0ad record 2026-03-14_0001 -o final.jsonl"))
    .action((path: string, { out = "-", ...flags }: GameFlags & { out?: string }) =>
      withGame(path, flags, async (replay, game) => {
        // Again, now that the replay's files are known to be inputs.
        checkOutput(out);
        const log = formatLog(await record(replay, game, flags));
        await writeLog(log, out);
      }),
    );

  withRuleOptions(withGameOptions(command.command("watch")))
    .description("open the game on a replay, with the director at the camera")
    .option("--highlights", "show the reel alone, and wind past the rest")
    .option("--log <file>", "this replay's log from `record`, to save re-simulating it")
    .addHelpText(
      "after",
      examples(
        "warscore 0ad watch 2026-03-14_0001",
        "warscore 0ad watch 2026-03-14_0001 --log final.jsonl --highlights",
      ),
    )
    .action((path: string, flags: WatchFlags) =>
      withGame(path, flags, async (replay, game) => {
        const rules = await loadRules(flags);
        const log = await (flags.log === undefined
          ? record(replay, game, flags)
          : readMatchFile(flags.log, flags));
        if (flags.log !== undefined) checkLogIsOf(log, replay, flags.log);
        await watch(replay, game, planShots(log, rules, flags.highlights ?? false));
      }),
    );
}

function withUserFolder(command: Command): Command {
  return command.option(
    "--user-folder <folder>",
    "the game's folder that holds mods and replays, if it is not the usual one",
  );
}

function withGameOptions(command: Command): Command {
  return withUserFolder(command)
    .argument("<replay>", "a replay's folder, the commands.txt in it, or its name among the game's replays")
    .option("--game <program>", "the game's pyrogenesis, if it is not found")
    .option("--timeout <seconds>", "stop a game that makes no progress for this long", parseTimeout, 180)
    .option("--window", "re-simulate in a window, as always on Windows", process.platform === "win32");
}

const parseTimeout = positiveUpTo(Infinity, "a number of seconds, such as 600");

async function install(flags: Pick<GameFlags, "userFolder">): Promise<void> {
  const inUse = installationsOn(THIS_MACHINE)
    .filter(isInUse)
    .map(({ userFolder }) => userFolder);
  const folders = flags.userFolder === undefined ? inUse : [resolve(flags.userFolder)];
  if (folders.length === 0) refuseUnstarted();
  for (const userFolder of folders) {
    const isRead = inUse.includes(userFolder) || isInUse({ program: undefined, userFolder });
    for (const name of builtMods()) {
      printDiagnostics(await installMod(name, userFolder));
      print(`${isRead ? "Installed" : "Copied to"} ${join(userFolder, "mods", name)}\n`);
    }
    if (isRead) continue;
    const message = `0 A.D. has never used this folder, so it may not find the mods.${inUse.length > 0 ? ` It uses ${inUse.join(" and ")}.` : ""}`;
    printDiagnostics([warning("unused-folder", message, { file: userFolder })]);
    return;
  }
  print(
    "In the game, enable warscore under Settings, Mod Selection. Then press Alt+O as an observer or in a replay.\n",
  );
  print("Enable warscore-gameplay only to play with its bonuses and claims: it changes the game.\n");
}

async function withGame(
  path: string,
  flags: GameFlags,
  use: (replay: Replay, game: Game) => Promise<void>,
): Promise<void> {
  const installations = installationsOn(THIS_MACHINE);
  const folders = installations
    .filter((installation) => !installation.sandboxed || isInUse(installation))
    .map(({ userFolder }) => userFolder);
  const replay = await readReplay(
    findReplay(path, flags.userFolder === undefined ? folders : [resolve(flags.userFolder)]),
  );
  const game = chooseGame(installations, replay.file, flags);
  refuseRoot();
  try {
    await use(replay, game);
  } catch (thrown) {
    if (!(thrown instanceof Interrupted)) throw thrown;
    // Windows cannot raise a hang-up, and ends a process alike for any signal.
    process.kill(process.pid, process.platform === "win32" ? "SIGINT" : thrown.signal);
  }
}
