import type { Presets } from "../model/layering.js";
import { FREECIV_DIRECTOR } from "../games/freeciv/director.js";
import { defaultsOf } from "../model/shape.js";
import { CIV4_CATALOGUE, SC2_CATALOGUE } from "../games/civ4/catalogue.js";
import { directorRulesShape } from "../systems/director/settings.generated.js";
import type { DirectorRules } from "../systems/director/settings.js";

// `idle` and `broadcast` are styles: each restates the whole model, but for what describes the game.
const defaults = defaultsOf(directorRulesShape);
const { scaleUnit, multiplier, ...weights } = defaults.weights;
const { viewport, activityWeights, reducedMotion, ...camera } = defaults.camera;
const idle = { weights, story: defaults.story, camera };

/** Tuned against the observers of StarCraft II tournaments: see docs/director.md. */
const broadcast = {
  weights: {
    ...weights,
    noveltyWeight: 0,
    heatHalfLife: 1,
    pastWeight: 0.1,
    activityHeat: 0.4,
    hardMargin: 2,
    softMargin: 2,
    hardMaxWatch: 600,
    softMaxWatch: 600,
    combatInterrupts: true,
    planCuts: true,
    // Six decisions, even where whole ticks round them down.
    minShotSeconds: 1.45,
    coldSeconds: 4,
    repeatArcPenaltyPer: 0,
    arcOverSharePenaltyMax: 0,
    arcUnderShareBoostMax: 0,
    arcCombatPenaltyMax: 0,
  },
  story: { ...defaults.story, nearTieEpsilon: 0, storyCommitBonus: 0, aftermathSeconds: 2 },
  camera: {
    ...camera,
    tickSeconds: 0.25,
    lookaheadSeconds: 8,
    leadInSeconds: 4,
    deadZone: 0.03,
    panSpeed: 1.2,
    cutDistance: 0.6,
    activityHalfLife: 3,
    parkOnActivity: true,
  },
};

export const PRESETS: Presets<DirectorRules> = {
  idle,
  broadcast,
  sc2: {
    ...broadcast,
    weights: { ...broadcast.weights, scaleUnit: 25 },
    camera: {
      ...broadcast.camera,
      // A replay pays nothing for a long look-ahead, and it tells where the armies are heading.
      lookaheadSeconds: 15,
      viewport: [28, 20],
      activityWeights: { birth: 0.6, building: 0.5, "town-hall": 0.4, city: 0.3 },
    },
    catalogue: SC2_CATALOGUE,
  },
  civ4: { catalogue: CIV4_CATALOGUE },
  freeciv: FREECIV_DIRECTOR,
  turns: { camera: { viewport: [16, 12] } },
};
