import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeScratch } from "../../../testing/cli.js";
import { findProgram, userFolderOn } from "./folders.js";

const machine = (platform, env = {}) => ({
  platform,
  env,
  home: join(scratch, platform),
  documents: () => "/OneDrive/Dokumente",
});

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
