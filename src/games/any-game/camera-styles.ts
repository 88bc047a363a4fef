// Each style restates the director's whole model, but for the settings that describe the game.
import type { DirectorRules } from "../../systems/director/settings.js";
import type { Preset } from "../game.js";

function idle(defaults: DirectorRules) {
  const { scaleUnit, multiplier, ...weights } = defaults.weights;
  const { viewport, activityWeights, reducedMotion, ...camera } = defaults.camera;
  return { weights, story: defaults.story, camera };
}

/** Tuned against the observers of StarCraft II tournaments: see docs/director.md. */
export function broadcast(defaults: DirectorRules) {
  const { weights, story, camera } = idle(defaults);
  return {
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
    story: { ...story, nearTieEpsilon: 0, storyCommitBonus: 0, aftermathSeconds: 2 },
    camera: {
      ...camera,
      tickSeconds: 0.25,
      lookaheadSeconds: 8,
      leadInSeconds: 4,
      leastZoom: 0.8,
      deadZone: 0.03,
      panSpeed: 1.2,
      cutDistance: 0.6,
      activityHalfLife: 3,
      parkOnActivity: true,
    },
  };
}

export const CAMERA_STYLES = {
  idle: { director: idle },
  broadcast: { director: broadcast },
} satisfies Record<string, Preset>;
