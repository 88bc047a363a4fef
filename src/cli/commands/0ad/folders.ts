// Where 0 A.D. keeps its program and a user's files. The game's own source/ps/GameSetup/Paths.cpp is the reference.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { refuse } from "../../../model/diagnostics.js";

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
  /** On Windows. It need not be in the home folder: OneDrive moves it. */
  documents(): string;
}

export const THIS_MACHINE: Machine = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  documents() {
    const script =
      "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')";
    return execFileSync("powershell.exe", ["-NoProfile", "-Command", script], { encoding: "utf8" }).trim();
  },
};

/** The folder that holds `mods`, `replays` and `saves`. */
export function userFolderOn(machine: Machine): string {
  const { platform, env, home } = machine;
  if (platform === "win32") return join(machine.documents(), "My Games", "0ad");
  if (platform === "darwin") return join(home, "Library", "Application Support", "0ad");
  return resolve(home, env.XDG_DATA_HOME || ".local/share", "0ad");
}

/** `given` is the program, or the folder or app that it was installed as. */
export function findProgram(machine: Machine, given?: string): string {
  const within = (folder: string) =>
    ["binaries/system/pyrogenesis.exe", "binaries/system/pyrogenesis", "Contents/MacOS/pyrogenesis"].map(
      (path) => join(folder, path),
    );
  const candidates =
    given === undefined
      ? [...onPath(machine), ...installed(machine).flatMap(within)]
      : [given, ...within(given)];
  const program = candidates.find((path) => existsSync(path) && statSync(path).isFile());
  if (program !== undefined) return resolve(program);
  return given === undefined
    ? refuse(
        "no-game",
        "0 A.D. was not found. Install it from play0ad.com, or name its program, pyrogenesis, with --game.",
      )
    : refuse("no-game", "This is neither 0 A.D.'s program, pyrogenesis, nor the folder it is installed in.", {
        file: given,
      });
}

function onPath({ platform, env }: Machine): string[] {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  if (platform === "win32") return folders.map((folder) => join(folder, "pyrogenesis.exe"));
  // Debian keeps games off some users' paths.
  return [...folders, ...(platform === "linux" ? ["/usr/games"] : [])].map((folder) =>
    join(folder, "pyrogenesis"),
  );
}

/** The installers' folders differ by release, and all begin with the game's name. */
function installed({ platform, env, home }: Machine): string[] {
  const parents =
    platform === "darwin"
      ? ["/Applications", join(home, "Applications")]
      : [env.LOCALAPPDATA, env.ProgramFiles, env["ProgramFiles(x86)"]];
  return parents.flatMap((parent) =>
    parent !== undefined && existsSync(parent)
      ? readdirSync(parent)
          .filter((name) => name.startsWith("0 A.D"))
          .map((name) => join(parent, name))
      : [],
  );
}

export interface Game {
  readonly program: string;
  readonly userFolder: string;
}

/** The folder of the game's own mods. A launcher, such as an AppImage, hides it. */
function ownModsOf({ program }: Game): string | undefined {
  const root = dirname(dirname(realpathSync(program)));
  return ["data/mods", "Resources/data/mods", "share/games/0ad/mods", "share/0ad/data/mods", "share/0ad/mods"]
    .map((path) => join(root, path))
    .find((folder) => existsSync(join(folder, "public")));
}

/** `undefined` if it is not installed, and `{}` if its version cannot be told from outside the game. */
export function installedMod(game: Game, name: string): { readonly version?: string } | undefined {
  const own = ownModsOf(game);
  const folder = [...(own === undefined ? [] : [own]), join(game.userFolder, "mods")]
    .map((mods) => join(mods, name))
    .find((path) => existsSync(path));
  if (folder === undefined) return own === undefined && name === "public" ? {} : undefined;
  try {
    return {
      version: (JSON.parse(readFileSync(join(folder, "mod.json"), "utf8")) as { version?: string }).version,
    };
  } catch {
    // It may be inside the mod's zip.
    return {};
  }
}
