// Listens to a match, and picks its highlights. It keeps intervals: the half seconds in which something happened.
import type { Point } from "../../../model/geometry.js";
import type { Battle, Outcome, Swing } from "../../../model/outcomes.js";
import { Places } from "../../../model/places.js";
import { NOBODY } from "../../../model/players.js";
import { hasResult } from "../../../model/results.js";
import { compileCatalogue } from "../../../narration/catalogue.js";
import { type Claim, resultClaim } from "../../../narration/claims.js";
import { type FallClaim, fallClaim, together } from "../../../narration/falls.js";
import { holds } from "../../../narration/holds.js";
import { addTypeLoss } from "../../../narration/losses.js";
import { Narrator } from "../../../narration/narrator.js";
import { Timeline } from "../../../narration/timeline.js";
import type { Death, OtherEvent, MatchContext } from "../../../pipeline/system.js";
import type { War } from "../../wars/wars.js";
import type { DirectorRules } from "../settings.js";
import { SWING } from "../setup.js";
import { bestClips } from "./best-clips.js";
import { type ClipTopic, fallTopic, fightTopic } from "./clip-claims.js";
import { type ClipEvent, ClipEvents, isVague } from "./clip-events.js";
import { type Exchange, Exchanges } from "./exchanges.js";
import type { HighlightRules } from "./settings.js";

export interface Highlight {
  readonly start: number;
  readonly end: number;
  /** The tick of its chief death or event, for a thumbnail. */
  readonly peak: number;
  /** Where that was, if anywhere. */
  readonly at: Point | null;
  /** What was destroyed in its action. */
  readonly value: number;
  readonly caption: string;
  /** A caption that does not tell who did better. */
  readonly neutralCaption: string;
}

interface Interval {
  readonly step: number;
  value: number;
  /** The greatest rise in a chance that it had a part in. */
  swing: number;
  /** Empty while it is the latest. */
  exchanges: Exchange[];
  readonly events: ClipEvent[];
}

type Weights = ReadonlyMap<ClipEvent, number>;

/** At this many intervals the duller half is forgotten. So a long war loses its lulls, and keeps its precision. */
const MOST_INTERVALS = 2048;
const MOST_EVENTS = 16;
const GREAT_WEIGHT = 1.2;
/** A reel longer than this is cut in coarser steps, to bound the work. */
const FINE_SECONDS = 360;
/** Where nothing dies and not all news fits, news that weighs less is left out, but for the few greatest. */
const LEAST_WEIGHT = 0.9;
const FEWEST_EVENTS = 6;

export class Reel {
  private readonly context: MatchContext;
  private readonly rules: HighlightRules;
  private readonly narrator: Narrator;
  private readonly timeline = new Timeline();
  private readonly places: Places | undefined;
  private readonly news: ClipEvents;
  private readonly leastPlots: number;
  private readonly stepSeconds: number;
  private readonly battles: Battle[] = [];
  private readonly wars: (() => War[]) | undefined;
  private readonly exchanges: Exchanges;
  private intervals: Interval[] = [];
  private latest: Interval | undefined;
  private latestEnds = -Infinity;
  private destroyed = 0;

  constructor(
    context: MatchContext,
    { highlights, catalogue, weights, namedCities }: DirectorRules,
    wars?: () => War[],
  ) {
    const entries = compileCatalogue(catalogue, weights.multiplier);
    const places = context.geometry && new Places(context, context.geometry, namedCities);
    this.context = context;
    this.rules = highlights;
    this.wars = wars;
    this.exchanges = new Exchanges(context.header.map);
    this.places = places;
    this.narrator = new Narrator(entries, context.players.seats, context.clock);
    this.news = new ClipEvents({ context, entries, places, timeline: this.timeline, nameable: (ids) => ids });
    this.leastPlots = Math.max(2, weights.borderSwingPlots ?? SWING.leastPlots);
    this.stepSeconds = Math.ceil(highlights.seconds / FINE_SECONDS || 1) / 2;
  }

