// The part of the model that every import path exports. Whatever is listed here stays for good.
export { type Diagnostic, formatDiagnostic, InputError, type Place } from "../model/diagnostics.js";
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
} from "../model/events.js";
export type { Point } from "../model/geometry.js";
export type { GameMap, Header, Player, Terrain } from "../model/header.js";
export type { PresetName } from "../model/layering.js";
export type * from "../model/outcomes.js";
export type { Snapshot } from "../pipeline/pipeline.js";
export type { Keyframe, Shot, ShotMode, ShotOutcome, ShotRule, ShotScore, ShotTip } from "../model/shots.js";
