// What a Civilization IV file gives the calculators.
import type { Diagnostic } from "../../../model/diagnostics.js";
import type { Layer } from "../../../model/settings.js";
import type { Civ4Calendar, Civ4Components, Civ4Era, Civ4Rules } from "../score/index.js";

export interface Civ4Player {
  /** The game's number for the player, from "0". */
  readonly id: string;
  readonly name: string;
  readonly faction: string | null;
  readonly color: string | null;
  readonly team: string;
  readonly human: boolean;
  readonly alive: boolean;
  /** The id of the player whose vassal it is. */
  readonly master: string | null;
  /** Whether another player set it up in the course of the game. A mod's layout hides that. */
  readonly colony: boolean;
  /** The land tiles in its borders, with those too new to score. */
  readonly tiles: number | null;
  /** The scoreboard's figure, as the game stored it. */
  readonly storedScore: number | null;
  /** The save's counters, before vassals. */
  readonly own: Civ4Components | null;
  /** The values that score, for `scoreCiv4`. It is `null` unless they add up to `storedScore`. */
  readonly raw: Civ4Components | null;
}

/** What tells a save's game from others. It is only for comparing with another save's, and `null` is not known. */
export interface Civ4History {
  readonly mapSize: string | null;
  /** A hash of where the water, hills and peaks are. Terrain and features change in play. */
  readonly relief: number | null;
  /** By turn: the tiles that changed hands, in order. */
  readonly borders: readonly string[] | null;
  readonly players: readonly {
    readonly id: string;
    readonly leader: number | null;
    /** By turn, for the turns that are over. Empty where they were not found. */
    readonly scores: readonly number[];
  }[];
}

/** What the file does not tell is `null`, or is left out of `rules`, and a diagnostic says why. */
export interface Civ4File {
  readonly kind: "save" | "map";
  readonly mod: string | null;
  /** A save's turn, or the one that a map starts on. */
  readonly turn: number;
  /** The starting era. */
  readonly era: Civ4Era | null;
  /** For `civ4Year`. */
  readonly calendar: Civ4Calendar | null;
  /** The game's maxima, initial values, end turn and difficulty, for `scoreCiv4`. */
  readonly rules: Layer<Civ4Rules>;
  /** Everyone who ever played, but not the barbarians. A map has none. */
  readonly players: readonly Civ4Player[];
  /** The kinds of victory that are on in a save, such as "domination". */
  readonly victories: readonly string[] | null;
  /** Who won, how, and on which turn, if the game has been won. */
  readonly victory: {
    readonly team: string;
    readonly kind: string | null;
    readonly turn: number | null;
  } | null;
  /** A map has none. */
  readonly history?: Civ4History | undefined;
  readonly diagnostics: readonly Diagnostic[];
}
