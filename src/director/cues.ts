// Reads events and outcomes as cues: plain notes that wait until the picture reaches them. Only fights and activity
// are used ahead of the picture, since the caption of anything else would give it away.
import type { CityEvent, MomentEvent, UnitEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { BorderOutcome, Outcome } from "../model/outcomes.js";
import type { Death, OtherEvent } from "../pipeline/system.js";
import { type Character, MOST_RELATIONS, type Roster } from "../systems/director/candidates/roster.js";
import type { Spot } from "../systems/director/screen.js";
import type { Studio } from "./studio.js";
import { MOST_SUBJECTS, type Words } from "../systems/director/candidates/tips.js";

/** Gains of land count towards one swing for this long, and a side makes at most one swing in this time. */
const SWING_SECONDS = 15;

/** Something for the catalogue. */
export interface News extends Words {
  readonly t: number;
  readonly entry: string;
  readonly at: Spot | null;
  readonly sides: number[];
  readonly subjects?: string[] | undefined;
  readonly magnitude?: number | undefined;
  readonly story?: string | undefined;
  /** It comes from an outcome, which does not say who saw it. */
  readonly hearsay?: boolean;
}

/** What became of a character. */
export interface Fate {
  readonly t: number;
  readonly id: string;
  readonly changes: Partial<Pick<Character, "at" | "alive" | "seat">>;
}

export type Cue = News | Fate;

interface Swing {
  readonly since: number;
  plots: number;
  told: boolean;
}

export interface SavedCues {
  readonly waiting: Cue[];
  readonly swings: [number, Swing][];
}

export class Cues {
  waiting: Cue[];
  private readonly swings: Map<number, Swing>;
  private readonly studio: Studio;
  private readonly roster: Roster;

  constructor(studio: Studio, roster: Roster, saved?: SavedCues) {
    this.studio = studio;
    this.roster = roster;
    this.waiting = saved?.waiting ?? [];
    this.swings = new Map(saved?.swings);
  }

  /** Removes and returns the cues up to tick `t`. */
  take(t: number): Cue[] {
    const later = this.waiting.findIndex((cue) => cue.t > t);
    return later === 0 ? [] : this.waiting.splice(0, later < 0 ? Infinity : later);
  }

  /** For a death that is a hero's or that names a unit. */
  death({ t, placed, x, y, owner, killer, isKill, value, event }: Death): void {
    const victim = this.roster.unit(event.unit);
    if (victim) this.waiting.push({ t, id: victim.id, changes: { alive: false } });
    if (!event.major && !(victim && this.roster.stands(victim))) return;
    const slayer = this.roster.unit(event.killer?.unit);
    this.waiting.push({
      t,
      entry: "hero_falls",
      at: placed ? { x, y } : (victim?.at ?? null),
      sides: isKill ? [owner, killer] : [owner],
      subjects: victim && (slayer?.name ? [victim.id, slayer.id] : [victim.id]),
      subject: `${this.studio.players.at(owner).name}'s ${event.unitType ?? "hero"}`,
      magnitude: value,
    });
  }

  event(event: OtherEvent): void {
    const { t } = event;
    if (event.type === "unit") this.unit(event);
    else if (event.type === "city") this.city(event);
    else if (event.type === "moment") this.moment(event);
    else if (event.type === "pillage") this.tell(t, "pillage", event.at, [event.player, event.owner]);
    else if (event.type === "activity" && event.kind !== undefined && this.studio.entries.has(event.kind)) {
      this.tell(t, event.kind, event.at, [event.player]);
    } else if (event.type === "player" && (event.change === "joined" || event.change === "eliminated")) {
      const { players } = this.studio;
      if (players.at(players.seatOf(event.player)).role !== "player") return;
      this.tell(t, event.change === "joined" ? "new_kingdom" : "eliminated", undefined, [event.player]);
    }
  }

  /** The viewer did not see where a unit went, or how it died. Returns whether it was a character. */
  lose(t: number, id: string | undefined): boolean {
    const character = this.roster.get(id);
    if (character) this.waiting.push({ t, id: character.id, changes: { at: null } });
    return character !== undefined;
  }

  hear(outcome: Outcome): void {
    const { t, type } = outcome;
    const hearsay = true;
    if (type === "border") this.border(outcome);
    else if (type === "victory") this.tell(t, "field_won", outcome.at, [outcome.player], { hearsay });
    else if (type === "lead" && outcome.previous !== null) {
      this.tell(t, "lead_change", undefined, [outcome.player, outcome.previous], { hearsay });
    } else if (type === "battle-ended" && outcome.battle.winner !== null) {
      const { winner, sides, at, value } = outcome.battle;
      this.tell(t, "battle_won", at, [winner, sides[1]?.[0]], { hearsay, magnitude: value });
    } else if (type === "militia" || type === "city-falls") {
      const { at, player, attacker, city } = outcome;
      const more = { hearsay, subjects: city === null ? [] : [city] };
      this.tell(t, type === "militia" ? type : "city_falls", at, [player, attacker], more);
    }
  }

  save(): SavedCues {
    return { waiting: this.waiting, swings: [...this.swings] };
  }

  private tell(
    t: number,
    entry: string,
    at: Point | undefined,
    ids: (string | undefined)[],
    more?: Partial<News>,
  ): void {
    const { players, screen, entries } = this.studio;
    if (entries.get(entry)?.strength === 0) return;
    const sides =
      ids[0] === undefined ? [] : ids.filter((id) => id !== undefined).map((id) => players.seatOf(id));
    this.waiting.push({ t, entry, at: at ? screen.spotOf(at) : null, sides, ...more });
  }

  private moment({ t, moment, at, player, against, subjects, detail, magnitude, story }: MomentEvent): void {
    const more = { subjects: subjects?.slice(0, MOST_SUBJECTS), detail, magnitude, story };
    this.tell(t, moment, at, [player, against], more);
  }

  private unit({ t, change, unit: id, at, player, name, unitType, notability, related }: UnitEvent): void {
    const { roster, studio } = this;
    // The nameless rank and file are only activity.
    if (name === undefined && !notability && !related && !roster.get(id) && !roster.isMain(id)) return;
    const seat = studio.players.seatOf(player);
    const character = roster.meet(id, seat, false, t);
    character.name = name ?? character.name;
    character.species = unitType ?? character.species;
    character.notability = notability ?? character.notability;
    if (related) character.related = related.slice(0, MOST_RELATIONS);
    this.waiting.push({
      t,
      id,
      changes: { at: studio.screen.spotOf(at), seat, alive: change !== "removed" },
    });
    if (change === "appeared" && roster.isNotable(character))
      this.tell(t, "hero_arrives", at, [player], { subjects: [id] });
  }

  private city({ t, change, city: id, at, player, name }: CityEvent): void {
    const { players, screen } = this.studio;
    const seat = players.seatOf(player);
    const city = this.roster.meet(id, seat, true, t);
    city.name = name ?? city.name;
    this.waiting.push({ t, id, changes: { at: screen.spotOf(at), seat, alive: change !== "razed" } });
    if (change === "grown" || (change === "founded" && players.at(seat).role !== "player")) return;
    const loser = city.seat === seat ? undefined : players.idOf(city.seat);
    const more = { subjects: [id], place: city.name ?? "a city" };
    this.tell(t, change === "founded" ? "new_city" : `city_${change}`, at, [player, loser], more);
  }

  private border({ t, from, to, plots }: BorderOutcome): void {
    if (from === null || to === null) return;
    this.swingOf(from, t).plots -= plots.length;
    const swing = this.swingOf(to, t);
    swing.plots += plots.length;
    if (swing.told || swing.plots < this.studio.rules.weights.borderSwingPlots) return;
    swing.told = true;
    this.tell(t, "border_swing", plots[plots.length >> 1], [to, from], { hearsay: true });
  }

  private swingOf(player: string, t: number): Swing {
    const seat = this.studio.players.seatOf(player);
    let swing = this.swings.get(seat);
    if (!swing || t - swing.since > SWING_SECONDS * this.studio.second) {
      this.swings.set(seat, (swing = { since: t, plots: 0, told: false }));
    }
    return swing;
  }
}
