// A tip is a candidate for the camera. Fights make their own; every other kind waits on the board until it is shown.
import type { Entry } from "../captions/catalogue.js";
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

/** Words for a caption that only the event knew. */
export interface Words {
  readonly subject?: string | undefined;
  readonly place?: string | undefined;
  readonly detail?: string | undefined;
}

export interface NewsTip extends Tip {
  words: Words;
  /** The character that the camera keeps up with. */
  readonly follows: string | null;
}

/** Beyond this many, a new tip pushes out the weakest. */
const MOST_TIPS = 48;
/** The most subjects that a tip keeps. */
export const MOST_SUBJECTS = 12;

export class TipBoard {
  tips: NewsTip[];
  private readonly screen: Screen;
  private readonly mergeTicks: number;

  constructor(screen: Screen, mergeTicks: number, saved: NewsTip[] = []) {
    this.screen = screen;
    this.mergeTicks = mergeTicks;
    this.tips = saved;
  }

  /** Folds a tip into one that tells the same news, if there is one. */
  merge(tip: NewsTip): boolean {
    const same = this.tips.find(
      (other) =>
        other.entry === tip.entry &&
        tip.first - other.latest <= this.mergeTicks &&
        agree(other.sides[0], tip.sides[0]) &&
        agree(other.sides[1], tip.sides[1]) &&
        agree(other.subjects[0], tip.subjects[0]) &&
        agree(other.words.detail, tip.words.detail) &&
        (!other.at || !tip.at || this.screen.apart(other.at, tip.at) <= 0.5),
    );
    if (!same) return false;
    same.latest = tip.first;
    same.heat += tip.heat;
    if (same.subjects.length === 0) same.subjects = tip.subjects;
    if (tip.words.detail !== undefined) same.words = { ...same.words, detail: tip.words.detail };
    return true;
  }

  /** Removes and returns the waiting tips that `tip` makes stale, as a recapture does a capture. */
  supersede(tip: NewsTip, entryOf: (tip: Tip) => Entry): NewsTip[] {
    const [subject] = tip.subjects;
    const stale = this.tips.filter(
      (other) =>
        !other.shown &&
        entryOf(other).arc === entryOf(tip).arc &&
        (subject === undefined ? tip.entry === "lead_change" : other.subjects[0] === subject),
    );
    for (const other of stale) this.remove(other);
    return stale;
  }

  /** Returns the tip that there was no room for, if any. */
  post(tip: NewsTip, entryOf: (tip: Tip) => Entry): NewsTip | undefined {
    if (this.tips.push(tip) <= MOST_TIPS) return undefined;
    const weakest = this.tips.reduce((least, other) =>
      least.shown || (!other.shown && entryOf(other).strength < entryOf(least).strength) ? other : least,
    );
    this.remove(weakest);
    return weakest;
  }

  /** Removes the tips that have been shown or have waited too long, and returns the latter. */
  expire(onScreen: Tip | null, isLate: (tip: Tip) => boolean): NewsTip[] {
    if (this.tips.length === 0) return [];
    const gone = this.tips.filter((tip) => tip !== onScreen && (tip.shown || isLate(tip)));
    for (const tip of gone) this.remove(tip);
    return gone.filter(({ shown }) => !shown);
  }

  remove(tip: Tip): void {
    this.tips = this.tips.filter((other) => other !== tip);
  }
}

function agree<T>(a: T | undefined, b: T | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}
