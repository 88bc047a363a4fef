import { chmodSync } from "node:fs";
import { resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { arena, FIELD } from "../testing/arena.js";
import { installMod, lastReplay, runCommand, runGame, writeHome } from "../testing/game.js";
import { installProbe, onScreen, writeSettings } from "../testing/probe.js";

const MODS = ["-mod=warscore", "-mod=probe", "-quickstart", "-nosound"];

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const isOnField = ({ at }) => distance(at, FIELD) < 45;

beforeAll(() => installMod("warscore"));

test("a playing player gets nothing, until they resign", async () => {
  writeSettings({ "warscore.on": true });
  installProbe([
    'print("recorder " + JSON.stringify(Engine.GuiInterfaceCall("warscoreReport")) + "\\n")',
    'Engine.PostNetworkCommand({ type: "resign" })',
  ]);
  const { stdout, faults } = await onScreen(
    ["pyrogenesis", ...arena({ player: 1 }), ...MODS],
    async ({ frames, until, press, step }) => {
      await until(({ t }) => t > 8000);
      for (const key of ["alt+o", "alt+p", "alt+o"]) await press(key);
      await step();
      expect(
        frames.filter(({ at, caption, panel }) => caption || panel || distance(at, frames[0].at) > 1),
      ).toEqual([]);
      await step();
      await until(({ panel }) => panel !== "");
    },
  );
  expect(stdout).toContain("recorder undefined");
  expect(stdout).not.toMatch(/^warscore/m);
  expect(faults).toEqual([]);
});

test("an observer's camera goes to the fight, yields to a key, and survives a quick-load and a fault", async () => {
  writeSettings();
  installProbe([
    "Engine.SetSimRate(0.1); Engine.QuickSave(getSavedGameData())",
    "Engine.SetSimRate(1)",
    "Engine.SetSimRate(0.1); Engine.QuickLoad()",
    'g_Selection.addList([Engine.GuiInterfaceCall("GetNonGaiaEntities").find((id) => GetEntityState(id).template.includes("hero"))])',
    'escapeText = () => { throw new Error("broken"); }; Engine.SetSimRate(1)',
  ]);
  const { faults } = await onScreen(
    ["pyrogenesis", ...arena({ player: -1 }), ...MODS],
    async ({ frames, until, press, step }) => {
      expect(frames[0]).toMatchObject({ caption: "Press Alt+O for the automatic observer", panel: "" });
      await step();
      await press("alt+o");
      await step();
      const arrived = await until((frame) => isOnField(frame) && /Sparta|Leonidas/.test(frame.caption));
      await until(({ panel }) => /Now.*fighting/.test(panel));

      await step();
      await until(({ t, panel }) => t < arrived.t + 5000 && panel !== "" && !panel.includes("fighting"));
      const moved = await press("Left");
      expect(moved.caption).toBe("");
      await until(({ caption }) => caption !== "");

      await step();
      expect((await press("alt+p")).caption).toMatch(/^Pinned/);

      const { t } = await step();
      await until((frame) => frame.t > t + 2000 && frame.panel === "");
    },
  );
  expect(faults).toEqual(["WARNING: warscore has turned itself off: Error: broken"]);
});

test("it goes on in a saved game, whose own replay cannot be recorded", async () => {
  writeSettings();
  installMod("warscore-gameplay");
  // The loaded game has a new interface, in which this is the first step again.
  installProbe([
    `const isLoaded = Engine.GetSavedGames().length > 0;
    if (!isLoaded) Engine.SaveGame("probe", "", getSavedGameData());
    Engine.EndGame();
    if (isLoaded) return Engine.SwitchGuiPage("page_replaymenu.xml"), print("frame {}\\n");
    const { initAttributes: attribs, gui: savedGUIData } = Engine.StartSavedGame("probe");
    Engine.SwitchGuiPage("page_loading.xml", { attribs, savedGUIData, playerAssignments: { local: { player: -1 } } })`,
  ]);
  const { faults } = await onScreen(
    ["pyrogenesis", ...arena({ player: -1 }), ...MODS, "-mod=warscore-gameplay"],
    async ({ until, press, tap }) => {
      await press("alt+o");
      const saved = await until(({ t, panel }) => t > 3000 && panel !== "");
      tap("alt+j");
      await until(({ isFirst }) => isFirst);
      const loaded = await until((frame) => isOnField(frame) && /Now.*fighting/.test(frame.panel));
      expect(loaded.t).toBeGreaterThan(saved.t);
      tap("alt+j");
      await until(({ t }) => t === undefined);
    },
  );
  expect(faults).toEqual([]);
  expect((await runCommand(["record", lastReplay()])).stderr).toMatch(/went on from a saved game/);
});

test("watch --highlights winds to each clip, shows the fight, and pauses after the last", async () => {
  writeSettings();
  installProbe();
  await runGame([...arena(), "-mod=probe", "-autostart-nonvisual"]);
  // The command keeps the game's output to itself, so a launcher passes it on.
  const launcher = writeHome("launcher", '#!/bin/sh\npyrogenesis "$@" | tee -a "$HOME/frames"\n');
  chmodSync(launcher, 0o755);
  const watch = [
    process.execPath,
    resolve("dist/cli/main.js"),
    "0ad",
    "watch",
    lastReplay(),
    "--highlights",
    "--game",
    launcher,
  ];
  const withFrames = ["sh", "-c", 'touch frames; tail -f frames & exec "$@"', "sh", ...watch];
  await onScreen(withFrames, async ({ frames, until }) => {
    await until(({ paused }) => paused);
    const inClips = frames.filter(({ caption }) => !/highlight/.test(caption));
    expect(frames[0].caption).toMatch(/^Winding on to highlight 1 of/);
    expect(inClips.filter(({ rate }) => rate !== 1)).toEqual([]);
    expect(inClips.filter(isOnField).length).toBeGreaterThan(inClips.length / 2);
  });
});
