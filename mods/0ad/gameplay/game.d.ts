// What only the gameplay mod uses of the simulation, most of which changes it.

interface SimulationEngine {
  RegisterInterface(name: string): void;
  RegisterSystemComponentType(id: number, name: string, component: object): void;
  AddEntity(template: string): Entity;
  /** It goes when the turn ends. */
  DestroyEntity(entity: Entity): void;
  FileExists(path: string): boolean;
  /** The simulation's only way to read a file. For one that is not JSON, it logs the place and gives nothing. */
  ReadJSONFile(path: string): unknown;
}

/** To the screen, in red, and the game's log. */
declare function error(text: string): void;

interface OwnershipComponent {
  SetOwner(player: number): void;
}

interface PositionComponent {
  JumpTo(x: number, z: number): void;
}

interface RangeManagerComponent {
  /** Nearest first. `bySize` counts an entity whose edge is in range. */
  ExecuteQueryAroundPos(
    at: GroundPoint,
    least: number,
    most: number,
    owners: readonly number[],
    having: number,
    bySize: boolean,
  ): Entity[];
  GetLosVisibility(entity: Entity, player: number): "visible" | "fogged" | "hidden";
}

interface GuiInterfaceComponent {
  /** `message` is a format for `sprintf`, and the result is markup. Without `players`, it is for everyone. */
  AddTimeNotification(notification: { message: string; players?: number[] }, milliseconds: number): void;
}

interface StatusEffectsReceiverComponent {
  GetActiveStatuses(): Readonly<Record<string, unknown>>;
  AddStatus(code: string, status: object): void;
}
declare const IID_StatusEffectsReceiver: InterfaceId<StatusEffectsReceiverComponent>;

interface OverlayRendererComponent {
  /** The corners are on the screen's plane, and `offset` is from the entity. It crashes a game that has no window. */
  AddSprite(
    texture: string,
    from: GroundPoint,
    to: GroundPoint,
    offset: { readonly x: number; readonly y: number; readonly z: number },
    color: string,
  ): void;
}

/** What is drawn over an entity. Each name in `Sprites` has a method `Add<name>`, which returns the height it took. */
interface StatusBarsComponent {
  readonly entity: Entity;
  readonly template: { readonly HeightOffset: string };
  readonly Sprites: string[];
  RegenerateSprites(): void;
  AddWarscoreStar(renderer: OverlayRendererComponent, height: number): number;
}
declare const IID_StatusBars: InterfaceId<StatusBarsComponent>;
declare const StatusBars: { readonly prototype: StatusBarsComponent };

declare const IID_WarscoreGameplay: InterfaceId<import("./component.js").GameplayComponent>;
