// News waits here until the picture reaches it. Only fights and activity are used ahead of the picture, since the
// caption of anything else would give it away.
import type { AttackEvent, CityEvent, UnitEvent } from "../../../model/events.js";
import type { BorderOutcome, Outcome } from "../../../model/outcomes.js";
import { pairKey } from "../../../model/players.js";
import type { Death, OtherEvent } from "../../../pipeline/system.js";
import { type News, newsOf } from "../news.js";
import type { DirectorSetup } from "../setup.js";
import type { CharacterState, Roster } from "./roster.js";

/** Gains of land count towards one swing for this long, and two sides make at most one swing in this time. */
const SWING_SECONDS = 15;
/** Until the fighting starts, whoever joins this soon after the one before is part of the set-up. */
const SET_UP_SECONDS = 10;

export interface CharacterChange {
  readonly t: number;
  readonly id: string;
  readonly changes: Partial<CharacterState>;
}

export type QueuedItem = News | CharacterChange;

interface Swing {
  readonly since: number;
  /** What the lower seat has gained from the higher. */
  plots: number;
  told: boolean;
}

export interface SavedNewsQueue {
  readonly waiting: QueuedItem[];
  readonly pairSwings?: [number, Swing][];
  readonly setUpAt?: number | null;
}

export class NewsQueue {
  private readonly waiting: QueuedItem[];
  /** By pair of seats, oldest first. */
  private readonly swings: Map<number, Swing>;
  /** The latest tick of the set-up, or `null` once that is over. */
  private setUpAt: number | null;
  private readonly setup: DirectorSetup;
  private readonly roster: Roster;

  constructor(setup: DirectorSetup, roster: Roster, saved?: SavedNewsQueue) {
    this.setup = setup;
    this.roster = roster;
    this.waiting = saved?.waiting ?? [];
    this.swings = new Map(saved?.pairSwings);
    this.setUpAt = saved ? (saved.setUpAt ?? null) : setup.context.clock.start;
  }

  get size(): number {
    return this.waiting.length;
  }

  /** The tick of the first item. */
  get next(): number {
    return this.waiting[0]?.t ?? Infinity;
  }

  /** Removes and returns what is due by tick `t`. */
  take(t: number): QueuedItem[] {
    for (const [pair, { since }] of this.swings) {
      if (t - since <= SWING_SECONDS * this.setup.ticksPerSecond) break;
      this.swings.delete(pair);
    }
    if (this.next > t) return [];
    const later = this.waiting.findIndex((item) => item.t > t);
    return this.waiting.splice(0, later < 0 ? Infinity : later);
  }

  death({ t, placed, x, y, owner, killer, isKill, value, event }: Death): void {
    if (isKill) this.setUpAt = null;
    if (event.unit === undefined && !event.major && event.killer?.unit === undefined) return;
    const { roster, setup } = this;
    const [victim, slayer] = [roster.unit(event.unit), roster.unit(event.killer?.unit)];
    if (victim) this.waiting.push({ t, id: victim.id, changes: { alive: false } });
    if (slayer && placed) this.waiting.push({ t, id: slayer.id, changes: { at: { x, y } } });
    if (!event.major && !(victim && roster.standsOut(victim))) return;
    this.add({
      t,
      entry: "hero_falls",
      at: placed ? { x, y } : (victim?.at ?? null),
      sides: isKill ? [owner, killer] : [owner],
      subjects: victim && (slayer?.name ? [victim.id, slayer.id] : [victim.id]),
      subject: setup.wording.owned(owner, event.unitType ?? setup.wording.say("word_hero")),
      magnitude: value,
      ...(event.cause === "capture" && { wordedAs: "hero_captured" }),
    });
  }

