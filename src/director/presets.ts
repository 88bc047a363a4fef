import * as z from "zod/mini";
import type { Presets } from "../model/layering.js";
import { CIV4_CATALOGUE, SC2_CATALOGUE } from "./catalogues.js";
import { DirectorRules } from "./settings.js";

// `idle` and `broadcast` are styles: each restates the whole model, but for what describes the game.
const defaults = z.parse(DirectorRules, {});
const { scaleUnit, multiplier, ...weights } = defaults.weights;
const { viewport, activityWeights, reducedMotion, ...camera } = defaults.camera;
const idle = { weights, story: defaults.story, camera };

const broadcast = {
  weights: {
    ...weights,
    heatHalfLife: 1,
    hardMargin: 3,
    softMargin: 0,
    combatInterrupts: true,
    minShotSeconds: 2,
    coldSeconds: 2.5,
    repeatArcPenaltyPer: 0,
    arcOverSharePenaltyMax: 0,
    arcUnderShareBoostMax: 0,
    arcCombatPenaltyMax: 0,
  },
  story: defaults.story,
  camera: {
    ...camera,
    tickSeconds: 0.25,
    lookaheadSeconds: 3,
    deadZone: 0.04,
    panSpeed: 1.2,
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
      viewport: [28, 20],
      activityWeights: {},
    },
    catalogue: SC2_CATALOGUE,
  },
  civ4: { catalogue: CIV4_CATALOGUE },
  turns: { camera: { viewport: [16, 12] } },
};
