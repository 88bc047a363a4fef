// Remembers what has been shown, and scores tips in the light of that.
import type { CatalogueEntry } from "../../../narration/catalogue.js";
import type { Candidates } from "../candidates/candidates.js";
import { isFight } from "../candidates/fight.js";
import { mostNotable } from "../candidates/roster.js";
import {
  type ScoredTip,
  type Freshness,
  freshnessOf,
  type ShowHistory,
  isFill,
  type Show,
  scoreOf,
} from "./score.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { exp2 } from "../../../model/portable-math.js";
import { own } from "../../../model/shape.js";
import type { NewsTip, Tip } from "../candidates/tips.js";

export interface SavedScorer {
  readonly window: Show[];
  readonly streak: number;
  readonly shows: [string, number][];
}

export class TipScorer {
  private window: Show[];
  private streak: number;
  private readonly shows: Map<string, number>;
  /** In scale units. */
  private readonly heatAtCap: number;
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;

  constructor(setup: DirectorSetup, candidates: Candidates, saved?: SavedScorer) {
    const { scaleCap } = setup.rules.weights;
    this.heatAtCap = exp2(scaleCap / 10) - 1;
    this.setup = setup;
    this.candidates = candidates;
    this.window = saved?.window ?? [];
    this.streak = saved?.streak ?? 0;
    this.shows = new Map(saved?.shows);
  }

  showsOf(id: string): number {
    return this.shows.get(id) ?? 0;
  }

  record({ id, arc, class: kind }: CatalogueEntry): void {
    this.shows.set(id, this.showsOf(id) + 1);
    if (kind === "fill") return;
    this.streak = this.window.at(-1)?.arc === arc ? this.streak + 1 : 1;
    this.window = [...this.window, { arc, class: kind }].slice(-this.setup.rules.weights.arcWindowSize);
  }

  /** The fight on screen has risen a tier. Live, every fight starts as a duel, and must not be remembered as one. */
  amend(from: CatalogueEntry, to: CatalogueEntry): void {
    if (from.class === "fill") return;
    this.shows.set(from.id, Math.max(0, this.showsOf(from.id) - 1));
    this.window.pop();
    this.streak = 0;
    while (this.window.at(-1 - this.streak)?.arc === to.arc) this.streak++;
    this.record(to);
  }

  /** Every tip but the one on screen, scored, less those that rest while another could be shown. */
  challengers(t: number, onScreen: Tip | null): ScoredTip[] {
    const { setup, window, streak } = this;
    const tips = this.candidates.tips();
    if (tips.length === 0 || (tips.length === 1 && tips[0] === onScreen)) return [];
    const arcs: string[] = [];
    for (const { arc } of window) if (!arcs.includes(arc)) arcs.push(arc);
    for (const tip of tips) {
      const entry = setup.entry(tip.entry);
      if (entry.class !== "fill" && !arcs.includes(entry.arc)) arcs.push(entry.arc);
    }
    const history: ShowHistory = { window, streak, arcCount: arcs.length };
    const scored: ScoredTip[] = [];
    for (const tip of tips) {
      if (tip === onScreen) continue;
      const freshness = freshnessOf(
        setup.entry(tip.entry),
        this.showsOf(tip.entry),
        history,
        setup.rules.weights,
      );
      scored.push(this.rate(tip, freshness, t));
    }
    const isAlone = (one: ScoredTip) =>
      !tips.some((tip) => tip === onScreen) && scored.every((other) => other === one || isFill(other));
    return scored.filter((one) => one.tip.restsUntil <= t || isAlone(one));
  }

  rate(tip: Tip, freshness: Freshness, t: number): ScoredTip {
    const { candidates, setup } = this;
    const listed = setup.entry(tip.entry);
    const entry = (tip as NewsTip).urgent ? { ...listed, interrupt: true } : listed;
    // Where the greatest fight would pass the cap, all heat is measured against it, so that the others fall behind.
    const unit = Math.max(setup.scaleUnit(), candidates.fights.greatest / this.heatAtCap);
    const merits = {
      standing: candidates.powers.pointsFor(tip.sides),
      heat: tip.heat / unit + (isFight(tip) ? this.heatAround(tip.at) : 0),
      character: this.characterOf(tip),
      sagaTier: candidates.roster.tierOf(tip.subjects),
      committed: tip.story === candidates.stories.favoured(t),
    };
    return { tip, entry, merits, score: scoreOf(entry, merits, freshness, setup.rules) };
  }

  /** Empties the window. Novelty is of the whole match, and stays. */
  clear(): void {
    this.window = [];
    this.streak = 0;
  }

  save(): SavedScorer {
    return { window: this.window, streak: this.streak, shows: [...this.shows] };
  }

  /** What a fight gains from the armies and the activity around it, in scale units. */
  private heatAround(spot: Spot): number {
    const { activity, meetings } = this.candidates;
    const { activityHeat } = this.setup.rules.weights;
    return (
      meetings.around(spot, meetings.guesses).heat +
      (activityHeat && activityHeat * activity.around(spot).heat)
    );
  }

  /** From 0 to 1: how much a spectator cares about those in a tip. */
  private characterOf(tip: Tip): number {
    if (tip.subjects.length === 0) return 0;
    const { roster } = this.candidates;
    const { character = 0, species } = this.setup.entry(tip.entry);
    const subjects = roster.known(tip.subjects);
    const bonuses = subjects.map(({ species: kind }) => (kind === null ? 0 : (own(species, kind) ?? 0)));
    const best = mostNotable(subjects);
    return Math.min(
      1,
      (best?.notability ?? 0) + (roster.isNotable(best) ? character : 0) + Math.max(0, ...bonuses),
    );
  }
}
