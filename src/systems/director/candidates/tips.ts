// A tip is a candidate for the camera. Fights make their own; every other kind waits here until it is shown.
import type { CatalogueEntry } from "../captions/catalogue.js";
import type { Camps } from "../captions/wording.js";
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
  readonly where?: string | undefined;
  readonly detail?: string | undefined;
  /** The id of the city that it is about, and the spot where it happened, even if the camera is not to go there. */
  readonly city?: string | undefined;
  readonly site?: Spot | null;
  /** Where whole teams act. */
  readonly camps?: Camps | undefined;
  /** Another entry that has the words for it, and the variant to take. */
  readonly wordedAs?: string | undefined;
  readonly turn?: number;
}

export interface NewsTip extends Tip {
  words: Words;
  /** The character that the camera keeps up with. */
  readonly follows: string | null;
  /** Its strength, less what its players' standing costs. */
  readonly worth?: number;
  /** How its subjects stood when it was news. It holds only while they stand so. */
  readonly premise?: string;
  /** Whether it cuts into any shot, though its entry does not say so. */
  urgent?: boolean;
  /** Whether it was on screen when a peace ended its war, or a war its peace. */
  overruled?: boolean;
}

interface Sided {
  readonly sides: readonly number[];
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
  merge(tip: NewsTip): boolean {
    // Great powers that fall together are told together.
    const fall =
      tip.urgent &&
      this.tips.find(
        (other) =>
          other.entry === tip.entry &&
          other.urgent &&
          other.sides.length < 3 &&
          tip.first - other.first <= this.mergeTicks,
      );
    if (fall) {
      fall.sides = [...new Set([...fall.sides, ...tip.sides])];
      fall.words = { ...fall.words, camps: [fall.sides, []] };
      fall.latest = tip.first;
      return true;
    }
    const same = this.tips.find(
      (other) =>
        other.entry === tip.entry &&
        !other.overruled &&
        tip.first - other.latest <= this.mergeTicks &&
        agree(other.sides[0], tip.sides[0]) &&
        agree(other.sides[1], tip.sides[1]) &&
        agree(other.subjects[0], tip.subjects[0]) &&
        agree(other.words.detail, tip.words.detail) &&
        agree(other.words.subject, tip.words.subject) &&
        (!other.at || !tip.at || this.screen.apart(other.at, tip.at) <= 0.5),
    );
    if (!same) return false;
    same.latest = tip.first;
    same.heat += tip.heat;
    if (same.subjects.length === 0) same.subjects = tip.subjects;
    if (tip.words.detail !== undefined) same.words = { ...same.words, detail: tip.words.detail };
    return true;
  }

  /** Removes and returns the waiting tips that `tip` makes stale, as a recapture does a capture, and a peace a war. */
  supersede(tip: NewsTip, entryOf: (tip: Tip) => CatalogueEntry): NewsTip[] {
    const [subject] = tip.subjects;
    const isOverruled = (other: NewsTip) =>
      tip.entry === "lead_change" || (entryOf(tip).arc === "diplomacy" && isOfPair(other, tip));
    const stale = this.tips.filter(
      (other) =>
        !other.shown &&
        entryOf(other).arc === entryOf(tip).arc &&
        (subject === undefined ? isOverruled(other) : other.subjects[0] === subject),
    );
    for (const other of stale) this.remove(other);
    return stale;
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

/** Marks the war on screen if `tip` ends it, or the peace. Viewers who saw the one must then see the other. */
export function overrule(onScreen: NewsTip, tip: NewsTip, entryOf: (tip: Tip) => CatalogueEntry): void {
  const [told, news] = [entryOf(onScreen), entryOf(tip)];
  if (told.arc !== "diplomacy" || news.arc !== told.arc || endsWar(told) === endsWar(news)) return;
  if (isOfPair(onScreen, tip)) onScreen.overruled = tip.urgent = true;
}

export function endsWar({ id, arc, resolves = false }: CatalogueEntry): boolean {
  return arc === "diplomacy" && (resolves || id === "now_allied");
}

/** Whether the first is between two sides, both of which are in the other. */
export function isOfPair({ sides }: Sided, other: Sided): boolean {
  return sides.length === 2 && sides.every((seat) => other.sides.includes(seat));
}

function worthOf({ urgent, worth = 0 }: NewsTip): number {
  return urgent ? Infinity : worth;
}

function agree<T>(a: T | undefined, b: T | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}
