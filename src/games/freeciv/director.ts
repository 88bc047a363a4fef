import type { Layer } from "../../model/settings.js";
import type { DirectorRules } from "../../systems/director/settings.js";

/** A recording plays a turn in 4 seconds. Its wars go on for a hundred turns, so no fight holds the camera long. */
export const FREECIV_DIRECTOR: Layer<DirectorRules> = {
  weights: {
    // Deaths are worth their cost in shields, and a middling unit costs 50.
    scaleUnit: 50,
    scaleCap: 20,
    hardMargin: 5,
    softMargin: 5,
    hardMaxWatch: 16,
    softMaxWatch: 12,
    coldSeconds: 4,
    holdLiveCombat: false,
  },
  camera: { viewport: [10, 8] },
  // Cities decide this game, and few units die in it.
  highlights: { storyPercent: 5 },
  catalogue: {
    // The aftermath has told who won.
    war: { battle_won: { strength: 0 } },
    // The fall of a last city comes before the elimination that it causes.
    worldLog: { city_captured: { strength: 115, dwell: 4 }, city_razed: { strength: 115, dwell: 4 } },
    freeciv: {
      wonder: { strength: 90, arc: "wonder", label: "{player} builds {detail} in {place}", dwell: 4 },
      tech: { strength: 14, arc: "tech", label: "{player} learns {detail}", ttl: 4, dwell: 3 },
      nuke: { strength: 130, label: "{player} sets off a nuclear weapon", interrupt: true, dwell: 4 },
    },
  },
};
