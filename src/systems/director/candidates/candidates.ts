// All that the director knows of the match, and the candidates that it makes of that. It never moves the camera.
import type { Outcome } from "../../../model/outcomes.js";
import { NOBODY } from "../../../model/players.js";
import type { Death, OtherEvent } from "../../../pipeline/system.js";
import { Activity, type SavedActivity } from "./activity.js";
import { type News, placeOfNews } from "../news.js";
import { NewsQueue, type CharacterChange, type SavedNewsQueue } from "./news-queue.js";
import { creditSubjects, type Fight, involve, isFight, subjectsAt, tierAt } from "./fight.js";
import { Powers, type SavedPowers } from "./powers.js";
import { holds, premiseOf } from "./premises.js";
import { exp2 } from "../../../model/portable-math.js";
import { Fights, type SavedFights } from "./fights.js";
import { type Beat, Stories, type SavedStories } from "./stories.js";
import { NEVER } from "../pace.js";
import { type Character, mostNotable, Roster, type SavedRoster } from "./roster.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { endsWar, type NewsTip, overrule, type Tip, WaitingTips } from "./tips.js";

/** A notable this near a fight of its side, in screens, is in it. */
const IN_FIGHT_SCREENS = 0.3;
const AFTER_FIGHT = { seat: NOBODY, kind: "death" };
const WATCHED_SECONDS = 15;
/** Of more fights than this, only the greatest and those with characters are tips. */
const MOST_FIGHT_TIPS = 12;

/** The keys are those of released snapshots. */
export interface SavedCandidates {
  readonly lastId: number;
  /** The fight that was last on screen. */
  readonly watched: { readonly t: number; readonly at: Spot } | null;
  readonly roster: SavedRoster;
  readonly cues: SavedNewsQueue;
  readonly fights: SavedFights;
  readonly tips: NewsTip[];
  readonly activity: SavedActivity;
  readonly ledger: SavedStories;
  readonly powers: SavedPowers;
}

export class Candidates {
  readonly roster: Roster;
  readonly fights: Fights;
  readonly activity: Activity;
  readonly stories: Stories;
  readonly powers: Powers;
  readonly queue: NewsQueue;
  readonly setup: DirectorSetup;
  private readonly waitingTips: WaitingTips;
  private readonly tellsSwings: boolean;
  private lastId: number;
  private watched: SavedCandidates["watched"];

  constructor(setup: DirectorSetup, saved?: Partial<SavedCandidates>) {
    this.setup = setup;
    this.tellsSwings = setup.entry("border_swing").strength > 0;
    this.lastId = saved?.lastId ?? 0;
    this.watched = saved?.watched ?? null;
    this.powers = new Powers(setup, saved?.powers);
    this.roster = new Roster(setup, saved?.roster);
    this.queue = new NewsQueue(setup, this.roster, saved?.cues);
    this.fights = new Fights(setup, () => ++this.lastId, saved?.fights);
    this.waitingTips = new WaitingTips(
      setup.screen,
      setup.rules.weights.mergeSeconds * setup.ticksPerSecond,
      saved?.tips,
    );
    this.activity = new Activity(setup, saved?.activity);
    this.stories = new Stories(setup, saved?.ledger);
  }

  /** Whether nothing that it knows can change with time alone. */
  get quiet(): boolean {
    return (
      this.queue.size +
        this.fights.all.length +
        this.waitingTips.all.length +
        this.activity.field.cells.length ===
      0
    );
  }

  get waiting(): readonly NewsTip[] {
    return this.waitingTips.all;
  }

  /** Each of these three returns whether it learnt anything. */
  death(death: Death): boolean {
    const { t, event } = death;
    if (this.hides(event)) return this.queue.loseSight(t, event.unit);
    this.queue.death(death);
    if (!death.placed || event.cause === "other") return this.queue.size > 0;
    const victim = this.roster.unit(event.unit);
    if (death.value === 0 && !victim && !event.major) {
      this.activity.add(t, { x: death.x, y: death.y }, { seat: death.owner, kind: "death" }, 1);
      return true;
    }
    const fight = this.fights.add(death, victim && this.roster.isNotable(victim) ? victim.name : null);
    const slayer = this.roster.unit(event.killer?.unit);
    if (victim) involve(fight, victim.id, t);
    if (slayer) involve(fight, slayer.id, t);
    return true;
  }

