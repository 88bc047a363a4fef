import type { Preset } from "../game.js";

/** Fronts burn all game long, so fights are ranked against each other, and the camera moves on to another war often. */
export const TERRITORY_DIRECTOR: Preset["director"] = {
  growBeyondPlots: 250,
  weights: {
    // Any fight passes the cap, so the greatest of the moment is the measure, whatever a troop is worth.
    scaleUnit: 1e-9,
    scaleCap: 40,
    standingWeight: 50,
    heatHalfLife: 3,
    hardMargin: 14,
    softMargin: 14,
    hardMaxWatch: 20,
    softMaxWatch: 20,
    minShotSeconds: 4,
    coldSeconds: 3,
    borderSwingPlots: 12,
  },
  story: { aftermathSeconds: 0, rosterSize: 0, storyCommitBonus: 0 },
  camera: { viewport: [48, 32], leastZoom: 0.4, parkOnActivity: true },
  highlights: { maxClipSeconds: 15, minGapSeconds: 10, storyPercent: 2 },
  catalogue: {
    // Heads are troops, so a fight's tier says nothing.
    combat: {
      duel: { strength: 60, arc: "battle", label: "{subject} battles {related} {where}" },
      skirmish: { strength: 60, arc: "battle", label: "{subject} battles {related} {where}" },
    },
    // A fight's own caption says who is gaining.
    war: { battle_won: { strength: 0 }, field_won: { strength: 0 }, border_swing: { strength: 0 } },
    worldLog: {
      new_city: { strength: 20 },
      city_captured: { strength: 40, ttl: 4, dwell: 4 },
      city_razed: { strength: 40, ttl: 4, dwell: 4 },
      lead_change: { strength: 90 },
      moment_other: { strength: 50 },
    },
    words: { word_unit: { label: "one soldier" }, word_units: { label: "{count} troops" } },
    territory: {
      nuke: {
        strength: 110,
        arc: "nuke",
        label: "{player} sets off a nuclear weapon {where}",
        variantsWithoutRelated: ["{player} hits {against} with a nuclear weapon {where}"],
        ttl: 4,
        dwell: 4,
      },
    },
  },
};
