// The gameplay mod's rewards.json: what the winner of a fight gets. docs/0ad-gameplay.md explains each setting.
import { conform, type Shape } from "../../model/shape.js";

export interface BonusRules {
  readonly enabled: boolean;
  readonly seconds: number;
  readonly cooldownSeconds: number;
  /** Raises hack, pierce and crush damage, but not splash damage. */
  readonly attackPercent: number;
  readonly resistance: number;
  readonly speedPercent: number;
}

export interface GroundRules {
  readonly enabled: boolean;
  readonly homeCulture: number;
  readonly neutralCulture: number;
  readonly killCulture: number;
  readonly holdSeconds: number;
  readonly safeMetres: number;
}

export interface Rewards {
  readonly bonus: BonusRules;
  readonly ground: GroundRules;
}

const ON: Shape = { type: "boolean", default: true };

function whole(initial: number, minimum: number, maximum: number): Shape {
  return { type: "integer", default: initial, minimum, maximum };
}

function group<T>(properties: Record<keyof T, Shape>): Shape<T> {
  return { type: "object", properties, additionalProperties: false, default: {} };
}

const REWARDS = group<Rewards>({
  bonus: group<BonusRules>({
    enabled: ON,
    // The game looks at a status once a second.
    seconds: whole(20, 1, 3600),
    cooldownSeconds: whole(30, 0, 3600),
    attackPercent: whole(20, 0, 1000),
    resistance: whole(1, 0, 50),
    speedPercent: whole(0, 0, 200),
  }),
  ground: group<GroundRules>({
    enabled: ON,
    homeCulture: whole(4000, 1, 1e9),
    neutralCulture: whole(600, 1, 1e9),
    killCulture: whole(200, 0, 1e9),
    holdSeconds: whole(60, 0, 86_400),
    // Any nearer, and a claim could take the square under a civic centre, which cuts off all of its land.
    safeMetres: whole(40, 20, 500),
  }),
});

/** Fills in what is left out, or throws an `InputError` with every problem. */
export const checkRewards = (written: unknown): Rewards => conform(REWARDS, written, "The file");
