// The same curves under two readings of the formula, since the game's own is not public.
import {
  type GalCiv2Score,
  type GalCiv2Sooner,
  type GalCiv2Turn,
  scoreGalCiv2,
  scoreGalCiv2Sooner,
} from "./calculator.js";
import { GALCIV2_READINGS, type GalCiv2Rules, type GalCiv2Victory } from "./rules.js";

/** The curves under one reading of the formula. */
export interface Reading extends GalCiv2Score {
  /** A preset's name, or `custom`. */
  readonly reading: string;
  readonly sooner: readonly GalCiv2Sooner[];
}

const USUAL_TURNS_SOONER = [1, 5, 10, 25];

/** The reading of `chosen`, and another to compare it with. */
export function readingsOf(
  turns: readonly GalCiv2Turn[],
  chosen: GalCiv2Rules,
  victory: GalCiv2Victory | undefined,
  turnsSooner: readonly number[] | undefined,
): [Reading, Reading] {
  function read(rules: GalCiv2Rules): Reading {
    const score = scoreGalCiv2(turns, { victory, rules });
    const steps = turnsSooner ?? USUAL_TURNS_SOONER.filter((step) => step < score.lastTurn);
    const sooner = steps.map((step) => scoreGalCiv2Sooner(turns, step, { victory, rules }));
    return { reading: nameOfReading(rules), ...score, sooner };
  }
  const other = nameOfReading(chosen) === "galciv2-stardock" ? "galciv2" : "galciv2-stardock";
  return [read(chosen), read({ ...chosen, ...GALCIV2_READINGS[other] })];
}

function nameOfReading({ root, power, scale }: GalCiv2Rules): string {
  const [name = "custom"] =
    Object.entries(GALCIV2_READINGS).find(
      ([, own]) => own.root === root && own.power === power && own.scale === scale,
    ) ?? [];
  return name;
}
