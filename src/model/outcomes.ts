// What the engine tells the game. It advises and the host decides; a host ignores types that it does not know.
import type { Point } from "./geometry.js";
import type { Landmark } from "./places.js";
import type { ShotOutcome } from "./shots.js";

/** A fight or a pillage moved culture from one player to another. It is for the host: no system may rely on it. */
export interface CultureMovedOutcome {
  readonly t: number;
  readonly type: "culture-moved";
  readonly cause: "combat" | "pillage";
  readonly at: Point;
  readonly from: string;
  readonly to: string;
  /** Over all plots. */
  readonly amount: number;
  /** The figure to show: the winner's gain on the plot at `at`, as a share of all culture there. */
  readonly percent: number;
}

/** Plots changed hands. `null` is nobody. */
export interface BorderOutcome {
  readonly t: number;
  readonly type: "border";
  /** `recorded` comes from a `territory` event; the rest are modelled. */
  readonly cause: "combat" | "pillage" | "culture" | "city" | "recorded";
  readonly from: string | null;
  readonly to: string | null;
  /** Whom `to` took them from: `from`, or whoever the game said had lost them earlier in this tick or turn. */
  readonly takenFrom: string | null;
  /** Each plot's least x and y, in map units. */
  readonly plots: readonly Point[];
  /** A plot's side, in map units. */
  readonly plotSize: number;
}

interface Siege {
  readonly t: number;
  readonly at: Point;
  /** The city's id, if one is known there. */
  readonly city: string | null;
  /** The defender. */
  readonly player: string;
  readonly attacker: string;
  /** Half of the defender's share of the plot's culture less the attacker's. */
  readonly resistancePercent: number;
}

/** A city's last defender died and its people resist: the host should draft a unit there. */
export interface MilitiaOutcome extends Siege {
  readonly type: "militia";
  readonly healthPercent: number;
  /** Turns to add to the city's draft anger. */
  readonly angerTurns: number;
  /** The city's population after the draft, if it is known. */
  readonly population: number | null;
}

/** A city's last defender died and nobody rises: the attacker may walk in. */
export interface CityFallsOutcome extends Siege {
  readonly type: "city-falls";
}

export interface Tally {
  readonly units: number;
  readonly value: number;
}

export interface Losses extends Tally {
  /** By unit type, for the deaths that named one. */
  readonly types: Readonly<Record<string, Tally>>;
}

export interface Battle {
  readonly id: number;
  /** The ticks of its first and last death. */
  readonly start: number;
  readonly end: number;
  /** The circle holds all its deaths. */
  readonly at: Point;
  readonly radius: number;
  /** In English words: "at Kish", "at Ada's third base", "in the north-east". */
  readonly place: string;
  /** The same, as data. */
  readonly landmark: Landmark;
  /** Those who fought, grouped by alliance. The side that did best comes first. */
  readonly sides: readonly (readonly string[])[];
  /** Whoever did most on the winning side, or `null` for a draw. */
  readonly winner: string | null;
  /** All that was lost in it. */
  readonly value: number;
  readonly losses: Readonly<Record<string, Losses>>;
  /** What each player destroyed of its enemies. */
  readonly kills: Readonly<Record<string, Tally>>;
  /** The plots that each player took from its enemies. They are modelled unless the game records its borders. */
  readonly gained: Readonly<Record<string, number>>;
}

/** A fight has grown large enough to report. */
export interface BattleStartedOutcome {
  readonly t: number;
  readonly type: "battle-started";
  readonly id: number;
  readonly at: Point;
  readonly players: readonly string[];
}

export interface BattleEndedOutcome {
  readonly t: number;
  readonly type: "battle-ended";
  readonly battle: Battle;
  /** Battles that had started and then ran into this one. They get no ending of their own. */
  readonly merged: readonly number[];
}

export interface Victory {
  /** The first tick of the deciding logic frame. */
  readonly t: number;
  readonly player: string;
  readonly at: Point;
  readonly radius: number;
  /** The winner's units within the circle, as far as `unit` events have told their places. */
  readonly units: readonly string[];
}

/** A player won a victory cell: the host should reward its units in the circle. */
export interface VictoryOutcome extends Victory {
  readonly type: "victory";
}

/** Another player has taken the lead. */
export interface LeadOutcome {
  readonly t: number;
  readonly type: "lead";
  readonly player: string;
  readonly previous: string | null;
}

/** What besides a battle can move the odds. */
export interface SwingEvent {
  readonly t: number;
  readonly type: "eliminated" | "captured" | "razed" | "moment";
  /** Who was eliminated, took the city, lost it, or had the moment. */
  readonly player: string;
  /** The city's name, or the moment's detail or id. */
  readonly name: string | null;
}

/** A turning point: the chance of `player`'s side was `from` at `start`, and had risen to `to` by `end`. */
export interface Swing {
  readonly start: number;
  readonly end: number;
  readonly player: string;
  readonly from: number;
  readonly to: number;
  /** The id of the battle that caused it, in which `player` fought. */
  readonly battle: number | null;
  /** Or the event that did. Where nothing did, both are `null`. */
  readonly event: SwingEvent | null;
}

/** It comes once the statistics have had time to show all that its cause did. */
export interface SwingOutcome {
  readonly t: number;
  readonly type: "swing";
  readonly swing: Swing;
}

export type Outcome =
  | CultureMovedOutcome
  | BorderOutcome
  | MilitiaOutcome
  | CityFallsOutcome
  | BattleStartedOutcome
  | BattleEndedOutcome
  | VictoryOutcome
  | LeadOutcome
  | SwingOutcome
  | ShotOutcome;
