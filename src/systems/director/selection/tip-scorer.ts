// Remembers what has been shown, and scores tips in the light of that.
import { isFight, mostNotable } from "../../../director/captions.js";
import type { Entry } from "../captions/catalogue.js";
import type { Newsroom } from "../candidates/candidates.js";
import {
  type Candidate,
  type Freshness,
  freshnessOf,
  type History,
  isFill,
  type Show,
  scoreOf,
} from "./score.js";
import type { Studio } from "../../../director/studio.js";
import type { Tip } from "../candidates/tips.js";

export interface SavedOrder {
  readonly window: Show[];
  readonly streak: number;
  readonly shows: [string, number][];
}

export class RunningOrder {
  private window: Show[];
  private streak: number;
  private readonly shows: Map<string, number>;
  private readonly studio: Studio;
  private readonly news: Newsroom;

  constructor(studio: Studio, news: Newsroom, saved?: SavedOrder) {
    this.studio = studio;
    this.news = news;
    this.window = saved?.window ?? [];
    this.streak = saved?.streak ?? 0;
    this.shows = new Map(saved?.shows);
  }

  showsOf(id: string): number {
    return this.shows.get(id) ?? 0;
  }

  record({ id, arc, class: kind }: Entry): void {
    this.shows.set(id, this.showsOf(id) + 1);
    if (kind === "fill") return;
    this.streak = this.window.at(-1)?.arc === arc ? this.streak + 1 : 1;
    this.window = [...this.window, { arc, class: kind }].slice(-this.studio.rules.weights.arcWindowSize);
  }

  /** The fight on screen has risen a tier. Live, every fight starts as a duel, and must not be remembered as one. */
  amend(from: Entry, to: Entry): void {
    if (from.class === "fill") return;
    this.shows.set(from.id, Math.max(0, this.showsOf(from.id) - 1));
    this.window.pop();
    this.streak = 0;
    while (this.window.at(-1 - this.streak)?.arc === to.arc) this.streak++;
    this.record(to);
  }

  /** Every tip but the one on screen, scored, less those that rest while another could be shown. */
  challengers(t: number, onScreen: Tip | null): Candidate[] {
    const { studio, window, streak } = this;
    const tips = this.news.tips();
    if (tips.length === 0 || (tips.length === 1 && tips[0] === onScreen)) return [];
    const arcs: string[] = [];
    for (const { arc } of window) if (!arcs.includes(arc)) arcs.push(arc);
    for (const tip of tips) {
      const entry = studio.entry(tip.entry);
      if (entry.class !== "fill" && !arcs.includes(entry.arc)) arcs.push(entry.arc);
    }
    const history: History = { window, streak, arcCount: arcs.length };
    const scored: Candidate[] = [];
    for (const tip of tips) {
      if (tip === onScreen) continue;
      const freshness = freshnessOf(
        studio.entry(tip.entry),
        this.showsOf(tip.entry),
        history,
        studio.rules.weights,
      );
      scored.push(this.rate(tip, freshness, t));
    }
    const isAlone = (one: Candidate) =>
      !tips.some((tip) => tip === onScreen) && scored.every((other) => other === one || isFill(other));
    return scored.filter((one) => one.tip.restsUntil <= t || isAlone(one));
  }

  rate(tip: Tip, freshness: Freshness, t: number): Candidate {
    const { news, studio } = this;
    const entry = studio.entry(tip.entry);
    const perActivity = studio.rules.weights.activityHeat * studio.rules.weights.scaleUnit;
    const merits = {
      heat:
        tip.heat + (perActivity > 0 && isFight(tip) ? perActivity * news.activity.around(tip.at).heat : 0),
      character: this.characterOf(tip),
      sagaTier: news.roster.tierOf(tip.subjects),
      committed: tip.story === news.ledger.favoured(t),
    };
    return { tip, entry, merits, score: scoreOf(entry, merits, freshness, studio.rules) };
  }

  /** Empties the window. Novelty is of the whole match, and stays. */
  clear(): void {
    this.window = [];
    this.streak = 0;
  }

  save(): SavedOrder {
    return { window: this.window, streak: this.streak, shows: [...this.shows] };
  }

  /** From 0 to 1: how much a spectator cares about those in a tip. */
  private characterOf(tip: Tip): number {
    if (tip.subjects.length === 0) return 0;
    const { roster } = this.news;
    const { character = 0, species = {} } = this.studio.entry(tip.entry);
    const subjects = roster.known(tip.subjects);
    const bonuses = subjects.map(({ species: kind }) =>
      kind !== null && Object.hasOwn(species, kind) ? (species[kind] ?? 0) : 0,
    );
    const best = mostNotable(subjects);
    return Math.min(
      1,
      (best?.notability ?? 0) + (roster.isNotable(best) ? character : 0) + Math.max(0, ...bonuses),
    );
  }
}
