// Listens to a match, and picks its highlights. It keeps beats: the half seconds in which something happened.
import type { Point } from "../../model/geometry.js";
import type { Battle, Outcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import type { Death, OtherEvent, Scene } from "../../pipeline/system.js";
import { compileCatalogue } from "../../systems/director/captions/catalogue.js";
import type { DirectorRules } from "../../systems/director/settings.js";
import { bestClips } from "./best-clips.js";
import { battleCaption, type Captions, fightCaption, type Lore, type Story, storyOf } from "./captions.js";
import type { HighlightRules } from "../../systems/director/highlights/settings.js";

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

interface Beat {
  readonly step: number;
  value: number;
  /** Its greatest death and its greatest story. */
  loss?: Loss;
  story?: Story;
}

interface Loss extends Pick<Death, "t" | "value" | "owner" | "killer"> {
  readonly at: Point | null;
  readonly unitType: string | undefined;
}

/** At this many beats the duller half is forgotten. So a long war loses its lulls, and keeps its precision. */
const MOST_BEATS = 2048;
/** Beyond these, a unit's player stands in for it in a caption. */
const MOST_CHARACTERS = 10_000;
/** A reel longer than this is cut in coarser steps, to bound the work. */
const FINE_SECONDS = 360;

export class Reel {
  private readonly stage: Scene;
  private readonly rules: HighlightRules;
  private readonly lore: Lore;
  private readonly stepSeconds: number;
  private readonly battles: Battle[] = [];
  private beats: Beat[] = [];
  private latest: Beat | undefined;
  private latestEnds = -Infinity;
  private destroyed = 0;
  private readonly nameOf = (id: string) => this.stage.players.at(this.stage.players.seatOf(id)).name;

  constructor(stage: Scene, { highlights, catalogue, weights }: DirectorRules) {
    this.lore = {
      players: stage.players,
      entries: compileCatalogue(catalogue, weights.multiplier),
      characters: new Map(),
    };
    this.stage = stage;
    this.rules = highlights;
    this.stepSeconds = Math.ceil(highlights.seconds / FINE_SECONDS || 1) / 2;
  }

  death({ t, value, owner, killer, isKill, event }: Death): void {
    // Many logs name no killers. Their deaths count, where friendly fire and disbanding do not.
    if (
      value <= 0 ||
      event.cause === "other" ||
      !(isKill || (killer === NOBODY && this.stage.players.fights(owner)))
    )
      return;
    const beat = this.beatAt(t);
    beat.value += value;
    this.destroyed += value;
    if (beat.loss && value <= beat.loss.value) return;
    const { at, unitType } = event;
    beat.loss = { t, value, owner, killer, unitType, at: at ? [at[0], at[1]] : null };
  }

  event(news: OtherEvent | Outcome): void {
    const { characters } = this.lore;
    if (news.type === "unit" && news.name !== undefined && characters.size < MOST_CHARACTERS)
      characters.set(news.unit, news.name);
    if (news.type === "activity" || news.type === "stats") return;
    // What stands at the first tick is the match's set-up.
    const story = news.t > this.stage.clock.start && storyOf(news, this.nameOf, this.lore);
    if (!story) return;
    const beat = this.beatAt(story.t);
    if (story.weight > (beat.story?.weight ?? 0)) beat.story = story;
  }

  hear(outcome: Outcome): void {
    if (outcome.type === "battle-ended") this.battles.push(outcome.battle);
    else if (outcome.type === "lead") this.event(outcome);
  }

  /** The best clips up to `end`, in order. It changes nothing. */
  pick(end: number): Highlight[] {
    const { beats, rules } = this;
    const leadIn = this.stepsIn(rules.leadInSeconds);
    const spans = bestClips(
      beats.map(({ step }) => step),
      beats.map((beat) => this.worthOf(beat)),
      {
        budget: Math.floor(rules.seconds / this.stepSeconds),
        minClip: this.stepsIn(rules.minClipSeconds),
        minGap: this.stepsIn(rules.minGapSeconds),
        padding: leadIn + this.stepsIn(rules.aftermathSeconds),
        // Story alone is told by captions, and a clip has only one.
        brief: this.destroyed === 0,
      },
    );
    const { start, ticksPerSecond } = this.stage.clock;
    const lastStep = (end - start) / ticksPerSecond / this.stepSeconds;
    const clips: { from: number; to: number; first: number; last: number }[] = [];
    for (const [first, last, length] of spans) {
      // A clip that overhangs the match slides inside it, and joins any clip that it then meets.
      const from = Math.max(0, Math.min((beats[first]?.step ?? 0) - leadIn, lastStep - length));
      const before = clips.at(-1);
      if (before && from <= before.to)
        Object.assign(before, { to: Math.max(before.to, from + length), last });
      else clips.push({ from, to: from + length, first, last });
    }
    return clips
      .filter(() => end > start)
      .map(({ from, to, first, last }, index) => ({
        start: this.tickOf(from),
        end: to < lastStep - 1e-6 ? this.tickOf(to) : end,
        ...this.describe(beats.slice(first, last + 1), this.tickOf(clips[index + 1]?.from ?? Infinity)),
      }));
  }

  private describe(beats: readonly Beat[], nextStart: number): Omit<Highlight, "start" | "end"> {
    const value = beats.reduce((sum, beat) => sum + beat.value, 0);
    const { story } = greatest(beats, (beat) => beat.story?.weight ?? 0);
    const { loss } = greatest(beats, (beat) => beat.value);
    // A city's fall is what a fight was for, so it names the clip. Lesser news does so only if it outweighs the fight.
    const chief =
      story && (story.weight >= 1 || this.worthOf({ value: 0, story }) >= value)
        ? story
        : loss && { ...loss, captions: this.captionsOf(loss, nextStart) };
    const [caption = "", neutralCaption = ""] = chief?.captions ?? [];
    return { peak: chief?.t ?? 0, at: chief?.at ?? null, value, caption, neutralCaption };
  }

  private captionsOf({ t, at, owner, killer, unitType }: Loss, nextStart: number): Captions {
    const { geometry, players } = this.stage;
    const victim = players.idOf(owner);
    const battle = this.battles.find(
      (found) =>
        found.start <= t &&
        t <= found.end &&
        found.sides.length > 1 &&
        Object.hasOwn(found.losses, victim) &&
        (!at || !geometry || geometry.distance(at, found.at) <= found.radius + 1),
    );
    // Where the battle goes on in the next clip, its result waits for that one.
    if (battle && battle.end < nextStart)
      return [battleCaption(battle, this.nameOf), fightCaption(battle.sides.flat(), this.nameOf)];
    const what = `${this.nameOf(victim)}'s ${unitType ?? "forces"}`;
    return killer === NOBODY
      ? [fightCaption([victim], this.nameOf), "A skirmish"]
      : [
          `${players.at(killer).name} ${unitType ? "destroys" : "strikes"} ${what}`,
          fightCaption([victim, players.idOf(killer)], this.nameOf),
        ];
  }

  private beatAt(t: number): Beat {
    if (this.latest && t < this.latestEnds) return this.latest;
    if (this.beats.length >= MOST_BEATS) this.forgetLulls();
    const { start, ticksPerSecond } = this.stage.clock;
    const stepTicks = ticksPerSecond * this.stepSeconds;
    // The nudge keeps a tick on a step's edge, which a division by 11.2 can miss by a hair, out of the step before.
    const step = Math.floor((t - start) / stepTicks + 1e-9);
    if (step !== this.latest?.step) this.beats.push((this.latest = { step, value: 0 }));
    this.latestEnds = start + (step + 1 - 1e-6) * stepTicks;
    return this.latest;
  }

  /** A beat is as dull as the stretch around it, so that a small death within a great battle is kept. */
  private forgetLulls(): void {
    const { beats } = this;
    const reach = this.stepsIn(this.rules.minClipSeconds);
    const stepOf = (index: number) => beats[index]?.step ?? Infinity;
    let sum = 0;
    const sums = [0, ...beats.map((beat) => (sum += this.worthOf(beat)))];
    let [from, to] = [0, 0];
    this.beats = beats
      .map((beat) => {
        while (stepOf(from) < beat.step - reach) from++;
        while (stepOf(to) <= beat.step + reach) to++;
        return { beat, around: (sums[to] ?? 0) - (sums[from] ?? 0) };
      })
      .sort((a, b) => b.around - a.around || a.beat.step - b.beat.step)
      .slice(0, MOST_BEATS / 2)
      .map(({ beat }) => beat)
      .sort((a, b) => a.step - b.step);
  }

  private worthOf({ value, story }: Pick<Beat, "value" | "story">): number {
    return value + ((story?.weight ?? 0) * (this.destroyed || 1) * this.rules.storyPercent) / 100;
  }

  private stepsIn(seconds: number): number {
    return Math.ceil(seconds / this.stepSeconds);
  }

  /** Rounded, so that 6339.2 is not written as 6339.200000000001. */
  private tickOf(step: number): number {
    const { start, ticksPerSecond } = this.stage.clock;
    return step === 0 ? start : Number((start + step * this.stepSeconds * ticksPerSecond).toPrecision(15));
  }
}

/** The first of the greatest. There must be an item. */
function greatest<T>(items: readonly T[], sizeOf: (item: T) => number): T {
  return items.reduce((best, item) => (sizeOf(item) > sizeOf(best) ? item : best));
}