  death({ t, value, count, owner, killer, isKill, event }: Death): void {
    const { at, unitType, cause } = event;
    // Many logs name no killers. Their deaths count, where friendly fire and disbanding do not.
    if (
      value <= 0 ||
      cause === "other" ||
      !(isKill || (killer === NOBODY && this.context.players.fights(owner)))
    )
      return;
    this.intervalAt(t).value += value;
    this.destroyed += value;
    const exchange = this.exchanges.between(owner, killer, t, at);
    exchange.value += value;
    if (cause !== "capture") exchange.units += count;
    const name = this.news.nameOfNotable(event.unit);
    const type = name ?? unitType;
    if (type !== undefined && cause !== "capture")
      addTypeLoss((exchange.types ??= []), [type, count, value, name !== undefined]);
    this.news.noteFighting(owner, value);
    this.news.noteFighting(killer, value);
    if (value <= exchange.greatest) return;
    exchange.greatest = value;
    exchange.t = t;
    exchange.at = at ? [at[0], at[1]] : null;
    exchange.captured = cause === "capture" ? (unitType ?? "") : undefined;
  }

  event(item: OtherEvent | Outcome): void {
    const { type } = item;
    if (type === "activity" || type === "stats" || type === "territory" || type === "culture") return;
    const event = this.news.read(item);
    if (!event) return;
    const { events } = this.intervalAt(event.claim.t);
    if (events.push(event) > MOST_EVENTS) events.sort((a, b) => b.weight - a.weight).pop();
  }

  hear(outcome: Outcome): void {
    if (outcome.type === "battle-ended") this.battles.push(outcome.battle);
    else if (outcome.type === "swing") this.noteSwing(outcome.swing);
    else if (outcome.type === "border") {
      const { t, cause, takenFrom: from, to, plots } = outcome;
      const { players } = this.context;
      this.news.noteBorder(outcome);
      // Modelled borders are not on the game's own screen. Ground alone makes no clip, but may name one.
      if (cause !== "recorded" || from === null || to === null || this.destroyed === 0) return;
      this.intervalAt(t);
      this.exchanges.between(players.seatOf(from), players.seatOf(to), t).plots += plots.length;
    } else if (outcome.type !== "culture-moved" && outcome.type !== "shot") this.event(outcome);
  }

