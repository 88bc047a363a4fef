// What a host in another language sends and gets, as JSON-RPC 2.0. The build writes these types out as JSON Schemas.
import type { Analysis } from "../analysis/analysis.js";
import type { AnalysisKey } from "../analysis/keys.js";
import type { Match } from "../engine/match.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { Header } from "../model/header.js";
import type { Battle, Outcome } from "../model/outcomes.js";
import type { DirectorControls } from "../systems/director/queries.js";

export type { Outcome };

/** The queries of a match that take no argument. */
export const QUERIES = [
  "standings",
  "teams",
  "placings",
  "scale",
  "odds",
  "explainOdds",
  "fronts",
  "openBattles",
  "cells",
  "camera",
  "diagnostics",
] as const;
export type Query = (typeof QUERIES)[number];

export type Nothing = Record<string, never>;

export interface StartParams {
  readonly header: Header;
  /** One layer of rules or a list of them, lowest first. rules.json describes a layer. */
  readonly rules?: object | readonly object[];
  /** Keep the history, for `analysis`. */
  readonly history?: boolean;
}

export interface TickParams {
  /** Time advances to this before the events. Left out, it stays. */
  readonly t?: number;
  readonly events?: readonly MatchEvent[];
  /** The queries to answer after the events. */
  readonly ask?: readonly Query[];
}

type Answers = { readonly [Name in Query]?: ReturnType<Match[Name]> };

export interface TickResult extends Answers {
  /** Those of the time that passed, and then those of the events. */
  readonly outcomes: readonly Outcome[];
}

/** With `only`, it has the keys that were named, besides `warscore`, `match` and `diagnostics`. */
export interface AnalysisResult extends Partial<Analysis> {
  readonly warscore?: 1;
}

/** Each method takes its `params` and gives its `result`. From `cultureAt` on, they are the library's of that name. */
export interface Methods {
  start(params: StartParams): Nothing;
  tick(params: TickParams): TickResult;
  /** As text, since JSON libraries that sort keys, round numbers or drop nulls would change how the match goes on. */
  snapshot(params: Nothing): string;
  restore(params: { readonly snapshot: string }): Nothing;
  analysis(params: { readonly only?: readonly AnalysisKey[] }): AnalysisResult;
  cultureAt(params: { readonly at: Point; readonly player: string }): number;
  ownerAt(params: { readonly at: Point }): string | null;
  resistancePercentAt(params: {
    readonly at: Point;
    readonly defender: string;
    readonly attacker: string;
  }): number;
  nameOf(params: { readonly players: readonly string[] }): string;
  sayBattle(params: { readonly battle: Battle; readonly isOpen?: boolean }): string;
  "director.play"(params: { readonly seconds: number }): Nothing;
  "director.takeControl"(params: { readonly at?: Point; readonly zoom?: number }): Nothing;
  "director.release"(params: Nothing): Nothing;
  "director.pin"(params: { readonly id: string }): Nothing;
  "director.unpin"(params: { readonly id: string }): Nothing;
  "director.clear"(params: Nothing): Nothing;
  "director.reset"(params: Nothing): Nothing;
  "director.roster"(params: Nothing): ReturnType<DirectorControls["roster"]>;
  "director.ledger"(params: Nothing): ReturnType<DirectorControls["ledger"]>;
}
export type Method = keyof Methods;
export type ParamsOf<Name extends Method> = Parameters<Methods[Name]>[0];

export type Id = string | number | null;

export type Request = {
  [Name in Method]: {
    readonly jsonrpc: "2.0";
    /** The reply repeats it. A request without one gets no reply. */
    readonly id?: Id;
    readonly method: Name;
  } & (Nothing extends ParamsOf<Name>
    ? { readonly params?: ParamsOf<Name> }
    : { readonly params: ParamsOf<Name> });
}[Method];

/** JSON-RPC's own, and one for a call that needs a match where there is none. */
export const ERROR_CODES = {
  badLine: -32700,
  badRequest: -32600,
  unknownMethod: -32601,
  badParams: -32602,
  failed: -32603,
  noMatch: -32002,
} as const;

export interface CallError {
  readonly code: (typeof ERROR_CODES)[keyof typeof ERROR_CODES];
  readonly message: string;
  readonly data: { readonly diagnostics: readonly Diagnostic[] };
}

/** It has either `result` or `error`. */
export interface Reply {
  readonly jsonrpc: "2.0";
  /** `null` if the request's could not be read. */
  readonly id: Id;
  readonly result?: ReturnType<Methods[Method]>;
  readonly error?: CallError;
}
