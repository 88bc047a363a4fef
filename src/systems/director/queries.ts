import type { Point } from "../../model/geometry.js";
import { LIMITS } from "../../model/limits.js";
import type { Pipeline } from "../../pipeline/pipeline.js";
import { conform, type Shape } from "../../model/shape.js";
import type { Gallery } from "../../director/gallery.js";
import { directorKind } from "./system.js";
import type { Story } from "./candidates/stories.js";
import type { Times } from "./pace.js";
import type { Camera } from "./camera/playback.js";

export type { Camera };

export interface RosterEntry {
  /** The id of a unit or a city. */
  readonly id: string;
  readonly name: string | null;
  /** `null` for a pinned id that no event has named yet. */
  readonly player: string | null;
  readonly role: "pinned" | "main" | "cast";
  readonly alive: boolean;
  /** The strength of its events, halved every two minutes. */
  readonly fame: number;
  readonly rivals: readonly string[];
}

/** The viewer's hand on the camera. A shot that one of these ends comes with the next `push` or `advanceTo`. */
export interface DirectorControls {
  /** Favours a unit or a city, and follows it whenever nothing else is on. */
  pin(id: string): void;
  unpin(id: string): void;
  /** Stops the camera at once, or puts it where the viewer wants it. Call it again as they move it. */
  takeControl(view?: { readonly at?: Point; readonly zoom?: number }): void;
  /** The director takes over again after `manualResumeSeconds`. */
  release(): void;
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
}

const coordinate = { type: "number", minimum: -LIMITS.coordinate, maximum: LIMITS.coordinate };
const viewShape: Shape<{ at?: Point; zoom?: number }> = {
  type: "object",
  properties: {
    at: { type: "array", items: coordinate, minItems: 2, maxItems: 2 },
    zoom: { type: "number", minimum: 1e-9, maximum: 1e9 },
  },
};

export function directorQueries(pipeline: Pipeline): DirectorQueries {
  const director = pipeline.system(directorKind);
  const obey = (order: (gallery: Gallery, times: Times) => void) => director?.obey(pipeline.now, order);
  const setPinned = (id: string, pinned: boolean) => {
    conform({ type: "string" }, id, "The id");
    obey(({ news: { roster } }) => {
      roster.pinned = [...roster.pinned.filter((other) => other !== id), ...(pinned ? [id] : [])];
      if (pinned) roster.members = roster.members.filter((other) => other !== id);
    });
  };

  function takeControl(view = {}): void {
    const { at, zoom } = conform(viewShape, view, "The view");
    obey((gallery, times) =>
      gallery.takeControl(times, {
        ...(at && director?.studio.screen.spotOf(at)),
        ...(zoom ? { zoom } : {}),
      }),
    );
  }

  function roster(): RosterEntry[] {
    if (!director) return [];
    const { roster: known } = director.gallery.news;
    return [...new Set([...known.pinned, ...known.members, ...known.cast()])].map((id) => {
      const character = known.get(id);
      return {
        id,
        name: character?.name ?? null,
        player: character ? pipeline.stage.players.idOf(character.seat) : null,
        role: known.pinned.includes(id) ? "pinned" : known.isMain(id) ? "main" : "cast",
        alive: character?.alive ?? true,
        fame: character ? known.fameOf(character, director.pictureAt(pipeline.now)) : 0,
        rivals: character ? known.rivalsOf(character) : [],
      };
    });
  }

  return {
    camera: () =>
      director?.gallery.recorder.camera(director.pictureAt(pipeline.now)) ?? {
        t: pipeline.now,
        at: [0, 0],
        zoom: 1,
        size: [0, 0],
        caption: "",
        mode: "park",
      },
    director: {
      pin: (id) => setPinned(id, true),
      unpin: (id) => setPinned(id, false),
      takeControl,
      release: () => obey((gallery, { t }) => gallery.release(t)),
      clear: () => obey((gallery, times) => gallery.clear(times)),
      reset: () => obey((_, times) => director?.reset(times)),
      roster,
      ledger: () => director?.gallery.news.ledger.view(director.pictureAt(pipeline.now)) ?? [],
    },
  };
}
