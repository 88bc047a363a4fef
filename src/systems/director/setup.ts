// What every part of the director works from.
import type { Geometry, Point } from "../../model/geometry.js";
import { type CitySite, Places } from "../../model/places.js";
import type { Players } from "../../model/players.js";
import { growthBeyond } from "../../model/scale.js";
import { type CatalogueEntry, compileCatalogue } from "../../narration/catalogue.js";
import { Narrator } from "../../narration/narrator.js";
import { type SavedTimeline, Timeline } from "../../narration/timeline.js";
import type { SystemContext } from "../../pipeline/system.js";
import { type MatchScale, scaleOf } from "../scale/scale.js";
import type { NewsSources } from "./news.js";
import { Pace } from "./pace.js";
import { Screen } from "./screen.js";
import type { DirectorRules } from "./settings.js";
import { viewportOf } from "./viewport.js";

export interface DirectorSetup extends NewsSources {
  readonly context: SystemContext;
  readonly rules: DirectorRules;
  readonly players: Players;
  readonly screen: Screen;
  readonly pace: Pace;
  readonly ticksPerSecond: number;
  readonly scale: MatchScale;
  /** `borderSwingPlots` and `scaleUnit`, as given or as now measured. */
  readonly swingPlots: () => number;
  readonly scaleUnit: () => number;
  /** The cities that the viewer has seen. */
  readonly places: Places;
  readonly narrator: Narrator;
  /** For an id that is known to be there: one of the default catalogue's, or a tip's. */
  readonly entry: (id: string) => CatalogueEntry;
  /** Whether a seat is out at the delayed tick `t`. */
  readonly isOut: (seat: number, t: number) => boolean;
}

export interface SavedSetup {
  readonly sites: CitySite[];
  readonly timeline: SavedTimeline;
  readonly played: number;
  readonly viewport?: Point;
}

/** A swing of the border that the rules do not size. */
export const SWING = { screens: 1 / 128, leastPlots: 8 };

export function setupOf(
  context: SystemContext,
  geometry: Geometry,
  rules: DirectorRules,
  saved?: SavedSetup,
): DirectorSetup {
  const { players, plotSize, clock } = context;
  const { viewer } = rules;
  const entries = compileCatalogue(rules.catalogue, rules.weights.multiplier);
  const growth = growthBeyond(rules.growBeyondPlots, geometry, plotSize);
  const { borderSwingPlots, scaleUnit } = rules.weights;
  const screen = new Screen(geometry, saved?.viewport ?? viewportOf(context, geometry, rules));
  const scale = scaleOf(context);
  const timeline = new Timeline(saved?.timeline);
  if (!saved)
    for (const { id, eliminatedAt } of players.seats)
      timeline.noteOut(eliminatedAt ?? 0, id, eliminatedAt !== null);
  return {
    context,
    rules,
    players,
    screen,
    scale,
    pace: new Pace(clock, rules.camera, saved?.played),
    ticksPerSecond: clock.ticksPerSecond,
    swingPlots: () =>
      borderSwingPlots === null
        ? Math.max(SWING.leastPlots, (SWING.screens * screen.width * screen.height) / (plotSize * plotSize))
        : borderSwingPlots * growth * growth,
    scaleUnit: () => scaleUnit ?? scale.dear ?? 1,
    places: new Places(context, geometry, rules.namedCities, saved?.sites),
    narrator: new Narrator(entries, players.seats, clock),
    timeline,
    entries,
    entry: (id) => entries.get(id) as CatalogueEntry,
    isOut: (seat, t) => timeline.outSince(players.idOf(seat), t) !== undefined,
    // Under fog, the viewer may have missed some of another's bases, and so cannot number them.
    nameable: (ids) => (viewer === null ? ids : ids.filter((id) => id === viewer)),
  };
}
