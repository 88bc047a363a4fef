import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeScratch } from "../testing/cli.js";
import { chooseGame, installationsOn, isInUse, userFolderOn } from "./folders.js";

const machine = (platform, env = {}) => ({
  platform,
  env,
  home: join(scratch, platform),
  root: join(scratch, "root"),
  documents: () => "/OneDrive/Dokumente",
});
const findProgram = (on, game) => chooseGame(installationsOn(on), "replay", { game }).program;

test.each([
  ["win32", {}, join("/OneDrive/Dokumente/My Games/0ad")],
  ["darwin", { XDG_DATA_HOME: "/data" }, join(scratch, "darwin/Library/Application Support/0ad")],
  ["linux", { XDG_DATA_HOME: "" }, join(scratch, "linux/.local/share/0ad")],
  ["linux", { XDG_DATA_HOME: "/data" }, resolve("/data/0ad")],
  ["linux", { XDG_DATA_HOME: "data" }, join(scratch, "linux/data/0ad")],
])("on %s with %j, the user's folder is the game's", (platform, env, folder) => {
  expect(userFolderOn(machine(platform, env))).toBe(folder);
});

test("the game is found where its installers put it", () => {
  const exe = writeScratch("Local/0 A.D. alpha/binaries/system/pyrogenesis.exe", "");
  expect(findProgram(machine("win32", { LOCALAPPDATA: join(scratch, "Local") }))).toBe(exe);
  expect(findProgram(machine("win32"), join(scratch, "Local/0 A.D. alpha"))).toBe(exe);
  const app = writeScratch("darwin/Applications/0 A.D..app/Contents/MacOS/pyrogenesis", "");
  expect(findProgram(machine("darwin"))).toBe(app);
});

test("a missing game is named as that", () => {
  expect(() => findProgram(machine("win32"))).toThrow(/0 A.D. was not found.*--game/);
});

/** A Linux machine with these files, and a home folder called `home`. */
function linux(name, ...files) {
  for (const file of files) writeScratch(join(name, file), "");
  const at = (path) => join(scratch, name, path);
  const installations = installationsOn({ ...machine("linux"), home: at("home"), root: at("") });
  return { at, installations, inUse: installations.filter(isInUse).map(({ userFolder }) => userFolder) };
}
const USUAL = "home/.local/share/0ad";
const FLATPAK = [
  "var/lib/flatpak/exports/bin/com.play0ad.zeroad",
  "home/.var/app/com.play0ad.zeroad/data/0ad",
];
const SNAP = ["snap/bin/0ad", "home/snap/0ad/current/.local/share/0ad"];

test.each([
  ["no game, though mods were once copied", [`${USUAL}/mods/warscore/mod.json`], []],
  ["a package", ["usr/games/pyrogenesis"], [USUAL]],
  ["an AppImage", [`${USUAL}/screenshots/a.png`], [USUAL]],
  ["a Flatpak", [FLATPAK[0], `${FLATPAK[1]}/a`], [FLATPAK[1]]],
  ["a Snap that has never been started", [SNAP[0]], []],
  ["a package and a Snap", ["usr/games/pyrogenesis", SNAP[0], `${SNAP[1]}/a`], [USUAL, SNAP[1]]],
])("with %s, only the folders that a game reads are in use", (name, files, folders) => {
  const { at, inUse } = linux(name, ...files);
  expect(inUse).toEqual(folders.map(at));
});

test("of several games, a replay is played by the one that is named, or whose folder holds it", () => {
  const files = [FLATPAK, SNAP].flatMap(([program, folder]) => [program, `${folder}/a`]);
  const { at, installations } = linux("several", "usr/games/pyrogenesis", ...files);
  const chosen = (replay, given = {}) =>
    Object.values(chooseGame(installations, at(replay), given)).slice(0, 2);
  expect(chosen("elsewhere")).toEqual(["usr/games/pyrogenesis", USUAL].map(at));
  expect(chosen(`${SNAP[1]}/replays/0.28.0/one`)).toEqual(SNAP.map(at));
  expect(chosen("elsewhere", { game: at(FLATPAK[0]) })).toEqual(FLATPAK.map(at));
  expect(chosen("elsewhere", { userFolder: at(FLATPAK[1]) })).toEqual(FLATPAK.map(at));
});