  /** The best clips up to `end`, in order. It changes nothing. */
  pick(end: number): Highlight[] {
    const { rules, stepSeconds } = this;
    const weights = this.weights();
    const { start, ticksPerSecond } = this.context.clock;
    const lastStep = (end - start) / ticksPerSecond / stepSeconds;
    const worths = new Map<number, number>();
    for (const interval of this.intervals) {
      const worth = this.worthOf(interval, weights);
      if (worth > 0) worths.set(interval.step, worth);
    }
    // The end of a match that has a result is worth more than all the rest, so the reel closes with it.
    const result = hasResult(this.context.players.seats)
      ? resultClaim(this.context.players.seats, end)
      : undefined;
    if (result)
      worths.set(
        Math.floor(lastStep + 1e-9),
        [...worths.values()].reduce((sum, worth) => sum + worth, 1),
      );
    const steps = [...worths.keys()];
    const leadIn = this.stepsIn(rules.leadInSeconds);
    const padding = leadIn + this.stepsIn(rules.aftermathSeconds);
    const minClip = this.stepsIn(rules.minClipSeconds);
    const longest = Math.max(minClip, padding + 1, Math.floor(rules.maxClipSeconds / stepSeconds));
    const spans = bestClips(steps, [...worths.values()], {
      budget: Math.floor(rules.seconds / stepSeconds),
      minClip,
      // Events other than deaths are told only by captions, and a clip has only one.
      maxClip: this.destroyed === 0 ? 0 : longest,
      minGap: this.stepsIn(rules.minGapSeconds),
      padding,
    });
    const clips: { from: number; to: number; first: number; last: number }[] = [];
    for (const [firstIndex, lastIndex, length] of end > start ? spans : []) {
      const [first = 0, last = 0] = [steps[firstIndex], steps[lastIndex]];
      // A clip that overhangs the match slides inside it, and joins any clip that it then meets.
      const from = Math.max(0, Math.min(first - leadIn, lastStep - length));
      const before = clips.at(-1);
      const to = from + length;
      if (!before || from > before.to) clips.push({ from, to, first, last });
      // Two that would be too long as one stay apart, if the second can spare its first steps.
      else if (to - before.from > longest && to - before.to > minClip && first > before.to)
        clips.push({ from: before.to + 1, to, first, last });
      else {
        before.to = Math.max(before.to, to);
        before.from = Math.max(before.from, before.to - longest);
        before.first = Math.min(first, Math.max(before.first, before.from));
        before.last = last;
      }
    }
    const { narrator } = this;
    const uses = new Map<string, number>();
    return clips.flatMap(({ from, to, first, last }, index) => {
      const isAction = ({ step }: Interval) => step >= first && step <= last;
      // A caption must be true of the lead-in and the aftermath too.
      const shown = this.intervals.filter((one) => isAction(one) || (one.step >= from && one.step + 1 <= to));
      const value = shown.filter(isAction).reduce((sum, interval) => sum + interval.value, 0);
      const span = { start: this.tickOf(from), end: to < lastStep - 1e-6 ? this.tickOf(to) : end };
      const topic = this.topicOf(shown, weights, span.end, this.tickOf(clips[index + 1]?.from ?? Infinity));
      const ending = index === clips.length - 1 ? result : undefined;
      const claim: Claim | undefined = topic?.claim ?? ending;
      if (!claim) return [];
      let caption = topic ? narrator.say(claim, "clip") : "";
      const count = (uses.get(caption) ?? 0) + 1;
      uses.set(caption, count);
      const again = { detail: caption.replace(/[.!]+$/, ""), count: String(count) };
      if (count > 1) caption = narrator.words.word(count > 2 ? "clip_again_many" : "clip_again", again);
      if (ending) caption = narrator.sayBoth(caption, narrator.say(ending, "clip"));
      const neutralCaption = narrator.say(claim, "teaser");
      return { ...span, peak: claim.t, at: topic?.at ?? null, value, caption, neutralCaption };
    });
  }

  /** What the clip that shows these intervals and ends at tick `end` is named after. */
  private topicOf(
    intervals: readonly Interval[],
    weights: Weights,
    end: number,
    nextStart: number,
  ): ClipTopic | undefined {
    const { context, places, leastPlots } = this;
    const exchanges = intervals.flatMap((one) => (one === this.latest ? this.exchanges.all : one.exchanges));
    // Where a battle goes on in the next clip, its result waits for that one.
    const battles = this.battles.filter((battle) => battle.end < nextStart);
    const setting = { context, places, battles, leastPlots };
    const fight = fightTopic(exchanges, setting);
    const fighters = fight ? [...fight.claim.players, ...fight.claim.against] : [];
    const weightOf = (event: ClipEvent) => weights.get(event) ?? 0;
    // A city's fall is what its fight was for. Other news names the clip if it is great, or outweighs the fight.
    const isLastFall = ({ claim }: ClipEvent) => claim.type === "fall" && nextStart === Infinity;
    const names = (event: ClipEvent) =>
      !fight ||
      isLastFall(event) ||
      (!isVague(event.claim) &&
        (weightOf(event) >= GREAT_WEIGHT ||
          weightOf(event) * this.worthOfAFall() >= fight.value ||
          (event.weight >= 1 &&
            weightOf(event) >= 0.3 &&
            event.sides.every((seat) => fighters.includes(context.players.idOf(seat))))));
    const [event, ...others] = intervals
      .flatMap(({ events }) => events)
      .filter((one) => holds(one.claim, this.timeline.at(end)) && names(one))
      .sort((a, b) => Number(isLastFall(b)) - Number(isLastFall(a)) || weightOf(b) - weightOf(a));
    if (event?.claim.type !== "fall") return event ?? fight;
    // Those who fall together are told together.
    const { claim: first } = event;
    const falls = others.flatMap(({ claim }) => (claim.type === "fall" && claim.t === first.t ? claim : []));
    // Where the game names no conqueror, the wars show one only later.
    const judged = (claim: FallClaim) => {
      const { id, eliminatedAt } = context.players.at(context.players.seatOf(claim.players[0] ?? ""));
      return eliminatedAt === claim.t ? fallClaim(claim.t, id, context.players.seats, this.wars?.()) : claim;
    };
    return fallTopic(together(judged(first), falls.map(judged)), exchanges, setting);
  }

