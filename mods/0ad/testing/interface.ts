// Stands in for the game's interface, and plays a recording to the built spectator mod in a realm like the game's.
import { readFileSync } from "node:fs";
import { runInContext } from "node:vm";
import { oldEngine } from "../../../src/testing/old-engine.js";

const SCRIPT = readFileSync("dist/mods/0ad/warscore/gui/session/warscore.js", "utf8");
const LAYOUT = readFileSync("dist/mods/0ad/warscore/gui/session/session_objects/warscore.xml", "utf8");

const FRAMES_A_TURN = 10;

/** `globals` replace the game's own, such as `g_IsObserver`. */
export function openSession({ header, events }, globals = {}, settings = {}) {
  const objects = {};
  const objectOf = (name) => {
    if (!LAYOUT.includes(`name="${name.replace(/\[\d+]/, "[n]")}"`)) throw new Error(`There is no ${name}.`);
    return (objects[name] ??= { caption: "", hidden: true, getTextSize: () => ({ width: 200, height: 20 }) });
  };
  const game = {
    t: 0,
    clock: 0,
    pivot: { x: 100, z: 100 },
    rate: 1,
    paused: false,
    calls: [],
    warnings: [],
    selected: [],
  };
  const handlers = {};
  /** The last tick that has been reported, while the recorder runs. */
  let reported;
  let started = false;
  const simulation = {
    warscoreStart: () => ([reported, started] = [game.t, true]),
    warscoreStop: () => (reported = undefined),
    warscoreHeight: () => 20,
    warscoreFollow: () => undefined,
    warscoreReport() {
      if (reported === undefined) return undefined;
      const from = started && game.t === 0 ? -1 : reported;
      const report = { t: game.t, events: events.filter(({ t }) => t > from && t <= game.t) };
      if (started) report.header = { ...header, start: game.t };
      [reported, started] = [game.t, false];
      return report;
    },
  };
  const realm = oldEngine({
    g_IsObserver: true,
    g_IsReplay: false,
    g_InitAttributes: { settings: { CircularMap: true } },
    g_Selection: { toList: () => game.selected },
    g_PauseControl: { setPaused: (paused) => (game.paused = paused) },
    Date: { now: () => game.clock },
    warn: (text) => game.warnings.push(text),
    escapeText: (text) => text.replace(/[\\[]/g, "\\$&"),
    handleInputBeforeGui: () => false,
    registerPlayersInitHandler: (handler) => (handlers.init = handler),
    registerSimulationUpdateHandler: (handler) => (handlers.turn = handler),
    Engine: {
      GetGUIObjectByName: objectOf,
      GuiInterfaceCall: (name) => game.calls.push(name) && simulation[name](),
      GetCameraPivot: () => game.pivot,
      SetCameraData: (x, _y, z, pitch, _yaw, distance) =>
        (game.pivot = { x, z: z + distance * Math.cos(pitch) }),
      GetSimRate: () => game.rate,
      SetSimRate: (rate) => (game.rate = rate),
      IsPaused: () => game.paused,
      ConfigDB_GetValue: (_, name) => settings[name] ?? "",
      ConfigDB_CreateValue: (_, name, value) => (settings[name] = value),
      ReloadHotkeys: () => undefined,
    },
    ...globals,
  });
  runInContext(SCRIPT, realm);
  handlers.init();

  const textOf = (name) => objectOf(`warscore${name}`).caption;
  function frame() {
    game.clock += 200 / FRAMES_A_TURN;
    objectOf("warscore").onTick();
    const panel = ["Name[0]", "Score[0]", "Name[1]", "Score[1]", "Battles"].map(textOf).join(" ");
    return {
      t: game.t,
      rate: game.rate,
      at: [game.pivot.x, game.pivot.z],
      caption: objectOf("warscoreCaption").hidden ? "" : textOf("Caption"),
      panel: objectOf("warscorePanel").hidden ? "" : panel.replace(/(?<!\\)\[.*?]/g, "").trim(),
    };
  }
  return {
    game,
    realm,
    frame,
    press: (name) => objectOf(`warscore${name}`).onPress(),
    /** Plays on to tick `t`, or until the game is paused, and gives the frames. */
    playTo(t) {
      const frames = [];
      while (game.t < t && !game.paused) {
        for (let count = 0; count < FRAMES_A_TURN; count++) frames.push(frame());
        game.t += 200 * Math.floor(game.rate);
        handlers.turn();
      }
      return frames;
    },
    quickLoad(t) {
      [game.t, reported] = [t, undefined];
      handlers.turn();
    },
  };
}
