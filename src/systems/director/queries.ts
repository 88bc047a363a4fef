import { copyOf } from "../../model/copy.js";
import type { Point } from "../../model/geometry.js";
import { LIMITS } from "../../model/limits.js";
import type { Battle } from "../../model/outcomes.js";
import { compileCatalogue } from "../../narration/catalogue.js";
import { battleClaim } from "../../narration/claims.js";
import { Narrator } from "../../narration/narrator.js";
import type { DirectorRules } from "./settings.js";
import type { MatchContext } from "../../pipeline/system.js";
import { conform, type Shape } from "../../model/shape.js";
import type { ShotSelector } from "./selection/shot-selector.js";
import type { Director } from "./director.js";
import type { RosterEntry } from "./candidates/roster.js";
import type { Story } from "./candidates/stories.js";
import type { DecisionTimes } from "./pace.js";
import type { Camera } from "./camera/playback.js";

export type { Camera, RosterEntry };

/** The viewer's hand on the camera. A shot that one of these ends comes with the next `push` or `advanceTo`. */
export interface DirectorControls {
  /** Favours a unit or a city, and follows it whenever nothing else is on. */
  pin(id: string): void;
  unpin(id: string): void;
  /** Stops the camera at once, or puts it where the viewer wants it. Call it again as they move it. */
  takeControl(view?: { readonly at?: Point; readonly zoom?: number }): void;
  /** The director takes over again after `manualResumeSeconds`. */
  release(): void;
  /**
   * Runs the camera on by some seconds, and leaves the match's tick open for more events. From then on the times of
   * shots and of the camera are later than the match's, by all that has been played.
   */
  play(seconds: number): void;
  /** Drops the tips, the shot, the variety window and the stories. The roster and its rivalries stay. */
  clear(): void;
  /** Drops everything, as for a new map. */
  reset(): void;
  roster(): RosterEntry[];
  /** The stories so far, oldest first. */
  ledger(): Story[];
}

export interface DirectorQueries {
  /** The camera for the present less the look-ahead. With no map, or the director off, it has no size or caption. */
  camera(): Camera;
  readonly director: DirectorControls;
  /** The name that every output gives to these players together, such as "Ada and Bo" or "Ada's team". */
  nameOf(players: readonly string[]): string;
  /** A battle in one sentence, as the summary tells it. Give `isOpen` for one of `openBattles()`. */
  sayBattle(battle: Battle, options?: { readonly isOpen?: boolean }): string;
}

const coordinate = { type: "number", minimum: -LIMITS.coordinate, maximum: LIMITS.coordinate };
export const pointShape: Shape<Point> = { type: "array", items: coordinate, minItems: 2, maxItems: 2 };
const viewShape: Shape<{ at?: Point; zoom?: number }> = {
  type: "object",
  properties: { at: pointShape, zoom: { type: "number", minimum: 1e-9, maximum: 1e9 } },
};

const secondsShape: Shape<number> = { type: "number", minimum: 0, maximum: 1e9 };

export function directorQueries(
  director: Director | undefined,
  context: MatchContext,
  rules: DirectorRules,
): DirectorQueries {
  let narrator = director?.setup.narrator;
  const narrate = () =>
    (narrator ??= new Narrator(compileCatalogue(rules.catalogue, {}), context.players.seats, context.clock));
  const control = (act: (selector: ShotSelector, times: DecisionTimes) => void) =>
    director?.control(context.now(), act);
  const setPinned = (id: string, pinned: boolean) => {
    conform({ type: "string" }, id, "The id");
    control(({ candidates: { roster } }) => (pinned ? roster.pin(id) : roster.unpin(id)));
  };

  function takeControl(view = {}): void {
    const { at, zoom } = conform(viewShape, view, "The view");
    control((selector, times) =>
      selector.takeControl(times, {
        ...(at && director?.setup.screen.spotOf(at)),
        ...(zoom ? { zoom } : {}),
      }),
    );
  }

  return {
    nameOf: (players) => narrate().words.nameOf(players),
    sayBattle: (battle, options) =>
      narrate().say({ ...battleClaim(battle), isOpen: options?.isOpen }, "report"),
    camera: () =>
      director?.selector.recorder.camera(director.delayedTickAt(context.now())) ?? {
        t: context.now(),
        at: [0, 0],
        zoom: 1,
        size: [0, 0],
        caption: "",
        entry: "",
        players: [],
        mode: "park",
      },
    director: {
      pin: (id) => setPinned(id, true),
      unpin: (id) => setPinned(id, false),
      takeControl,
      release: () => control((selector, { t }) => selector.release(t)),
      play(seconds) {
        director?.play(conform(secondsShape, seconds, "The time to play"));
      },
      clear: () => control((selector, times) => selector.clear(times)),
      reset: () => control((_, times) => director?.reset(times)),
      roster: () => director?.selector.candidates.roster.view(director.delayedTickAt(context.now())) ?? [],
      ledger: () =>
        copyOf(director?.selector.candidates.stories.view(director.delayedTickAt(context.now())) ?? []),
    },
  };
}
