// A tip is a candidate for the camera. Fights make their own; every other kind waits here until it is shown.
import type { NewsClaim } from "../../../narration/claims.js";
import { together } from "../../../narration/falls.js";
import type { Screen, Spot } from "../screen.js";

export interface Tip {
  readonly id: number;
  /** An id of the catalogue. */
  entry: string;
  readonly first: number;
  latest: number;
  /** `null` for a caption with no place. */
  at: Spot | null;
  heat: number;
  /** Seats: whose it is, then whom it is against. */
  sides: number[];
  /** The ids of characters, the chief one first. */
  subjects: string[];
  /** The key of its story. */
  story: string | null;
  shown: boolean;
  /** The end of its cooldown. */
  restsUntil: number;
}

export interface NewsTip extends Tip {
  claim: NewsClaim;
  /** Where it happened, even if the camera is not to go there. */
  readonly site: Spot | null;
  /** Which of its entry's variants words it. */
  variant: number;
  /** The character that the camera keeps up with. */
  readonly follows: string | null;
  /** Its strength, less what its players' standing costs. */
  readonly worth: number;
  /** Whether it cuts into any shot, though its entry does not say so. */
  readonly urgent: boolean;
}

/** Beyond this many, a new tip pushes out the weakest. */
const MOST_TIPS = 48;
/** The most subjects that a tip keeps. */
export const MOST_SUBJECTS = 12;

export class WaitingTips {
  private tips: NewsTip[];
  private readonly screen: Screen;
  private readonly mergeTicks: number;

  constructor(screen: Screen, mergeTicks: number, saved: NewsTip[] = []) {
    this.screen = screen;
    this.mergeTicks = mergeTicks;
    this.tips = saved;
  }

  get all(): readonly NewsTip[] {
    return this.tips;
  }

  /** Folds a tip into one that tells the same news, if there is one. */
  merge(tip: NewsTip, isTrue: (other: NewsTip) => boolean): boolean {
    // Great powers that fall together are told together.
    for (const other of tip.urgent ? this.tips : []) {
      const [first, next] = [other.claim, tip.claim];
      if (first.type !== "fall" || next.type !== "fall" || !first.resigned !== !next.resigned) continue;
      if (!other.urgent || other.sides.length >= 3 || tip.first - other.first > this.mergeTicks) continue;
      other.sides = [...new Set([...other.sides, ...tip.sides])];
      other.claim = together(first, [next]);
      other.latest = tip.first;
      return true;
    }
    const same = this.tips.find(
      (other) =>
        other.entry === tip.entry &&
        isTrue(other) &&
        tip.first - other.latest <= this.mergeTicks &&
        agree(other.sides[0], tip.sides[0]) &&
        agree(other.sides[1], tip.sides[1]) &&
        agree(other.subjects[0], tip.subjects[0]) &&
        agree(other.claim.detail, tip.claim.detail) &&
        isSameKind(other.claim, tip.claim) &&
        (!other.at || !tip.at || this.screen.apart(other.at, tip.at) <= 0.5),
    );
    if (!same) return false;
    same.latest = tip.first;
    same.heat += tip.heat;
    if (same.subjects.length === 0) same.subjects = tip.subjects;
    // A game may tell of one thing twice: as an event, and as a moment in its own words.
    const { claim } = same.claim.type === "moment" && tip.claim.type !== "moment" ? tip : same;
    same.claim = { ...claim, detail: tip.claim.detail ?? same.claim.detail };
    return true;
  }

  /** Returns the tip that there was no room for, if any. */
  add(tip: NewsTip): NewsTip | undefined {
    if (this.tips.push(tip) <= MOST_TIPS) return undefined;
    const weakest = this.tips.reduce((least, other) =>
      least.shown || (!other.shown && worthOf(other) < worthOf(least)) ? other : least,
    );
    this.remove(weakest);
    return weakest;
  }

  /** Removes the tips that have been shown or are stale, and returns the latter. */
  expire(onScreen: Tip | null, isStale: (tip: NewsTip) => boolean): NewsTip[] {
    const gone = this.tips.filter((tip) => tip !== onScreen && (tip.shown || isStale(tip)));
    for (const tip of gone) this.remove(tip);
    return gone.filter(({ shown }) => !shown);
  }

  clear(): void {
    this.tips = [];
  }

  save(): NewsTip[] {
    return this.tips;
  }

  private remove(tip: Tip): void {
    this.tips = this.tips.filter((other) => other !== tip);
  }
}

function isSameKind(one: NewsClaim, other: NewsClaim): boolean {
  if (other.type === "hero-falls") return one.type === other.type && one.unitType === other.unitType;
  return one.type !== "moment" || other.type !== "moment" || one.name === other.name;
}

function worthOf({ urgent, worth }: NewsTip): number {
  return urgent ? Infinity : worth;
}

function agree<T>(a: T | undefined, b: T | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}
