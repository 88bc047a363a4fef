// Where 0 A.D. keeps its program and a user's files. The game's own source/ps/GameSetup/Paths.cpp is the reference.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve, sep } from "node:path";
import { refuse } from "../model/diagnostics.js";

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
  /** On Linux, where the system's own folders are. */
  readonly root: string;
  /** On Windows. It need not be in the home folder: OneDrive moves it. */
  documents(): string;
}

export const THIS_MACHINE: Machine = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  root: "/",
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

export interface Game {
  readonly program: string;
  readonly userFolder: string;
  /** A Flatpak or a Snap, whose program is only a launcher. */
  readonly sandboxed?: boolean;
}

/** One way to install the game. It has no program unless that was found. */
export type Installation = Omit<Game, "program"> & { readonly program: string | undefined };

const FLATPAK = "com.play0ad.zeroad";

const firstFile = (paths: readonly string[]) =>
  paths.map((path) => resolve(path)).find((path) => existsSync(path) && statSync(path).isFile());

const within = (folder: string) =>
  ["binaries/system/pyrogenesis.exe", "binaries/system/pyrogenesis", "Contents/MacOS/pyrogenesis"].map(
    (path) => join(folder, path),
  );

/** The usual one first. A sandbox gives the game a user folder of its own. */
export function installationsOn(machine: Machine): [Installation, ...Installation[]] {
  const { platform, env, home, root } = machine;
  const usual = {
    program: firstFile([...onPath(machine), ...installed(machine).flatMap(within)]),
    userFolder: userFolderOn(machine),
  };
  if (platform !== "linux") return [usual];
  // The Flatpak's and the Snap's folders are those that their users report.
  const flatpaks = [resolve(home, env.XDG_DATA_HOME || ".local/share"), join(root, "var/lib")];
  return [
    usual,
    {
      program: firstFile(flatpaks.map((folder) => join(folder, "flatpak/exports/bin", FLATPAK))),
      userFolder: join(home, ".var/app", FLATPAK, "data/0ad"),
      sandboxed: true,
    },
    {
      program: firstFile(["", "var/lib/snapd"].map((folder) => join(root, folder, "snap/bin/0ad"))),
      userFolder: join(home, "snap/0ad/current/.local/share/0ad"),
      sandboxed: true,
    },
  ];
}

/**
 * Whether the game seems to read this user folder. A sandboxed game must have made it, since a Snap's is behind a link.
 * An AppImage or a portable copy is not found as a program, but its first start makes `screenshots` there.
 */
export function isInUse({ program, userFolder, sandboxed }: Installation): boolean {
  if (sandboxed) return existsSync(userFolder);
  return program !== undefined || existsSync(join(userFolder, "screenshots"));
}

export function refuseUnstarted(): never {
  return refuse(
    "no-game",
    "0 A.D. was not found, or has never been started. Install it from play0ad.com and start it once, or name its folder that holds mods and replays with --user-folder.",
  );
}

/**
 * The game to play a replay in: the one whose user folder is given, or holds the replay, or else the first found.
 * `given.game` is a program, or the folder or app that it was installed as.
 */
export function chooseGame(
  installations: readonly [Installation, ...Installation[]],
  replay: string,
  given: { readonly game?: string | undefined; readonly userFolder?: string | undefined },
): Game {
  const found = installations.filter(({ program }) => program !== undefined);
  const named = given.game === undefined ? undefined : programAt(given.game);
  const path = join(resolve(given.userFolder ?? replay), sep);
  const chosen = named
    ? (found.find(({ program }) => program === named) ?? { ...installations[0], program: named })
    : (found.find(({ userFolder }) => path.startsWith(join(userFolder, sep))) ?? found[0]);
  if (!chosen?.program)
    refuse(
      "no-game",
      "0 A.D. was not found. Install it from play0ad.com, or name its program, pyrogenesis, with --game.",
    );
  if (given.userFolder === undefined && !isInUse(chosen)) refuseUnstarted();
  return { ...chosen, program: chosen.program, userFolder: resolve(given.userFolder ?? chosen.userFolder) };
}

function programAt(given: string): string {
  return (
    firstFile([given, ...within(given)]) ??
    refuse("no-game", "This is neither 0 A.D.'s program, pyrogenesis, nor the folder it is installed in.", {
      file: given,
    })
  );
}

function onPath({ platform, env, root }: Machine): string[] {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  if (platform === "win32") return folders.map((folder) => join(folder, "pyrogenesis.exe"));
  // Debian keeps games off some users' paths.
  return [...folders, ...(platform === "linux" ? [join(root, "usr/games")] : [])].map((folder) =>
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

/** The folder of the game's own mods. A launcher, such as an AppImage, hides it. */
function ownModsOf({ program, sandboxed }: Game): string | undefined {
  if (sandboxed) return undefined;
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
