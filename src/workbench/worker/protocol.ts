// What the page and its worker say to each other.
import type { Camera } from "../../systems/director/camera/playback.js";
import type { Analysis } from "../../analysis/match-history.js";
import type { Civ4File } from "../../games/civ4/reader/index.js";
import type { Diagnostic } from "../../model/diagnostics.js";
import type { MatchEvent } from "../../model/events.js";
import type { Header } from "../../model/header.js";
import type { Rules } from "../../rules/rules.js";
import type { GalCiv2Turn } from "../../games/galciv2/score/calculator.js";
import type { Report } from "../page-data.js";
import type { Scenery } from "./map-history.js";

/** A layer of rules, and what to call it on the page. */
export interface RuleLayer {
  readonly name: string;
  readonly rules: Rules;
}

/** Everything that the page lays over a match's own rules. */
export interface RuleStack {
  /** Presets and files, lowest first. */
  readonly layers: readonly RuleLayer[];
  /** What was changed in the forms. It lies on top. */
  readonly edits: Rules;
}

export const NO_RULES: RuleStack = { layers: [], edits: {} };

export function layersIn({ layers, edits }: RuleStack): Rules[] {
  return [...layers.map(({ rules }) => rules), edits];
}

export type Request =
  | { readonly type: "report"; readonly report: Report }
  /** Matches and rule files, in any order. The rules in force carry over to another match of the same game. */
  | { readonly type: "files"; readonly files: readonly File[] }
  | { readonly type: "rules"; readonly stack: RuleStack }
  | LiveRequest;

/**
 * The seam for a match that is still being played. Send `start`, then `events` as they come, then `end` (an `end`
 * event does as well). The worker answers with results marked `growing`, as often as it can afford, and a last
 * one that is not. The page keeps its playhead, or follows the end if it is there. Another `start` begins anew.
 * main.tsx has the `Session` whose `send` takes these.
 */
export type LiveRequest =
  | {
      readonly type: "start";
      readonly name: string;
      readonly header: Header;
      readonly rules: readonly Rules[];
    }
  | { readonly type: "events"; readonly events: readonly MatchEvent[] }
  | { readonly type: "end" };

export interface Result {
  /** The same for every run of one match. */
  readonly matchId: number;
  readonly name: string;
  readonly header: Header;
  readonly stack: RuleStack;
  readonly analysis: Analysis;
  readonly scenery: Scenery;
  /** The names of the statistics that the match gives, for formulas. */
  readonly statistics: readonly string[];
  /** By player, for a table that has any of the GalCiv II curves. */
  readonly curves: ReadonlyMap<string, readonly GalCiv2Turn[]>;
  readonly growing: boolean;
  /** While it grows: the camera of the shot that is still open, which the analysis lacks. */
  readonly liveCamera: Camera | null;
}

/** A save or a map, for the Civ4 calculator. */
export interface Civ4Source {
  readonly name: string;
  readonly file: Civ4File;
}

export type Reply =
  /** `share` is `null` while the length of the work is unknown. */
  | { readonly type: "progress"; readonly label: string; readonly share: number | null }
  | { readonly type: "result"; readonly result: Result }
  /** It follows the result of a save. `alone` is for a file that holds no match, such as a map. */
  | { readonly type: "civ4"; readonly source: Civ4Source; readonly alone: boolean }
  /** These rules are now in force. They come after the result that they gave, if a match is open. */
  | {
      readonly type: "rules";
      readonly stack: RuleStack;
      readonly added: string;
      readonly notes: readonly Diagnostic[];
    }
  /** Whatever was open stays as it was. */
  | { readonly type: "refused"; readonly title: string; readonly diagnostics: readonly Diagnostic[] }
  /** Every request so far has been dealt with. */
  | { readonly type: "idle" };