  event(event: OtherEvent): boolean {
    const { type, t } = event;
    if (type === "stats" || type === "culture" || type === "territory") return false;
    if (type === "player") this.powers.note(this.setup.players.seatOf(event.player), t);
    if (this.hides(event)) return type === "unit" && this.queue.loseSight(t, event.unit);
    if (type === "attack") {
      const fight = this.fights.addAttack(event);
      for (const id of [event.unit, event.target])
        if (fight && id !== undefined && this.roster.unit(id)) involve(fight, id, t);
      this.queue.event(event);
      return true;
    }
    if (type !== "activity" && type !== "unit" && type !== "city" && type !== "pillage") {
      this.queue.event(event);
      return this.queue.size > 0;
    }
    const seat = event.player === undefined ? NOBODY : this.setup.players.seatOf(event.player);
    const kind = type === "activity" ? (event.kind ?? type) : type;
    const detail = type === "activity" ? event.detail : undefined;
    const weight = type === "activity" ? (event.weight ?? 1) : 1;
    this.activity.add(t, this.setup.screen.spotOf(event.at), { seat, kind, detail }, weight);
    this.queue.event(event);
    return true;
  }

  hear(outcome: Outcome): boolean {
    const { size } = this.queue;
    const { players, screen, rules } = this.setup;
    // While so many fights go on, the result of one would never get the camera.
    const isResult = outcome.type === "victory" || outcome.type === "battle-ended";
    if (isResult && this.fights.all.length > 2 * MOST_FIGHT_TIPS) return false;
    if (outcome.type === "lead") this.powers.noteLead(players.seatOf(outcome.player), outcome.t);
    if (outcome.type !== "border") this.queue.hear(outcome);
    else if (outcome.takenFrom !== null && outcome.to !== null && outcome.plots[0]) {
      const { t, cause, plots } = outcome;
      const [from, to] = [players.seatOf(outcome.takenFrom), players.seatOf(outcome.to)];
      if (players.allied(from, to)) return false;
      if (this.tellsSwings) this.queue.border(outcome, from, to);
      // Modelled borders are not on the game's own screen, and under fog nobody knows who saw these move.
      if (
        cause === "recorded" &&
        (rules.viewer === null || rules.viewer === outcome.takenFrom || rules.viewer === outcome.to)
      )
        this.fights.addGround(t, from, to, screen.spotOf(outcome.plots[0]), plots.length);
    }
    return this.queue.size > size;
  }

  /** Brings it all to tick `t` of the picture. Returns the tip on screen, which is another if its fight was absorbed. */
  update(t: number, onScreen: Tip | null, missed: Beat["missed"]): Tip | null {
    const { fights, waitingTips, activity, roster, powers } = this;
    for (const fight of fights.all) {
      if (fight.fresh === 0) continue;
      if (!fight.minor) activity.add(fight.latest, fight.edge, AFTER_FIGHT, fight.fresh);
      for (const seat of fight.sides) activity.place(seat, fight.edge);
      fight.fresh = 0;
    }
    activity.update(t);
    powers.update(t);
    const over = fights.update(t, (seat) => powers.isOut(seat, t));
    const current = fights.merge(t)?.get(onScreen as Fight) ?? onScreen;
    this.rankFights();
    for (const fight of fights.all) if (!fight.begun && this.isTip(fight)) this.begin(fight, t);
    for (const fight of fights.all) if (fight.credited < fight.subjects.length) this.credit(fight, t);
    for (const item of this.queue.take(t)) {
      if ("entry" in item) this.publish(item, t, current);
      else this.applyChange(item);
    }
    for (const fight of over) if (fight.begun) this.conclude(fight, t, missed);
    if (current && isFight(current)) this.watched = { t, at: current.at };
    if (waitingTips.all.length > 0) this.dropStaleNews(t, current, missed);
    roster.update(t, (id) => waitingTips.all.some(({ subjects }) => subjects.includes(id)));
    return current;
  }

  /** Every tip that the camera could take. */
  tips(): Tip[] {
    const tips: Tip[] = this.fights.all.filter((fight) => this.isTip(fight));
    for (const tip of this.waitingTips.all) if (!tip.shown) tips.push(tip);
    return tips;
  }

  /** Whether news is still true at tick `t` of the picture. */
  holds(tip: NewsTip, t: number): boolean {
    return holds(tip, this, t);
  }

  /** Those of the seats whose bases can be numbered. Under fog, the viewer may have missed some of another's. */
  nameable(seats: readonly number[]): readonly number[] {
    const { rules, players } = this.setup;
    return rules.viewer === null ? seats : seats.filter((seat) => players.idOf(seat) === rules.viewer);
  }

  find(id: number): Tip | undefined {
    return [...this.fights.all, ...this.waitingTips.all].find((tip) => tip.id === id);
  }

