// The automatic observer: who may have it, its keys, and what it does each turn and each frame.
import { type Camera, cameraAt } from "warscore/director";
import type { WatchTask } from "../../../src/games/0ad/task.js";
import { GameCamera } from "./game-camera.js";
import { LiveMatch } from "./live-match.js";
import { Reel } from "./reel.js";
import { Screen } from "./screen.js";
import { call } from "./simulation-calls.js";

const KEYS = { toggle: "Alt+O", pin: "Alt+P" };
/** Kept in the game's settings, so that it stays on when a saved game or the next match is loaded. */
const SETTING = "warscore.on";
const NOTICE_SECONDS = 6;
const PANEL_SECONDS = 0.5;

/** The recorder sees through fog, so for anyone else this would be a cheat. It can change in the course of a match. */
const mayWatch = () => g_IsObserver || g_IsReplay;

const keyOf = (name: keyof typeof KEYS) => Engine.ConfigDB_GetValue("user", `hotkey.warscore.${name}`);

class Spectator {
  private readonly task: WatchTask | undefined;
  private readonly reel: Reel | undefined;
  private readonly screen = new Screen();
  private isOn: boolean;
  private running: { readonly live: LiveMatch; readonly camera: GameCamera } | undefined;
  /** The director's camera, which changes only from turn to turn. */
  private wanted: Camera | undefined;
  private notice = { text: "", seconds: 0 };
  private lastFrame: number | undefined;
  private panelAge = Infinity;

  constructor(task: WatchTask | undefined) {
    this.task = task;
    this.reel = task?.clips && new Reel(task.clips);
    this.isOn = task !== undefined || Engine.ConfigDB_GetValue("user", SETTING) === "true";
    if (!this.isOn) this.tell(`Press ${keyOf("toggle")} for the automatic observer`);
  }

  toggle(): void {
    if (!mayWatch()) return;
    this.isOn = !this.isOn;
    Engine.ConfigDB_CreateValue("user", SETTING, String(this.isOn));
    this.tell("");
  }

  pin(): void {
    const live = mayWatch() ? this.running?.live : undefined;
    if (!live) return;
    const wasPinned = live.pinned !== undefined;
    live.togglePin(g_Selection.toList()[0]);
    if (live.pinned !== undefined) this.tell(`Pinned. Press ${keyOf("pin")} again to unpin`);
    else this.tell(wasPinned ? "Unpinned" : "Select a unit to pin");
  }

  touch(): void {
    this.running?.camera.touch();
  }

  onTurn(): void {
    this.wanted = undefined;
    if (this.running && !(mayWatch() && this.running.live.update())) this.stop();
  }

  onFrame(): void {
    const now = Date.now();
    // A long frame, as when the match has just loaded, is no time that the viewer had.
    const seconds = Math.max(0, Math.min(1, (now - (this.lastFrame ?? now)) / 1000));
    this.lastFrame = now;
    this.notice.seconds -= seconds;
    const notice = mayWatch() && this.notice.seconds > 0 ? this.notice.text : "";
    if (!this.isOn || !mayWatch()) {
      if (this.running) this.stop();
      this.screen.showCaption(notice);
      return;
    }
    const { live, camera } = (this.running ??= start());
    const caption = this.direct(live, camera, seconds);
    this.screen.showCaption(notice || caption);
    this.panelAge += seconds;
    if (this.panelAge < PANEL_SECONDS) return;
    this.panelAge = 0;
    this.screen.showPanel(live);
  }

  turnOff(): void {
    this.isOn = false;
    this.stop();
  }

  /** Moves the camera, and gives the caption. */
  private direct(live: LiveMatch, camera: GameCamera, seconds: number): string {
    const { isOver, pinned, match, t } = live;
    const winding = this.reel?.update(t);
    if (isOver) return match.camera().caption;
    if (winding !== undefined) return winding;
    // Planned shots know nothing of a pin.
    const wanted = (this.wanted ??=
      (pinned === undefined && this.task && cameraAt(this.task.shots, t)) || match.camera());
    camera.update(wanted, seconds);
    return camera.isViewers ? "" : wanted.caption;
  }

  private tell(text: string): void {
    this.notice = { text, seconds: NOTICE_SECONDS };
  }

  private stop(): void {
    this.running = this.wanted = undefined;
    this.panelAge = Infinity;
    call("warscoreStop");
    this.reel?.stop();
    this.screen.hide();
  }
}

function start() {
  const live = new LiveMatch();
  return { live, camera: new GameCamera(live.header.map?.width ?? 0) };
}

export function installSpectator(task: WatchTask | undefined): void {
  for (const [name, key] of Object.entries(KEYS))
    if (keyOf(name as keyof typeof KEYS) === "")
      Engine.ConfigDB_CreateValue("user", `hotkey.warscore.${name}`, key);
  Engine.ReloadHotkeys();

  const spectator = new Spectator(task);
  let hasFailed = false;
  /** An exception would keep the game's own handlers from running. After one, only the key is heard. */
  const safely = (method: "toggle" | "pin" | "onTurn" | "onFrame") => () => {
    if (hasFailed && method !== "toggle") return;
    try {
      spectator[method]();
      hasFailed = false;
    } catch (thrown) {
      hasFailed = true;
      warn(`warscore has turned itself off: ${String(thrown)}`);
      spectator.turnOff();
    }
  };
  registerSimulationUpdateHandler(safely("onTurn"));
  Engine.GetGUIObjectByName("warscore").onTick = safely("onFrame");
  Engine.GetGUIObjectByName("warscoreToggle").onPress = safely("toggle");
  Engine.GetGUIObjectByName("warscorePin").onPress = safely("pin");

  // Zooming and turning barely move the point that the camera looks at, so their keys are heard instead.
  const handleInput = handleInputBeforeGui;
  handleInputBeforeGui = (event, hovered) => {
    if (event.type.startsWith("hotkey") && event.hotkey?.startsWith("camera.")) spectator.touch();
    return handleInput(event, hovered);
  };
}
