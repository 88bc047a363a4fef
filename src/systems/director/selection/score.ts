// What a tip is worth, and which of several to take. Nothing here has state.
import { log2 } from "../../../model/portable-math.js";
import type { ShotScore, TipClass } from "../../../model/shots.js";
import type { CatalogueEntry } from "../../../narration/catalogue.js";
import type { DirectorRules, StoryRules, Weights } from "../settings.js";
import type { Tip } from "../candidates/tips.js";

/** A shot that began on a tip. */
export interface Show {
  readonly arc: string;
  readonly class: TipClass;
}

/** The terms that depend on what was shown before. The tip on screen keeps those it was chosen with. */
export type Freshness = Pick<ShotScore, "novelty" | "repeat" | "overShare" | "underShare" | "monopoly">;

export interface ShowHistory {
  /** The latest shows, oldest first. */
  readonly window: readonly Show[];
  /** The unbroken run of shows of the latest arc, which may be longer than the window. */
  readonly streak: number;
  /** The distinct arcs in the window and among the candidates that are not filler. */
  readonly arcCount: number;
}

export function freshnessOf(
  entry: CatalogueEntry,
  earlierShows: number,
  history: ShowHistory,
  weights: Weights,
): Freshness {
  const { window, streak, arcCount } = history;
  const novelty = weights.noveltyWeight * Math.min(weights.rarityCap[entry.class], 1 / (1 + earlierShows));
  const terms = { novelty, repeat: 0, overShare: 0, underShare: 0, monopoly: 0 };
  if (entry.class === "fill") return terms;
  if (window.at(-1)?.arc === entry.arc) {
    terms.repeat -= Math.min(weights.repeatArcPenaltyCap, weights.repeatArcPenaltyPer * streak);
  }
  if (window.length < weights.arcWindowMin) return terms;

  let ofArc = 0;
  let ofCombat = 0;
  for (const show of window) {
    if (show.arc === entry.arc) ofArc++;
    if (show.class === "combat") ofCombat++;
  }
  const share = ofArc / window.length;
  const fair = 1 / arcCount;
  if (share > fair) terms.overShare -= (weights.arcOverSharePenaltyMax * (share - fair)) / (1 - fair);
  else terms.underShare += (weights.arcUnderShareBoostMax * (fair - share)) / fair;
  const target = weights.arcCombatShareTarget;
  const excess = ofCombat / window.length - target;
  if (entry.class === "combat" && excess > 0)
    terms.monopoly -= (weights.arcCombatPenaltyMax * excess) / (1 - target);
  return terms;
}

export interface Merits {
  /** In scale units. */
  readonly heat: number;
  /** From 0 to 1. */
  readonly character: number;
  /** One of `SAGA_TIERS`. */
  readonly sagaTier: number;
  /** Whether it belongs to the committed story. */
  readonly committed: boolean;
  /** Points, at most 0. */
  readonly standing?: number;
}

export function scoreOf(
  entry: CatalogueEntry,
  merits: Merits,
  freshness: Freshness,
  rules: DirectorRules,
): ShotScore {
  const { weights, story } = rules;
  const { novelty, repeat, overShare, underShare, monopoly } = freshness;
  const { strength } = entry;
  const { standing = 0 } = merits;
  const scale = Math.min(weights.scaleCap, 10 * log2(1 + merits.heat));
  const character = weights.characterWeight * merits.character;
  const visual = weights.visualWeight * (entry.visual ?? 0);
  const saga = merits.sagaTier > 0 ? (sagaWeights(story)[merits.sagaTier - 1] ?? 0) : 0;
  const commitment = merits.committed ? story.storyCommitBonus : 0;
  const base = strength + scale + character + visual + novelty;
  const total = base + repeat + overShare + underShare + monopoly + saga + commitment + standing;
  return {
    strength,
    scale,
    character,
    visual,
    novelty,
    repeat,
    overShare,
    underShare,
    monopoly,
    saga,
    commitment,
    standing,
    total,
  };
}

/** From cast to pinned. */
export function sagaWeights(story: StoryRules): number[] {
  return [story.sagaCastWeight, story.sagaMcWeight, story.sagaCrossMcBonus, story.sagaPreferWeight];
}

export interface ScoredTip {
  readonly tip: Tip;
  readonly entry: CatalogueEntry;
  readonly merits: Merits;
  readonly score: ShotScore;
}

export function isFill({ entry }: ScoredTip): boolean {
  return entry.class === "fill";
}

/** The best candidate, unless one that nearly ties with it is about the roster or the committed story. */
export function pick(candidates: readonly ScoredTip[], story: StoryRules): ScoredTip | undefined {
  if (candidates.length < 2) return candidates[0];
  const field = candidates.every(isFill) ? candidates : candidates.filter((candidate) => !isFill(candidate));
  const best = Math.max(...field.map(({ score }) => score.total));
  return field
    .filter(
      ({ merits, score }) =>
        best - score.total <= (merits.sagaTier > 0 ? story.sagaNearTieEpsilon : story.nearTieEpsilon),
    )
    .sort(
      (a, b) =>
        b.merits.sagaTier - a.merits.sagaTier ||
        Number(b.merits.committed) - Number(a.merits.committed) ||
        b.score.total - a.score.total ||
        a.tip.first - b.tip.first ||
        a.tip.id - b.tip.id,
    )[0];
}