  markShown(tip: Tip, t: number): void {
    const entry = this.setup.entry(tip.entry);
    if (entry.class !== "fill") this.stories.show(tip, t);
    tip.shown = true;
  }

  startCooldown(tip: Tip, t: number): void {
    const { rules, ticksPerSecond } = this.setup;
    tip.restsUntil = t + rules.weights.cooldownSeconds * ticksPerSecond;
  }

  /** Skirmishes, battles and duels between two notables hold hard. */
  holdsHard(fight: Fight): boolean {
    return (
      fight.entry !== "duel" ||
      fight.fighters.filter((id) => this.roster.isNotable(this.roster.get(id))).length > 1
    );
  }

  clear(): void {
    this.fights.clear();
    this.waitingTips.clear();
    this.stories.clear();
  }

  save(): SavedCandidates {
    return {
      lastId: this.lastId,
      watched: this.watched,
      roster: this.roster.save(),
      cues: this.queue.save(),
      fights: this.fights.save(),
      tips: this.waitingTips.save(),
      activity: this.activity.save(),
      ledger: this.stories.save(),
      powers: this.powers.save(),
    };
  }

  private hides({ seenBy }: { readonly seenBy?: readonly string[] }): boolean {
    const { viewer } = this.setup.rules;
    return viewer !== null && seenBy !== undefined && !seenBy.includes(viewer);
  }

  private isTip({ live, minor, entry }: Fight): boolean {
    return live && !minor && this.setup.entry(entry).strength > 0;
  }

  private dropStaleNews(t: number, onScreen: Tip | null, missed: Beat["missed"]): void {
    const { setup } = this;
    const isLate = (tip: Tip) => t - tip.first > setup.entry(tip.entry).ttl * setup.ticksPerSecond;
    for (const tip of this.waitingTips.expire(onScreen, (one) => isLate(one) || !this.holds(one, t)))
      this.stories.miss(tip, isLate(tip) ? missed : "superseded");
  }

  /** Ten points are twice the heat, so standing counts as a factor of it. */
  private rankFights(): void {
    const { all } = this.fights;
    const worths = all.length > MOST_FIGHT_TIPS ? new Float64Array(all.length) : undefined;
    worths?.forEach((_, index) => {
      const { live, heat, sides } = all[index] as Fight;
      if (live) worths[index] = heat * exp2(this.powers.pointsFor(sides) / 10);
    });
    const least = worths?.slice().sort().at(-MOST_FIGHT_TIPS) ?? 0;
    all.forEach(
      (fight, index) => (fight.minor = (worths?.[index] ?? 0) < least && fight.subjects.length === 0),
    );
  }

  /** Fame waits for the picture, or the camera would take to a character because it is about to fight. */
  private credit(fight: Fight, t: number): void {
    creditSubjects(fight, t, (id) => this.roster.credit(id, this.setup.entry(tierAt(fight, t)).strength, t));
  }

  private enlistIfNear(fight: Fight, character: Character, t: number): void {
    const { alive, at, seat } = character;
    if (!alive || !at || !fight.live || !fight.sides.includes(seat) || !this.roster.standsOut(character))
      return;
    if (this.setup.screen.apart(at, fight.at) <= IN_FIGHT_SCREENS) involve(fight, character.id, t);
  }

  private begin(fight: Fight, t: number): void {
    for (const character of this.roster.characters.values()) this.enlistIfNear(fight, character, t);
    // A fight has no story until it has two hostile sides.
    const [first = NOBODY] = fight.sides;
    fight.story = this.stories.keyOf([
      first,
      fight.sides.find((seat) => !this.setup.players.allied(seat, first)) ?? first,
    ]);
    fight.begun = fight.story !== null;
    if (fight.begun) this.stories.open(fight, this.principalsOf(fight, t), t);
  }

  private conclude(fight: Fight, t: number, missed: Beat["missed"]): void {
    this.stories.prolong(fight, t);
    if (!fight.shown) this.stories.miss(fight, missed);
    for (const [a, b] of this.roster.countMeetings(fight.subjects)) {
      this.publish(
        { t, entry: "rival_earned", at: a.at ?? fight.at, sides: [a.seat, b.seat], subjects: [a.id, b.id] },
        t,
      );
    }
  }

  private applyChange({ t, id, changes }: CharacterChange): void {
    const character = this.roster.change(id, changes);
    if (!character) return;
    for (const fight of this.fights.all) this.enlistIfNear(fight, character, t);
  }

