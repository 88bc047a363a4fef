// What the mods use of 0 A.D.'s interface during a match, in 0.0.26 and 0.27.

interface GuiObject {
  hidden: boolean;
  /** Markup, in which "[" opens a tag. */
  caption: string;
  sprite: string;
  /** It is read as an object, and may be set as text: "left top right bottom". */
  size: string;
  getTextSize(): { readonly width: number; readonly height: number };
  onTick?: () => void;
  onPress?: () => void;
  /** Of the object named `session`. */
  onReplayOutOfSync?: (turn: number) => void;
  onReplayFinished?: () => void;
}

interface GuiEngine {
  /** Calls the simulation's `GuiInterface`. What goes in and comes out is copied. */
  GuiInterfaceCall(name: string, argument?: unknown): unknown;
  GetGUIObjectByName(name: string): GuiObject;
  /** The point that the camera looks at. */
  GetCameraPivot(): { readonly x: number; readonly z: number };
  /** The place is the eye's, and the angles are in radians. */
  SetCameraData(x: number, y: number, z: number, pitch: number, yaw: number, distance: number): void;
  GetSimRate(): number;
  SetSimRate(rate: number): void;
  IsPaused(): boolean;
  /** "" if it is not set. */
  ConfigDB_GetValue(space: "user", name: string): string;
  ConfigDB_CreateValue(space: "user", name: string, value: string): void;
  ReloadHotkeys(): void;
  WriteJSONFile(path: string, value: unknown): void;
  Exit(): void;
}

/** Whoever has no player, or whose player has won or lost. The game shows them the whole map. */
declare const g_IsObserver: boolean;
declare const g_IsReplay: boolean;
declare const g_InitAttributes: GameAttributes;
declare const g_Selection: { toList(): Entity[] };
declare const g_PauseControl: { setPaused(pause: boolean, explicit: boolean): void };

declare function registerPlayersInitHandler(handler: () => void): void;
declare function registerSimulationUpdateHandler(handler: () => void): void;
declare function escapeText(text: string): string;

interface InputEvent {
  readonly type: string;
  readonly hotkey?: string;
}
/** The game calls it by name. Returning true swallows the event. */
declare let handleInputBeforeGui: (event: InputEvent, hovered: unknown) => boolean;
