// What the mods use of 0 A.D.'s simulation, in 0.0.26 and 0.27. These are interfaces, so a mod may add to them.

/** An entity's id. 0 is none. */
type Entity = number;

/** The id of one of the game's interfaces, which says at compile time what `QueryInterface` gives for it. */
type InterfaceId<Component> = number & { readonly component?: Component };

/** A place on the ground in metres, where `y` is the world's z. */
interface GroundPoint {
  readonly x: number;
  readonly y: number;
}

/** The simulation and the interface each have an `Engine`, with functions of their own. */
declare const Engine: SimulationEngine & GuiEngine;

interface SimulationEngine {
  QueryInterface<Component>(entity: Entity, id: InterfaceId<Component>): Component | null;
  ReRegisterComponentType(id: number, name: string, component: object): void;
  RegisterGlobal(name: string, value: unknown): void;
}

declare const SYSTEM_ENTITY: Entity;
declare function QueryPlayerIDInterface<Component>(
  player: number,
  id: InterfaceId<Component>,
): Component | null;

/** To standard output. It drops a string of 16,384 characters or more, and one with a "|" before any space. */
declare function print(text: string): void;
/** To the screen and the game's log. */
declare function warn(text: string): void;

interface TimerComponent {
  /** In milliseconds. */
  GetTime(): number;
}
declare const IID_Timer: InterfaceId<TimerComponent>;

interface TerrainComponent {
  /** In metres. Maps are square. */
  GetMapSize(): number;
  GetGroundLevel(x: number, z: number): number;
}
declare const IID_Terrain: InterfaceId<TerrainComponent>;

interface WaterManagerComponent {
  GetWaterLevel(x: number, z: number): number;
}
declare const IID_WaterManager: InterfaceId<WaterManagerComponent>;

interface TerritoryManagerComponent {
  /** 0 where nobody owns it. */
  GetOwner(x: number, z: number): number;
}
declare const IID_TerritoryManager: InterfaceId<TerritoryManagerComponent>;

interface RangeManagerComponent {
  GetEntitiesByPlayer(player: number): Entity[];
  GetLosCircular(): boolean;
  GetUnionPercentMapExplored(players: readonly number[]): number;
}
declare const IID_RangeManager: InterfaceId<RangeManagerComponent>;

interface PlayerManagerComponent {
  /** With Gaia, who is player 0. */
  GetNumPlayers(): number;
  GetActivePlayers(): number[];
}
declare const IID_PlayerManager: InterfaceId<PlayerManagerComponent>;

interface TemplateManagerComponent {
  /** It may begin with a filter, as in `foundation|structures/gaul/house`. */
  GetCurrentTemplateName(entity: Entity): string;
}
declare const IID_TemplateManager: InterfaceId<TemplateManagerComponent>;

interface DiplomacyComponent {
  /** -1 without a team. */
  GetTeam(): number;
  IsEnemy(player: number): boolean;
  IsMutualAlly(player: number): boolean;
}
/** From 0.27. Before it, `IID_Player` has these methods. */
declare const IID_Diplomacy: InterfaceId<DiplomacyComponent> | undefined;

interface PlayerComponent {
  GetPlayerID(): number;
  GetState(): "active" | "defeated" | "won";
  SetState(state: string, message?: string): void;
  /** Each from 0 to 1. */
  GetColor(): { readonly r: number; readonly g: number; readonly b: number };
}
declare const IID_Player: InterfaceId<PlayerComponent>;
declare const Player: { readonly prototype: PlayerComponent };

interface IdentityComponent {
  readonly template: { readonly GenericName?: string; readonly SpecificName?: string };
  HasClass(name: string): boolean;
  GetCiv(): string;
  /** Of a player. */
  GetName(): string;
}
declare const IID_Identity: InterfaceId<IdentityComponent>;

interface OwnershipComponent {
  /** -1 for nobody. */
  GetOwner(): number;
}
declare const IID_Ownership: InterfaceId<OwnershipComponent>;

interface PositionComponent {
  IsInWorld(): boolean;
  GetPosition2D(): GroundPoint;
}
declare const IID_Position: InterfaceId<PositionComponent>;

interface GarrisonableComponent {
  HolderID(): Entity;
}
declare const IID_Garrisonable: InterfaceId<GarrisonableComponent>;