  private publish(news: News, t: number, onScreen?: Tip | null): void {
    const { setup, roster, waitingTips, stories } = this;
    const entry = setup.entry(news.entry);
    if (entry.strength === 0 || this.wasWatched(news) || (news.hearsay && !this.couldSee(news))) return;
    const tip = this.tipOf(news, t);
    const place = () => placeOfNews(news, entry, setup.wording, this.nameable(tip.sides));
    // The cities that stand at the first tick were there before the match, unless they are founded by name.
    if (
      news.entry === "new_city" &&
      news.t <= setup.context.clock.start &&
      place().place !== roster.get(news.city)?.name
    )
      return;
    if (news.entry === "hero_falls" && tip.at) this.decideDuel(tip.sides[0], tip.at);
    if (endsWar(entry)) this.endFights(tip.sides);
    for (const id of tip.subjects) roster.credit(id, entry.strength, t);
    if (waitingTips.merge(tip)) return;
    tip.words = { ...tip.words, ...place() };
    const entryOf = (other: Tip) => setup.entry(other.entry);
    for (const stale of waitingTips.supersede(tip, entryOf)) stories.miss(stale, "superseded");
    if (onScreen && !isFight(onScreen)) overrule(onScreen as NewsTip, tip, entryOf);
    this.lastId++;
    stories.open(tip, this.principalsOf(tip, t), t);
    const crowded = waitingTips.add(tip);
    if (crowded) stories.miss(crowded, "crowded");
  }

  /** A duel ends with the fall of one of the two, so its blows are never shown after it. */
  private decideDuel(seat: number | undefined, at: Spot): void {
    for (const fight of this.fights.all) {
      if (fight.entry !== "duel" || fight.ahead.length > 0 || !fight.sides.includes(seat ?? NOBODY)) continue;
      if (this.setup.screen.apart(fight.at, at) > IN_FIGHT_SCREENS) continue;
      fight.decided = true;
      fight.live = false;
    }
  }

  /** Those who have made peace are not said to fight on. */
  private endFights(seats: readonly number[]): void {
    for (const fight of this.fights.all) {
      if (fight.ahead.length > 0 || !fight.sides.every((seat) => seats.includes(seat))) continue;
      fight.decided = true;
      fight.live = false;
    }
  }

  /** Its id is not spent yet, since it may be merged into another tip. */
  private tipOf(news: News, t: number): NewsTip {
    const { setup, roster, stories } = this;
    const { subjects = [], subject, place, detail, camps, wordedAs } = news;
    const entry = setup.entry(news.entry);
    const [lead] = roster.inSight(subjects);
    const sides = news.sides.length > 0 ? news.sides : roster.known(subjects).map(({ seat }) => seat);
    const at = entry.captionOnly
      ? null
      : (news.at ?? lead?.at ?? this.activity.sides.get(sides[0] ?? NOBODY)?.at ?? null);
    const follows =
      at && lead?.at && lead.id === subjects[0] && setup.screen.apart(at, lead.at) <= 0.5 ? lead.id : null;
    return {
      id: this.lastId + 1,
      entry: entry.id,
      first: t,
      latest: t,
      at,
      heat: news.magnitude ?? 0,
      sides,
      subjects,
      story: news.story ?? stories.keyOf(sides),
      shown: false,
      restsUntil: NEVER,
      words: {
        subject,
        place,
        detail,
        camps,
        wordedAs,
        site: news.at ?? at,
      },
      follows,
      worth: entry.strength + this.powers.pointsFor(sides),
      premise: premiseOf(subjects, roster),
      urgent:
        entry.id === "eliminated" && entry.interrupt !== false && this.powers.isGreat(sides[0] ?? NOBODY),
    };
  }

  /** The subjects that the host names, or else each side's most notable. */
  private principalsOf(tip: Tip, t: number): string[] {
    if (!isFight(tip)) return tip.subjects.slice(0, 2);
    const present = this.roster.known(subjectsAt(tip, t));
    return tip.sides.flatMap((seat) => mostNotable(present.filter((one) => one.seat === seat))?.id ?? []);
  }

  /** A battle's result is no news to those who saw its aftermath. */
  private wasWatched({ entry, at, t }: News): boolean {
    const { watched, setup } = this;
    if (entry !== "battle_won" || !watched || !at) return false;
    return t - watched.t <= WATCHED_SECONDS * setup.ticksPerSecond && setup.screen.apart(at, watched.at) <= 1;
  }

  /** Under fog, an outcome counts where the viewer lately saw something or, with no place, if it is about them. */
  private couldSee({ at, sides }: News): boolean {
    const { rules, players, screen } = this.setup;
    if (rules.viewer === null) return true;
    if (!at) return sides.some((seat) => players.idOf(seat) === rules.viewer);
    return this.activity.isNear(at) || this.fights.all.some((fight) => screen.apart(fight.at, at) <= 1);
  }
}
