// All that the director knows of the match, and the candidates that it makes of that. It never moves the camera.
import type { Battle, Outcome } from "../../../model/outcomes.js";
import { NOBODY } from "../../../model/players.js";
import { type NewsClaim, sidesOf } from "../../../narration/claims.js";
import { holds } from "../../../narration/holds.js";
import type { Death, OtherEvent } from "../../../pipeline/system.js";
import type { Odds } from "../../odds/odds.js";
import { Activity, type SavedActivity } from "./activity.js";
import { Meetings, type SavedMeetings } from "./meetings.js";
import { type News, NewsReader } from "../news.js";
import { NewsQueue, type CharacterChange, type SavedNewsQueue } from "./news-queue.js";
import { creditSubjects, type Fight, involve, isFight, subjectsAt, tierAt } from "./fight.js";
import { Powers, type SavedPowers } from "./powers.js";
import { exp2 } from "../../../model/portable-math.js";
import { Fights, type SavedFights } from "./fights.js";
import { type Beat, Stories, type SavedStories } from "./stories.js";
import { NEVER } from "../pace.js";
import { type Character, mostNotable, nameOf, Roster, type SavedRoster } from "./roster.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { type NewsTip, type Tip, WaitingTips } from "./tips.js";

/** A notable this near a fight of its side, in screens, is in it. */
const IN_FIGHT_SCREENS = 0.3;
const AFTER_FIGHT = { seat: NOBODY, kind: "death" };
const WATCHED_SECONDS = 15;
const CHANGES: readonly NewsClaim["type"][] = ["treaty", "lead"];
/** Of more fights than this, only the greatest and those with characters are tips. */
const MOST_FIGHT_TIPS = 12;

export interface SavedCandidates {
  readonly lastId: number;
  /** The fight that was last on screen. */
  readonly watched: { readonly t: number; readonly at: Spot } | null;
  readonly roster: SavedRoster;
  readonly queue: SavedNewsQueue;
  readonly fights: SavedFights;
  readonly tips: NewsTip[];
  readonly activity: SavedActivity;
  readonly meetings: SavedMeetings;
  readonly stories: SavedStories;
  readonly endedBattles: Battle[];
  readonly powers: SavedPowers;
}

