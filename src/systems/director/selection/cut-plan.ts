// With look-ahead, the cuts between fights that run at once can be planned. Taking the hottest fight each time leaves
// a loss too soon, or ties the camera to a small one for the shortest shot while a great one passes.
import { exp2 } from "../../../model/portable-math.js";
import type { Fight } from "../candidates/fight.js";
import type { Fights } from "../candidates/fights.js";
import type { ScoredTip } from "./score.js";
import type { DirectorSetup } from "../setup.js";

/** No cut is worth planning until a loss elsewhere is this near. */
export const NEAR_SECONDS = 2;
const MOST_SLOTS = 24;
const MOST_RIVALS = 12;
/** A loss this soon after a cut is not taken in. */
const SETTLE_SECONDS = 0.25;
/** Each second just before or after a loss is worth this share of it, so the camera comes early and lingers if it can. */
const NEAR_LOSS_SHARE = 0.03;
const NEAR_LOSS_HALF_LIFE_SECONDS = 1;
/** A cut must gain this many of the cheapest unit. */
const CUT_UNITS = 0.3;

export interface PlanTerms {
  /** The slots of the shortest shot, and those at its start that earn nothing. */
  readonly lock: number;
  readonly settle: number;
  readonly cutCost: number;
}

/**
 * `worth[f][slot]` is what watching fight `f` earns in a slot, and the camera is free on fight 0.
 * Returns the fight that the best plan watches first, and all that the plan earns.
 */
export function bestPlan(
  worth: readonly (readonly number[])[],
  { lock, settle, cutCost }: PlanTerms,
): [number, number] {
  const slots = worth[0]?.length ?? 0;
  // The most that can be earned from each slot on, by a camera that is free on each fight.
  const fights = worth.map((row) => ({ row, earned: new Array<number>(slots + 1).fill(0) }));
  let first = 0;
  for (let slot = slots - 1; slot >= 0; slot--) {
    const freed = Math.min(slot + lock, slots);
    let bestCut = -Infinity;
    for (let fight = 0; fight < fights.length; fight++) {
      const { row, earned } = fights[fight] as (typeof fights)[0];
      let total = (earned[freed] as number) - cutCost;
      for (let held = slot + settle; held < freed; held++) total += row[held] as number;
      if (total <= bestCut) continue;
      bestCut = total;
      first = fight;
    }
    for (const { row, earned } of fights) {
      const staying = (row[slot] as number) + (earned[slot + 1] as number);
      earned[slot] = Math.max(staying, bestCut);
      if (row === worth[0] && staying >= bestCut) first = 0;
    }
  }
  return [first, fights[0]?.earned[0] ?? 0];
}

/** The fight to cut to now from `current`, if any. */
export function plannedCut(
  setup: DirectorSetup,
  fights: Fights,
  t: number,
  current: ScoredTip,
  others: readonly ScoredTip[],
): ScoredTip | undefined {
  const {
    rules: { camera, weights },
    ticksPerSecond,
  } = setup;
  const slots = Math.min(MOST_SLOTS, Math.ceil(camera.lookaheadSeconds / camera.tickSeconds));
  const horizon = t + slots * camera.tickSeconds * ticksPerSecond;
  const rivals = fights.all.filter((fight) => fight !== current.tip && fight.next < horizon);
  if (!rivals.some(({ next }) => next - t <= NEAR_SECONDS * ticksPerSecond)) return undefined;
  if (rivals.length > MOST_RIVALS) rivals.sort((a, b) => b.heat - a.heat || a.id - b.id).length = MOST_RIVALS;
  const order = [current.tip as Fight, ...rivals];
  // Ten points are worth twice the action, so that is how all the terms but scale count here.
  const bias = ({ score }: ScoredTip) => score.total - score.scale;
  const kept = exp2(-camera.tickSeconds / NEAR_LOSS_HALF_LIFE_SECONDS);
  const worth = order.map((fight) => {
    const lost = new Array<number>(slots).fill(0);
    let gone = 0;
    for (const { tag, past, ahead } of fights.field.cells) {
      if (tag !== fight) continue;
      gone += past;
      for (let i = 0; i < ahead.length; i += 2) {
        const slot = Math.floor(((ahead[i] as number) - t) / (camera.tickSeconds * ticksPerSecond));
        if (slot < slots) lost[slot] = (lost[slot] as number) + (ahead[i + 1] as number);
      }
    }
    const candidate = others.find(({ tip }) => tip === fight) ?? current;
    const factor = exp2(Math.min(50, (bias(candidate) - bias(current)) / 10));
    const row = lost.slice();
    for (let slot = slots - 2; slot >= 0; slot--)
      row[slot] = (row[slot] as number) + kept * (row[slot + 1] as number);
    for (let slot = 0; slot < slots; slot++) {
      const value = lost[slot] as number;
      row[slot] = factor * (value + NEAR_LOSS_SHARE * camera.tickSeconds * (gone + (row[slot] as number)));
      gone = kept * (gone + value);
    }
    return row;
  });
  const lock = Math.max(1, Math.ceil(weights.minShotSeconds / camera.tickSeconds));
  const settle = Math.min(lock - 1, Math.round(SETTLE_SECONDS / camera.tickSeconds));
  const [first] = bestPlan(worth, { lock, settle, cutCost: CUT_UNITS * setup.scaleUnit() });
  return others.find(({ tip }) => tip === order[first]);
}
