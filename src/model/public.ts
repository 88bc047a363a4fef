// The part of the model that every import path exports. Whatever is listed here stays for good.
export { type Diagnostic, formatDiagnostic, InputError, type Place } from "./diagnostics.js";
export type {
  ActivityEvent,
  CityEvent,
  CultureEvent,
  DeathEvent,
  EndEvent,
  Killer,
  MatchEvent,
  MatchLog,
  MomentEvent,
  PillageEvent,
  PlayerEvent,
  RelationEvent,
  StatsEvent,
  TerritoryEvent,
  UnitEvent,
} from "./events.js";
export type { Point } from "./geometry.js";
export type { GameMap, Header, Player, Terrain } from "./header.js";
export type { PresetName } from "./layering.js";
export type * from "./outcomes.js";
export type { Snapshot } from "./pipeline.js";
export type { Keyframe, Shot, ShotMode, ShotOutcome, ShotRule, ShotScore, ShotTip } from "./shots.js";