export class Candidates {
  readonly roster: Roster;
  readonly fights: Fights;
  readonly activity: Activity;
  readonly meetings: Meetings;
  readonly stories: Stories;
  readonly powers: Powers;
  readonly queue: NewsQueue;
  readonly news: NewsReader;
  readonly setup: DirectorSetup;
  /** Those that an aftermath may yet tell of. */
  endedBattles: Battle[];
  /** No claim is judged later than this. */
  private readonly keepTicks: number;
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
    this.news = new NewsReader(setup, (id) => nameOf(this.roster.get(id)));
    this.queue = new NewsQueue(setup, this.roster, this.news, saved?.queue);
    this.fights = new Fights(setup, () => ++this.lastId, saved?.fights);
    this.waitingTips = new WaitingTips(
      setup.screen,
      setup.rules.weights.mergeSeconds * setup.ticksPerSecond,
      saved?.tips,
    );
    this.activity = new Activity(setup, saved?.activity);
    this.meetings = new Meetings(setup, saved?.meetings);
    this.stories = new Stories(setup, saved?.stories);
    this.endedBattles = saved?.endedBattles ?? [];
    const longest = Math.max(...[...setup.entries.values()].map(({ ttl, dwell }) => ttl + dwell));
    this.keepTicks = (longest + 2 * setup.rules.weights.coldSeconds + WATCHED_SECONDS) * setup.ticksPerSecond;
  }

  /** Whether nothing that it knows can change with time alone. */
  get quiet(): boolean {
    return (
      this.meetings.quiet &&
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
    // These are no news. But the match goes on, so the camera should too, if it has anywhere to go.
    if (type === "stats" || type === "culture" || type === "territory") return this.activity.sides.size > 0;
    if (this.hides(event)) return type === "unit" && this.queue.loseSight(t, event.unit);
    if (type === "city" || type === "site" || type === "forces") this.meetings.add(event);
    if (type === "site" || type === "forces") return type === "forces";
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
    if (outcome.type === "battle-ended" && rules.story.aftermathSeconds > 0) {
      const since =
        outcome.battle.end - this.setup.pace.lookahead - WATCHED_SECONDS * this.setup.ticksPerSecond;
      this.endedBattles = [...this.endedBattles.filter(({ end }) => end >= since), outcome.battle];
    }
    // While so many fights go on, the result of one would never get the camera.
    const isResult = outcome.type === "victory" || outcome.type === "battle-ended";
    if (isResult && this.fights.all.length > 2 * MOST_FIGHT_TIPS) return false;
    // Where there are odds, they say who is ahead.
    if (outcome.type === "lead" && (this.setup.context.earlier("odds") as Odds | undefined)?.now().length)
      return false;
    if (outcome.type === "lead") this.powers.noteLead(players.seatOf(outcome.player), outcome.t);
    if (outcome.type !== "border") this.queue.hear(outcome);
    else if (outcome.takenFrom !== null && outcome.to !== null && outcome.plots[0]) {
      const { t, cause, plots } = outcome;
      const [from, to] = [players.seatOf(outcome.takenFrom), players.seatOf(outcome.to)];
      if (players.allied(from, to)) return false;
      if (this.tellsSwings && players.relation(from, to) === "war") this.queue.border(outcome, from, to);
      // Modelled borders are not on the game's own screen, and under fog nobody knows who saw these move.
      if (
        cause === "recorded" &&
        (rules.viewer === null || rules.viewer === outcome.takenFrom || rules.viewer === outcome.to)
      )
        this.fights.addGround(t, from, to, screen.spotOf(outcome.plots[0]), plots.length);
    }
    return this.queue.size > size;
  }

  /** Brings it all to the delayed tick `t`. Returns the tip on screen, which is another if its fight was absorbed. */
  update(t: number, onScreen: Tip | null, missed: Beat["missed"]): Tip | null {
    const { fights, waitingTips, activity, roster, powers } = this;
    for (const fight of fights.all) {
      if (fight.fresh === 0) continue;
      if (!fight.minor) activity.add(fight.latest, fight.edge, AFTER_FIGHT, fight.fresh);
      for (const seat of fight.sides) activity.place(seat, fight.edge);
      fight.fresh = 0;
    }
    activity.update(t);
    this.meetings.update(t);
    powers.update(t);
    const over = fights.update(t, (seat) => this.setup.isOut(seat, t));
    this.setup.timeline.forget(t - this.keepTicks);
    const current = fights.merge(t)?.get(onScreen as Fight) ?? onScreen;
    this.rankFights();
    for (const fight of fights.all) if (!fight.begun && this.isTip(fight)) this.begin(fight, t);
    for (const fight of fights.all) if (fight.credited < fight.subjects.length) this.credit(fight, t);
    for (const item of this.queue.take(t)) {
      if ("claim" in item) this.publish(item, t);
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

  /** Whether news is still true at the delayed tick `t`. */
  holds(tip: NewsTip, t: number): boolean {
    return holds(tip.claim, this.setup.timeline.at(t));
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
      queue: this.queue.save(),
      fights: this.fights.save(),
      tips: this.waitingTips.save(),
      activity: this.activity.save(),
      meetings: this.meetings.save(),
      stories: this.stories.save(),
      endedBattles: this.endedBattles,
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
    const isOld = ({ claim }: NewsTip) => setup.pace.isLate(claim.t, t);
    const hasFresher = ({ entry, worth }: NewsTip) =>
      this.waitingTips.all.some((other) => other.entry === entry && other.worth >= worth && !isOld(other));
    // A city's news can give its date, unless there is fresher of its kind. An old change of lead is no news at all.
    const isLate = (tip: NewsTip) =>
      t - tip.first > setup.entry(tip.entry).ttl * setup.ticksPerSecond ||
      (isOld(tip) && (tip.claim.type === "lead" || hasFresher(tip)));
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

  /** Fame waits for the delayed tick, or the camera would take to a character because it is about to fight. */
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
      const sides = sidesOf(this.setup.players.idOf(a.seat), this.setup.players.idOf(b.seat));
      const subjects = this.news.named([a.id, b.id]);
      const news = this.news.news(
        { type: "moment", entry: "rival_earned", t, ...sides, subjects },
        a.at ?? fight.at,
      );
      if (news) this.publish(news, t);
    }
  }

  private applyChange({ t, id, changes }: CharacterChange): void {
    const character = this.roster.change(id, changes);
    if (!character) return;
    for (const fight of this.fights.all) this.enlistIfNear(fight, character, t);
  }

  private publish(news: News, t: number): void {
    const { setup, roster, waitingTips, stories } = this;
    const { claim } = news;
    const entry = setup.entry(claim.entry);
    if (this.wasWatched(news) || (news.isOutcome && !this.couldSee(news))) return;
    // The cities that stand at the first tick were there before the match, unless they are founded by name.
    if (entry.id === "new_city" && claim.t <= setup.context.clock.start && claim.place?.type !== "city")
      return;
    const tip = this.tipOf(news, t);
    if (claim.type === "hero-falls" && tip.at) this.decideDuel(tip.sides[0], tip.at);
    if (claim.type === "vassal" || (claim.type === "treaty" && claim.relation !== "war"))
      this.endFights(tip.sides);
    for (const id of tip.subjects) roster.credit(id, entry.strength, t);
    // What was undone in between is another piece of news.
    if (waitingTips.merge(tip, (other) => !CHANGES.includes(claim.type) || other.claim.t === claim.t)) return;
    this.lastId++;
    stories.open(tip, this.principalsOf(tip, t), t);
    const crowded = waitingTips.add(tip);
    if (crowded) stories.miss(crowded, "crowded");
  }

  /** A duel ends with the fall of one of the two, so its attacks are never shown after it. */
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
    const subjects = news.claim.subjects?.map(({ id }) => id) ?? [];
    const entry = setup.entry(news.claim.entry);
    const [lead] = roster.inSight(subjects);
    // A moment that names no player is about those whose characters it names.
    const owners = roster.known(subjects).map(({ seat }) => setup.players.idOf(seat));
    const claim =
      news.claim.players.length > 0 ? news.claim : { ...news.claim, ...sidesOf(owners[0], owners[1]) };
    const sides = this.seatsOf(claim);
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
      claim,
      site: news.at ?? at,
      variant: 0,
      follows,
      worth: entry.strength + this.powers.pointsFor(sides),
      urgent: entry.interrupt !== false && this.isUrgent(claim, t),
    };
  }

  /** The fall of a great power, or the storming of its capital while it is still in. */
  private isUrgent(claim: NewsClaim, t: number): boolean {
    const { setup, powers } = this;
    if (claim.entry === "eliminated") return powers.isGreat(this.seatsOf(claim)[0] ?? NOBODY);
    if (claim.type !== "city" || claim.capitalOf === undefined) return false;
    const seat = setup.players.seatOf(claim.capitalOf);
    return setup.entry(claim.entry).arc === "siege" && !setup.isOut(seat, t) && powers.isGreat(seat);
  }

  /** The foremost of each side. A fall is of the fallen alone. The odds know what a viewer under fog does not, so a swing is nobody's own news. */
  private seatsOf({ type, players, against }: NewsClaim): number[] {
    const ids =
      type === "swing" ? [] : [...players.slice(0, 1), ...against.slice(0, type === "fall" ? 0 : 1)];
    return ids.map((id) => this.setup.players.seatOf(id));
  }

  /** The subjects that the host names, or else each side's most notable. */
  private principalsOf(tip: Tip, t: number): string[] {
    if (!isFight(tip)) return tip.subjects.slice(0, 2);
    const present = this.roster.known(subjectsAt(tip, t));
    return tip.sides.flatMap((seat) => mostNotable(present.filter((one) => one.seat === seat))?.id ?? []);
  }

  /** A battle's result is no news to those who saw its aftermath. */
  private wasWatched({ claim, at, t }: News): boolean {
    const { watched, setup } = this;
    if (claim.type !== "battle" || !watched || !at) return false;
    return t - watched.t <= WATCHED_SECONDS * setup.ticksPerSecond && setup.screen.apart(at, watched.at) <= 1;
  }

  /** Under fog, an outcome counts where the viewer lately saw something or, with no place, if it is about them. */
  private couldSee({ at, claim }: News): boolean {
    const { rules, players, screen } = this.setup;
    if (rules.viewer === null) return true;
    if (!at) return this.seatsOf(claim).some((seat) => players.idOf(seat) === rules.viewer);
    return this.activity.isNear(at) || this.fights.all.some((fight) => screen.apart(fight.at, at) <= 1);
  }
}
