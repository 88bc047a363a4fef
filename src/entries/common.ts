// The part of the model that every import path exports. Whatever is listed here stays for good.
export type { Calendar, CalendarStep } from "../model/calendar.js";
export { type Diagnostic, formatDiagnostic, InputError, type Place } from "../model/diagnostics.js";
export type {
  ActivityEvent,
  AttackEvent,
  Cause,
  CityEvent,
  CultureEvent,
  DeathEvent,
  EndEvent,
  ForcesEvent,
  Group,
  Killer,
  MatchEvent,
  MatchLog,
  MomentEvent,
  PillageEvent,
  PlayerEvent,
  Relation,
  RelationEvent,
  Site,
  SiteEvent,
  StatsEvent,
  TerritoryEvent,
  UnitEvent,
} from "../model/events.js";
export type { Point } from "../model/geometry.js";
export { groupsOf } from "../model/groups.js";
export type { GameMap, Grid, Header, Player, PlayerDetails, Role, Terrain } from "../model/header.js";
export type { PresetName } from "../games/index.js";
export type * from "../model/outcomes.js";
export type { Snapshot } from "../pipeline/snapshot.js";
export type { Result } from "../model/results.js";
export type { Plugin, PluginFormat, PluginOptions } from "../rules/plugins.js";
export type { ScoreModel } from "../systems/standings/plugin-model.js";
export type { Keyframe, Shot, ShotMode, ShotOutcome, ShotRule, ShotScore, ShotTip } from "../model/shots.js";
