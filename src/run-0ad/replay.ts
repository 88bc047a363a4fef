// A replay on disk, and the copy of it that the game is given.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { openingOf } from "../formats/open-file.js";
import { readMatch } from "../reading/read-match.js";
import { isZip } from "../formats/zip.js";
import { openFileOrZip } from "../formats/zipped-file.js";
import {
  type Commands,
  formatCommands,
  parseCommands,
  type ReplayMod,
} from "../games/0ad/reader/commands.js";
import { commandsFormat, textOf0ad } from "../games/0ad/reader/format.js";
import { SPECTATOR_MOD, type Task } from "../games/0ad/task.js";
import { formatSeconds } from "../model/clock.js";
import { error, InputError, quote, refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import { fileError } from "../node/file-error.js";
import { printDiagnostics, readInput, statOf } from "../node/files.js";
import { noteInput } from "../node/inputs.js";
import { type Game, installedMod } from "./folders.js";
import { installMod } from "./install.js";

export interface Replay extends Commands {
  readonly file: string;
  /** The events of its metadata.json. The game writes that when the match is left, so a crash leaves none. */
  readonly saved: readonly MatchEvent[];
}

/** `path` is the folder, either file in it, or a zip of it. */
export async function readReplay(path: string): Promise<Replay> {
  const isFolder = (await statOf(path))?.isDirectory() ?? false;
  const folder = isFolder ? path : dirname(path);
  const file = isFolder || basename(path) === "metadata.json" ? join(folder, "commands.txt") : path;
  const isCommands = (opening: Uint8Array) => commandsFormat.recognises(opening, openingOf(opening));
  const stored = await readInput(file);
  const { commands } = openFileOrZip(stored, isCommands, { name: file }, (bytes) => ({
    commands: parseCommands(textOf0ad(bytes)),
    diagnostics: [],
  }));
  // One that lies beside a zip is another replay's.
  const saved = isZip(stored) ? [] : await readSaved(join(folder, "metadata.json"));
  const played = saved.at(-1)?.t ?? 0;
  if (played > commands.lastTick + 1000)
    refuse(
      "broken-replay",
      `This replay holds ${formatSeconds(commands.lastTick / 1000)} of a match of ${formatSeconds(played / 1000)}, as when it went on from a saved game. The game cannot replay that. If the file is only cut short, use a copy with no metadata.json beside it.`,
      { file },
    );
  return { ...commands, file, saved };
}

async function readSaved(file: string): Promise<MatchEvent[]> {
  noteInput(file);
  if (!existsSync(file)) return [];
  try {
    return [...readMatch(await readInput(file)).events];
  } catch (thrown) {
    // A damaged metadata.json is a reason to record, not to refuse.
    if (thrown instanceof InputError) return [];
    throw thrown;
  }
}

/** The mods to load. One that does not change the simulation is optional, but is loaded if there: it may hold the map. */
export function modsFor({ mods, file }: Replay, game: Game): ReplayMod[] {
  const problems = mods.flatMap(({ mod, version, ignoreInCompatibilityChecks }) => {
    const found = installedMod(game, mod);
    if (ignoreInCompatibilityChecks || (found && (found.version ?? version) === version)) return [];
    if (mod === "public")
      return error(
        "other-version",
        `This replay is from 0 A.D. ${version}, and ${game.program} is ${found?.version ?? "another"}. A replay runs only in its own version: install that, and name it with --game.`,
        { file },
      );
    const state = found ? `and ${found.version ?? "another"} is installed` : "which is not installed";
    return error(
      "missing-mod",
      `This replay needs the mod ${quote(mod)} ${version}, ${state}. Put it in ${join(game.userFolder, "mods")}.`,
      { file },
    );
  });
  if (problems.length > 0) throw new InputError(problems);
  return mods.filter(({ mod }) => mod !== SPECTATOR_MOD && installedMod(game, mod));
}

export interface Copy {
  /** Its path for the game. */
  readonly file: string;
  /** The game's arguments that load its mods, and ours. */
  readonly modArguments: readonly string[];
  /** A scratch folder, which the game's scripts may write to. The game is started in it, since it leaves files where it starts. */
  readonly folder: string;
}

/** On Windows the game misreads an argument beyond ASCII, such as a path in the home of José, so it gets a bare name. */
export function pathForGame(file: string, platform: NodeJS.Platform): string {
  return platform === "win32" ? basename(file) : file;
}

/** The game's scripts may write nowhere else in both 0.0.26 and 0.27. A sandboxed game can read it too. */
const SCRATCH = "saves/campaigns";

/** Installs the spectator mod, and gives `use` a copy of the replay that loads it. `taskOf` gets the scripts' name for the folder. */
export async function withCopy<Result>(
  replay: Replay,
  game: Game,
  taskOf: (folder: string) => Task,
  use: (copy: Copy) => Promise<Result>,
): Promise<Result> {
  const theirs = modsFor(replay, game);
  printDiagnostics(await installMod(SPECTATOR_MOD, game.userFolder));
  const version = installedMod(game, SPECTATOR_MOD)?.version ?? "";
  const mods = [
    ...theirs,
    { mod: SPECTATOR_MOD, name: SPECTATOR_MOD, version, ignoreInCompatibilityChecks: true },
  ];
  const parent = join(game.userFolder, SCRATCH);
  let folder: string | undefined;
  try {
    mkdirSync(parent, { recursive: true });
    folder = mkdtempSync(join(parent, "warscore-"));
    const file = join(folder, "commands.txt");
    const attributes = { ...replay.attributes, warscore: taskOf(`${SCRATCH}/${basename(folder)}`) };
    writeFileSync(file, formatCommands({ ...replay, attributes, mods }));
    const modArguments = mods.map(({ mod }) => `-mod=${mod}`);
    return await use({ file: pathForGame(file, process.platform), folder, modArguments });
  } catch (thrown) {
    throw fileError(thrown, "write", parent);
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
