// Whether the shot on screen holds or gives way, and by which rule. Nothing here has state.
import type { ShotMode, ShotRule } from "../../../model/shots.js";
import { type Candidate, isFill, pick } from "./score.js";
import type { DirectorRules, Weights } from "../settings.js";

const INTERRUPTIBLE_SECONDS = 1;

export interface Hold {
  readonly mode: ShotMode;
  /** The tip on screen as it scores now, if the shot has one. */
  readonly current: Candidate | undefined;
  /** Seconds on this subject, and seconds since the last cut, which is fewer after a reframing. */
  readonly age: number;
  readonly shotAge: number;
  /** Whether its fight has gone cold, or its dwell has run out. */
  readonly spent: boolean;
  /** The other candidates, less those on cooldown. */
  readonly others: readonly Candidate[];
  /** Whether a candidate is a fight that cannot wait for the shortest shot to end. */
  readonly isUrgent: (candidate: Candidate) => boolean;
  /** Where cuts between fights are planned: the fight to go to now, if any. */
  readonly plan?: (() => Candidate | undefined) | undefined;
}

export interface Verdict {
  readonly rule: ShotRule;
  /** With no candidate, the camera parks. */
  readonly to: Candidate | "aftermath" | undefined;
}

/** The first rule that applies decides. With no verdict, the shot goes on. */
export function judge(hold: Hold, { weights, story }: DirectorRules): Verdict | undefined {
  const { mode, current, age, others } = hold;
  const fighting = mode === "hard" || mode === "soft";
  const among = (rule: ShotRule, passes: (candidate: Candidate) => unknown): Verdict | undefined => {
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
  if (hold.shotAge > 0 && hold.shotAge < weights.minShotSeconds) return undefined;

  if (hold.spent) {
    if (!fighting) return { rule: "dwell", to: pick(others, story) };
    const peer =
      mode === "soft" && age >= weights.varietyValveSeconds
        ? among("variety-valve", (other) => !isFill(other) && other.entry.arc !== current?.entry.arc)
        : undefined;
    return peer ?? { rule: "cold", to: "aftermath" };
  }
  if (fighting && age >= (mode === "hard" ? weights.hardMaxWatch : weights.softMaxWatch)) {
    return among("max-watch", (other) => !isFill(other));
  }
  const plan = fighting && others.some(isCombat) ? hold.plan : undefined;
  const planned = plan?.();
  if (planned) return { rule: "outscored", to: planned };
  const verdict = among(
    "outscored",
    (other) => !(plan && isCombat(other)) && challenge(other, hold, weights),
  );
  return verdict && { ...verdict, rule: challenge(verdict.to as Candidate, hold, weights) ?? verdict.rule };
}

/** The rule by which a challenger may take over, if there is one. */
function challenge(other: Candidate, { mode, current, age }: Hold, weights: Weights): ShotRule | undefined {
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

function isCombat({ entry }: Candidate): boolean {
  return entry.class === "combat";
}