  event(event: OtherEvent): void {
    const { setup } = this;
    if (event.type === "unit") this.unit(event);
    else if (event.type === "attack") this.attack(event);
    else if (event.type === "activity") {
      const { t, kind, at, player, detail } = event;
      if (kind === undefined || !setup.entries.has(kind)) return;
      const sides = player === undefined ? [] : [setup.players.seatOf(player)];
      this.add({ t, entry: kind, at: setup.screen.spotOf(at), sides, detail });
    } else if (!(event.type === "player" && event.change === "joined" && this.joinsAtStart(event.t))) {
      const news = newsOf(event, setup.context, setup.places);
      if (event.type === "city") this.city(event);
      this.add(news);
    }
  }

  /** The viewer did not see where a unit went, or how it died. Returns whether it was a character. */
  loseSight(t: number, id: string | undefined): boolean {
    const character = this.roster.get(id);
    if (character) this.waiting.push({ t, id: character.id, changes: { at: null } });
    return character !== undefined;
  }

  hear(outcome: Outcome): void {
    this.add(newsOf(outcome, this.setup.context));
  }

  /** `from` and `to` are the outcome's seats. */
  border({ t, plots }: BorderOutcome, from: number, to: number): void {
    const { screen, swingPlots, ticksPerSecond } = this.setup;
    const pair = pairKey(from, to);
    let swing = this.swings.get(pair);
    if (!swing || t - swing.since > SWING_SECONDS * ticksPerSecond) {
      this.swings.delete(pair);
      this.swings.set(pair, (swing = { since: t, plots: 0, told: false }));
    }
    const sign = to < from ? 1 : -1;
    swing.plots += sign * plots.length;
    const middle = plots[plots.length >> 1];
    if (swing.told || sign * swing.plots < swingPlots || !middle) return;
    swing.told = true;
    this.add({ t, entry: "border_swing", at: screen.spotOf(middle), sides: [to, from], hearsay: true });
  }

  /** Whether a seat has lost back all that it lately gained from another. */
  isPushedBack(seat: number, other: number): boolean {
    const plots = this.swings.get(pairKey(seat, other))?.plots;
    return plots !== undefined && (seat < other ? plots : -plots) <= 0;
  }

  save(): SavedNewsQueue {
    return { waiting: this.waiting, pairSwings: [...this.swings], setUpAt: this.setUpAt };
  }

  private add(news: News | undefined): void {
    if (news && this.setup.entries.get(news.entry)?.strength !== 0) this.waiting.push(news);
  }

  private joinsAtStart(t: number): boolean {
    const { players, context, ticksPerSecond } = this.setup;
    const span = context.clock.turns ? 1 : SET_UP_SECONDS * ticksPerSecond;
    const joins = this.setUpAt !== null && (t - this.setUpAt <= span || players.count === 1);
    this.setUpAt = joins ? t : null;
    return joins || t <= context.clock.start;
  }

  private attack({ t, at, unit, target }: AttackEvent): void {
    for (const id of [unit, target]) {
      if (id !== undefined && this.roster.unit(id))
        this.waiting.push({ t, id, changes: { at: this.setup.screen.spotOf(at) } });
    }
  }

  private unit(event: UnitEvent): void {
    const { t, change, unit: id, player, name, notability, related } = event;
    const { roster, setup } = this;
    // The nameless rank and file are only activity.
    if (name === undefined && !notability && !related && !roster.get(id) && !roster.isMain(id)) return;
    const seat = setup.players.seatOf(player);
    const at = setup.screen.spotOf(event.at);
    const character = roster.meet(id, seat, false, t);
    roster.describe(character, event);
    this.waiting.push({ t, id, changes: { at, seat, alive: change !== "removed" } });
    if (change === "appeared" && roster.isNotable(character))
      this.add({ t, entry: "hero_arrives", at, sides: [seat], subjects: [id] });
  }

  private city(event: CityEvent): void {
    const { t, change, city: id, at, player, name } = event;
    const { players, screen, places } = this.setup;
    const seat = players.seatOf(player);
    places.add(event);
    this.roster.describe(this.roster.meet(id, seat, true, t), { name });
    this.waiting.push({ t, id, changes: { at: screen.spotOf(at), seat, alive: change !== "razed" } });
  }
}
