// Penalties shrink every weight, above all those of a match's quiet start. This finds the factors that best undo that,
// on matches left out. It goes by the Brier score: by likelihood, a few freak upsets would pull every chance to even.
import { sum } from "../systems/standings/scorer.js";
import { brierOf } from "./grades.js";
import { softmax } from "./regression.js";

const [STEP, MOST] = [1.02, 2];
/** What a part pays for the square of its departure from the common scale. Some forty matches outweigh it. */
const DEPARTURE_COST = 10;
const ROUNDS = 2;

/** `strengths` is by contest, then by side. */
export function bestScaleOf(strengths: readonly (readonly number[])[]): { scale: number; loss: number } {
  return descend(1, (scale) => sum(strengths.map((own) => brierOf({ chances: softmax(own, scale) }))));
}

/** A scale for each part of the strengths, which are by contest, then by part, then by side. */
export function bestScalesOf(
  strengths: readonly (readonly (readonly number[])[])[],
  common: number,
): number[] {
  const scales = (strengths[0] ?? []).map(() => common);
  const wholeOf = (parts: readonly (readonly number[])[]) =>
    (parts[0] ?? []).map((_, side) =>
      parts.reduce((total, own, part) => total + (scales[part] ?? 0) * (own[side] ?? 0), 0),
    );
  for (let round = 0; round < ROUNDS; round++)
    for (const [part, from] of scales.entries())
      scales[part] = descend(from, (scale) => {
        scales[part] = scale;
        const loss = sum(strengths.map((parts) => brierOf({ chances: softmax(wholeOf(parts)) })));
        return loss + DEPARTURE_COST * Math.log(scale / common) ** 2;
      }).scale;
  return scales;
}

function descend(from: number, lossAt: (scale: number) => number): { scale: number; loss: number } {
  let best = { scale: from, loss: lossAt(from) };
  for (const factor of [STEP, 1 / STEP])
    for (let scale = best.scale * factor; scale <= MOST && scale >= 1 / MOST; scale *= factor) {
      const loss = lossAt(scale);
      if (!(loss < best.loss)) break;
      best = { scale, loss };
    }
  return best;
}
