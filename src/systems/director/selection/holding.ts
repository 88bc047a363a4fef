// Whether the shot on screen holds or gives way, and by which rule. Nothing here has state.
import type { ShotMode, ShotRule } from "../../../model/shots.js";
import { type ScoredTip, isFill, pick } from "./score.js";
import type { HotSpot } from "../screen.js";
import type { DirectorRules, Weights } from "../settings.js";

const INTERRUPTIBLE_SECONDS = 1;
/** A fight with less than this share of the heat on screen is no change worth making. */
const TRIFLE_SHARE = 0.01;
/** Armies that are about to meet come before a tip with less than this share of their heat. Any tip counts as the second figure at least. */
const [YIELDING_SHARE, LEAST_TIP_HEAT] = [0.8, 1.5];

export interface Hold {
  readonly mode: ShotMode;
  /** The tip on screen as it scores now, if the shot has one. */
  readonly current: ScoredTip | undefined;
  /** Seconds on this subject, and seconds since the last cut, which is fewer after a reframing. */
  readonly age: number;
  readonly shotAge: number;
  /** Whether its fight has gone cold, or its dwell has run out. */
  readonly spent: boolean;
  /** Whether its caption has not yet been up long enough to read. */
  readonly isBeingRead?: boolean;
  /** The other candidates, less those on cooldown. */
  readonly others: readonly ScoredTip[];
  /** Whether a candidate is a fight that cannot wait for the shortest shot to end. */
  readonly isUrgent: (candidate: ScoredTip) => boolean;
  /** Whether a candidate tells how the fight on screen ended. */
  readonly isSequel?: (candidate: ScoredTip) => boolean;
  /** Where cuts between fights are planned: the fight to go to now, if any. */
  readonly plan?: (() => ScoredTip | undefined) | undefined;
  /** For a camera that has to guess: where, out of view, armies are about to meet. */
  readonly meeting?: HotSpot | undefined;
}

export interface Cut {
  readonly rule: ShotRule;
  /** With no candidate, the camera parks. */
  readonly to: ScoredTip | "aftermath" | undefined;
}

/** The first rule that applies decides. With no cut, the shot goes on. */
export function cutFor(hold: Hold, { weights, story }: DirectorRules): Cut | undefined {
  const { mode, current, age, others } = hold;
  const fighting = mode === "hard" || mode === "soft";
  const among = (rule: ShotRule, passes: (candidate: ScoredTip) => unknown): Cut | undefined => {
    const to = others.some(passes) ? pick(others.filter(passes), story) : undefined;
    return to && { rule, to };
  };

  if (!current?.entry.interrupt) {
    const interruption =
      (age >= INTERRUPTIBLE_SECONDS ? among("interrupt", ({ entry }) => entry.interrupt) : undefined) ??
      (weights.combatInterrupts && !fighting && hold.shotAge < weights.minShotSeconds
        ? among("interrupt", (other) => hold.isUrgent(other) && challenge(other, hold, weights))
        : undefined);
    if (interruption) return interruption;
  }
  // A shot that no one has seen yet can still be swapped.
  if (hold.shotAge > 0 && (hold.isBeingRead || hold.shotAge < weights.minShotSeconds)) return undefined;

  if (hold.meeting && current && others.length === 0 && yieldsTo(hold.meeting, current))
    return { rule: "outscored", to: undefined };
  if (hold.spent) {
    const sequel = among(
      fighting ? "cold" : "dwell",
      (other) => other.entry.interrupt ?? (fighting && hold.isSequel?.(other)),
    );
    if (sequel) return sequel;
    if (!fighting) return { rule: "dwell", to: pick(others, story) };
    const peer =
      mode === "soft" && age >= weights.varietyValveSeconds
        ? among("variety-valve", (other) => !isFill(other) && other.entry.arc !== current?.entry.arc)
        : undefined;
    return peer ?? { rule: "cold", to: "aftermath" };
  }
  if (fighting && age >= (mode === "hard" ? weights.hardMaxWatch : weights.softMaxWatch)) {
    const least = TRIFLE_SHARE * (current?.merits.heat ?? 0);
    return among("max-watch", (other) => !isFill(other) && !(isCombat(other) && other.merits.heat < least));
  }
  const plan = fighting && others.some(isCombat) ? hold.plan : undefined;
  const planned = plan?.();
  if (planned) return { rule: "outscored", to: planned };
  const cut = among("outscored", (other) => !(plan && isCombat(other)) && challenge(other, hold, weights));
  return cut && { ...cut, rule: challenge(cut.to as ScoredTip, hold, weights) ?? cut.rule };
}

export function yieldsTo(meeting: HotSpot, { entry, merits }: ScoredTip): boolean {
  return !entry.interrupt && Math.max(merits.heat, LEAST_TIP_HEAT) < YIELDING_SHARE * meeting.heat;
}

/** The rule by which a challenger may take over, if there is one. */
function challenge(other: ScoredTip, { mode, current, age }: Hold, weights: Weights): ShotRule | undefined {
  const lead = other.score.total - (current?.score.total ?? 0);
  const by = (passes: boolean) => (passes ? "outscored" : undefined);
  if (isFill(other)) return by(mode === "park");
  if (mode === "hard") return by(lead > weights.hardMargin);
  if (mode === "normal") return by(lead > weights.switchMargin);
  if (mode === "aftermath") return by(isCombat(other));
  if (mode !== "soft" || lead > weights.softMargin) return "outscored";
  if (lead < -weights.peerBand) return undefined;
  if (age >= weights.storyYieldSeconds && other.entry.class === "story") return "story-yield";
  const valveOpen = age >= weights.varietyValveSeconds && !weights.holdLiveCombat;
  return valveOpen && other.entry.arc !== current?.entry.arc ? "variety-valve" : undefined;
}

function isCombat({ entry }: ScoredTip): boolean {
  return entry.class === "combat";
}
