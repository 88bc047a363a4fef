// What the page and its worker say to each other.
import type { Camera } from "../../systems/director/camera/playback.js";
import type { Analysis } from "../../analysis/analysis.js";
import type { Diagnostic } from "../../model/diagnostics.js";
import type { MatchEvent, PlayerEvent } from "../../model/events.js";
import type { Header } from "../../model/header.js";
import type { Rules } from "../../rules/rules.js";
import type { GalCiv2Turn } from "../../games/galciv2/score/calculator.js";
import type { Report } from "../page-data.js";
import type { RuleStack } from "../work/rule-stack.js";
import type { Civ4Source, Tuning } from "../work/work.js";
import type { MapHistory } from "./map-history.js";

export interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Chosen by the user, after the file was refused as UTF-8. */
  readonly encoding?: string | undefined;
}

export type Request =
  | { readonly type: "report"; readonly report: Report }
  /** Matches and rule files, in any order. A damaged match replaces the open one only `anyway`. */
  | { readonly type: "files"; readonly files: readonly Dropped[]; readonly anyway?: boolean }
  /** It holds for the open match and all that follow. */
  | { readonly type: "rules"; readonly tuning: Tuning }
  /** What the open match is compared with from now on. */
  | { readonly type: "compare"; readonly stack: RuleStack }
  /** The units and cities of the open match that its director is to favour, from the start. */
  | { readonly type: "pins"; readonly ids: readonly string[] }
  | LiveRequest;

/**
 * For a match that is still being played. Send `start`, then `events` as they come, then `end` (an `end`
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
  /** A caster has gone back. Only that many of the events so far have happened, and the match grows on from there. */
  | { readonly type: "back"; readonly events: number }
  | { readonly type: "end" };

/** A match as it was read. The worker keeps it, so that other rules can be tried on it. */
export interface Source {
  /** The same for every run of one match. */
  readonly matchId: number;
  readonly name: string;
  readonly header: Header;
  /** The command line's rules, if they were meant for this game. */
  readonly given: RuleStack;
  readonly events: MatchEvent[];
  readonly diagnostics: readonly Diagnostic[];
  /** Whether it is a file of the user's. */
  readonly dropped?: boolean;
  /** Whether it came by `LiveRequest`, and not as a file. */
  readonly followed?: boolean;
  /** How often the caster has gone back in it. */
  readonly rewinds?: number;
  growing: boolean;
  /** The ids of the last `pins`. */
  pinned: readonly string[];
}

export interface Result extends Readonly<Omit<Source, "events" | "diagnostics">> {
  /** All that it ran under. */
  readonly stack: RuleStack;
  /** Why it ran without the user's tuning, if it did. */
  readonly refusal: readonly Diagnostic[];
  readonly analysis: Analysis;
  readonly mapHistory: MapHistory;
  /** Each time that a player joined or changed its details, in order. */
  readonly playerChanges: readonly PlayerEvent[];
  /** The names of the statistics that the match gives, for formulas. */
  readonly statistics: readonly string[];
  /** By player, for a table that has any of the GalCiv II curves. */
  readonly curves: ReadonlyMap<string, readonly GalCiv2Turn[]>;
  /** While it grows: the camera at each second or turn since the analysis's last shot. */
  readonly liveCameras: readonly Camera[];
}

export type Reply =
  /** `share` is `null` while the length of the work is unknown. */
  | { readonly type: "progress"; readonly label: string; readonly share: number | null }
  /** `before` is a growing match under the rules that it is compared with, up to the same moment. */
  | { readonly type: "result"; readonly result: Result; readonly before?: Analysis | undefined }
  /** The open match under the rules of a `compare`, if they are not those in force. */
  | {
      readonly type: "baseline";
      readonly matchId: number;
      readonly stack: RuleStack;
      readonly analysis: Analysis;
    }
  /** It follows the result of a save. A `map` is any file that holds no match. */
  | { readonly type: "civ4"; readonly source: Civ4Source; readonly from: "report" | "save" | "map" }
  /** These rule files are sound. They come after the result that they gave, if a match is open. */
  | { readonly type: "layers"; readonly layers: RuleStack }
  /** Nothing was opened, and the files come back in case they are wanted anyway. */
  | {
      readonly type: "damaged";
      readonly files: readonly Dropped[];
      readonly diagnostics: readonly Diagnostic[];
    }
  /** Whatever was open stays as it was. */
  | { readonly type: "refused"; readonly title: string; readonly diagnostics: readonly Diagnostic[] }
  /** That many requests have been dealt with, and the worker has no other. */
  | { readonly type: "idle"; readonly served: number };

export const REFUSALS: Record<Request["type"], string> = {
  report: "This report cannot be shown",
  files: "That could not be opened",
  rules: "Those rules cannot be used",
  compare: "The rules cannot be compared",
  pins: "That could not be pinned",
  start: "This match cannot be followed",
  events: "The match cannot be followed any further",
  back: "The match cannot be followed any further",
  end: "The match could not be closed",
};