interface CostComponent {
  GetResourceCosts(): Readonly<Record<string, number>>;
}
declare const IID_Cost: InterfaceId<CostComponent>;

declare const IID_Foundation: InterfaceId<{ GetNumBuilders(): number }>;
declare const IID_Mirage: InterfaceId<object>;

interface UnitAIComponent {
  /** Such as `INDIVIDUAL.GATHER.GATHERING`. */
  GetCurrentState(): string;
}
declare const IID_UnitAI: InterfaceId<UnitAIComponent>;

interface ResourceGathererComponent {
  GetLastCarriedType(): { readonly generic: string } | undefined;
}
declare const IID_ResourceGatherer: InterfaceId<ResourceGathererComponent>;

interface ResourceSupplyComponent {
  GetType(): { readonly specific: string };
}
declare const IID_ResourceSupply: InterfaceId<ResourceSupplyComponent>;

type GameCounters = import("../../../src/games/0ad/statistics.js").Counters;

interface StatisticsTrackerComponent
  extends Omit<GameCounters, "percentMapExplored" | "percentMapControlled"> {
  GetPercentMapExplored(): number;
  GetPercentMapControlled(): number;
  GetPopulationCount(): number;
  GetResourceCounts(): Readonly<Record<string, number>>;
}
declare const IID_StatisticsTracker: InterfaceId<StatisticsTrackerComponent>;

interface HealthComponent {
  readonly entity: Entity;
  GetHitpoints(): number;
  GetMaxHitpoints(): number;
  /** When it is deleted, or goes down with what held it. */
  Kill(): void;
  KilledBy(attacker: Entity, attackerOwner: number): void;
}
declare const IID_Health: InterfaceId<HealthComponent>;
declare const Health: { readonly prototype: HealthComponent };

interface CapturableComponent {
  readonly entity: Entity;
  /** By player. */
  GetCapturePoints(): readonly number[];
  GetMaxCapturePoints(): number;
  RegisterCapturePointsChanged(): void;
}
declare const IID_Capturable: InterfaceId<CapturableComponent>;
declare const Capturable: { readonly prototype: CapturableComponent };

interface AttackedMessage {
  readonly target: Entity;
  readonly attacker: Entity;
  readonly attackerOwner: number;
  /** The hit points and the capture points that it took. */
  readonly damage: number;
  readonly capture: number;
}

/** The game's bridge to its interface, and the one component whose state is not hashed. */
interface GuiInterfaceComponent {
  ScriptCall(player: number, name: string, argument: unknown): unknown;
  Deserialize(saved: unknown): void;
  PushNotification(notification: { readonly type?: string; readonly message?: unknown }): void;
  OnTurnStart?(): void;
  OnUpdate_Final?(): void;
  OnTerritoriesChanged?(): void;
  OnGlobalAttacked?(message: AttackedMessage): void;
  OnGlobalOwnershipChanged?(message: {
    readonly entity: Entity;
    readonly from: number;
    readonly to: number;
  }): void;
  OnGlobalConstructionFinished?(message: { readonly entity: Entity; readonly newentity: Entity }): void;
  OnGlobalTrainingFinished?(message: { readonly entities: readonly Entity[] }): void;
  OnGlobalResearchFinished?(message: { readonly player: number; readonly tech: string }): void;
  OnGlobalPlayerWon?(): void;
  OnGlobalPlayerDefeated?(): void;
}
declare const IID_GuiInterface: InterfaceId<GuiInterfaceComponent>;
declare const GuiInterface: { readonly prototype: GuiInterfaceComponent };

/** The first line of a replay. */
interface GameAttributes {
  /** In seconds since 1970. */
  readonly timestamp?: number;
  readonly settings: {
    readonly mapName?: string;
    readonly Biome?: string;
    readonly CircularMap?: boolean;
    readonly LockTeams?: boolean;
    readonly LastManStanding?: boolean;
    readonly PlayerData?: readonly (import("../../../src/games/0ad/players.js").Slot | null)[];
  };
  /** Only in the copy of a replay that `warscore 0ad` makes. */
  readonly warscore?: import("../../../src/games/0ad/task.js").Task;
}
declare const InitAttributes: GameAttributes;