  private noteSwing({ start, end, from, to, battle, event }: Swing): void {
    const fought = this.battles.find(({ id }) => id === battle);
    const [first, last] = [fought?.start ?? event?.t ?? start, fought?.end ?? event?.t ?? end];
    for (const interval of this.intervals)
      if (this.tickOf(interval.step) <= last && first < this.tickOf(interval.step + 1))
        interval.swing = Math.max(interval.swing, to - from);
  }

  private weights(): Weights {
    const { seconds, minClipSeconds } = this.rules;
    const weights = this.news.weigh(this.intervals.flatMap(({ events }) => events));
    if (this.destroyed > 0 || weights.size * minClipSeconds <= seconds) return weights;
    const least = Math.min(LEAST_WEIGHT, [...weights.values()].sort((a, b) => b - a)[FEWEST_EVENTS - 1] ?? 0);
    return new Map([...weights].filter(([, weight]) => weight >= least));
  }

  private intervalAt(t: number): Interval {
    if (this.latest && t < this.latestEnds) return this.latest;
    if (this.intervals.length >= MOST_INTERVALS) this.forgetLulls();
    const { start, ticksPerSecond } = this.context.clock;
    const stepTicks = ticksPerSecond * this.stepSeconds;
    // The nudge keeps a tick on a step's edge, which a division by 11.2 can miss by a hair, out of the step before.
    const step = Math.floor((t - start) / stepTicks + 1e-9);
    if (step !== this.latest?.step) {
      if (this.latest) this.latest.exchanges = this.exchanges.close();
      this.intervals.push((this.latest = { step, value: 0, swing: 0, exchanges: [], events: [] }));
    }
    this.latestEnds = start + (step + 1 - 1e-6) * stepTicks;
    return this.latest;
  }

  /** An interval is as dull as the stretch around it, so that a small death within a great battle is kept. */
  private forgetLulls(): void {
    const { intervals } = this;
    const reach = this.stepsIn(this.rules.minClipSeconds);
    const stepOf = (index: number) => intervals[index]?.step ?? Infinity;
    const weights = this.weights();
    let sum = 0;
    const sums = [0, ...intervals.map((interval) => (sum += this.worthOf(interval, weights)))];
    let [from, to] = [0, 0];
    this.intervals = intervals
      .map((interval) => {
        while (stepOf(from) < interval.step - reach) from++;
        while (stepOf(to) <= interval.step + reach) to++;
        return { interval, around: (sums[to] ?? 0) - (sums[from] ?? 0) };
      })
      .sort((a, b) => b.around - a.around || a.interval.step - b.interval.step)
      .slice(0, MOST_INTERVALS / 2)
      .map(({ interval }) => interval)
      .sort((a, b) => a.step - b.step);
  }

  private worthOf({ value, swing, events }: Interval, weights: Weights): number {
    const news = events.reduce((most, event) => Math.max(most, weights.get(event) ?? 0), 0);
    return (value + news * this.worthOfAFall()) * (1 + this.rules.swingFactor * swing);
  }

  private worthOfAFall(): number {
    return ((this.destroyed || 1) * this.rules.storyPercent) / 100;
  }

  private stepsIn(seconds: number): number {
    return Math.ceil(seconds / this.stepSeconds);
  }

  /** Rounded, so that 6339.2 is not written as 6339.200000000001. */
  private tickOf(step: number): number {
    const { start, ticksPerSecond } = this.context.clock;
    return step === 0 ? start : Number((start + step * this.stepSeconds * ticksPerSecond).toPrecision(15));
  }
}
