// Which events and outcomes are news, and what they change. The camera and the reel both read the match through this,
// so a new kind of news is one case here and one entry in the catalogue.
import { lossIn, ownerAfter } from "../../model/city-owners.js";
import type { CityEvent, MomentEvent, UnitEvent } from "../../model/events.js";
import type { Point } from "../../model/geometry.js";
import type { Outcome } from "../../model/outcomes.js";
import type { Landmark, Places } from "../../model/places.js";
import type { CatalogueEntry } from "../../narration/catalogue.js";
import {
  battleClaim,
  type Character,
  cityLossClaim,
  type NewsClaim,
  type Side,
  sidesOf,
} from "../../narration/claims.js";
import { fallClaim } from "../../narration/falls.js";
import type { Timeline } from "../../narration/timeline.js";
import type { MatchContext, OtherEvent } from "../../pipeline/system.js";
import { MOST_SUBJECTS } from "./candidates/tips.js";
import { type Spot, spotOf } from "./screen.js";

export interface News {
  readonly t: number;
  readonly claim: NewsClaim;
  readonly at: Spot | null;
  readonly magnitude?: number | undefined;
  readonly story?: string | undefined;
  /** An outcome does not say who saw it. */
  readonly isOutcome?: boolean;
}

export interface NewsSources {
  readonly context: MatchContext;
  readonly entries: ReadonlyMap<string, CatalogueEntry>;
  readonly timeline: Timeline;
  readonly places: Places | undefined;
  /** Those of some players whose bases may be named. */
  readonly nameable: (players: Side) => Side;
}

export class NewsReader {
  private readonly sources: NewsSources;
  private readonly nameOf: (character: string) => string | undefined;

  constructor(sources: NewsSources, nameOf: (character: string) => string | undefined) {
    this.sources = sources;
    this.nameOf = nameOf;
  }

  /** Also notes on the timeline whatever the item changes. */
  read(item: OtherEvent | Outcome): News | undefined {
    const { context, timeline } = this.sources;
    const { players, clock } = context;
    const { t } = item;
    const seatOf = (id: string) => players.at(players.seatOf(id));
    const about = (player: string, against?: string | null) => ({ t, ...sidesOf(player, against) });
    switch (item.type) {
      case "moment":
        return this.moment(item);
      case "pillage":
        return this.news({ type: "moment", entry: "pillage", ...about(item.player, item.owner) }, item.at);
      case "city":
        return this.city(item);
      case "unit":
        this.unit(item);
        return undefined;
      case "player": {
        const { change, player, master } = item;
        const { role, eliminatedAt } = seatOf(player);
        timeline.noteOut(t, player, eliminatedAt !== null);
        if (change === "vassal" || change === "independent")
          timeline.note(t, "master", [player], master ?? null);
        if (change === "vassal" && master) timeline.note(t, "treaty", [player, master], "allied");
        if (change === "renamed" || change === "independent" || role !== "player") return undefined;
        if (change === "vassal")
          return this.news({ type: "vassal", entry: "new_vassal", ...about(player, master) });
        if (change === "joined") return this.news({ type: "moment", entry: "new_kingdom", ...about(player) });
        return this.news(fallClaim(t, player, players.seats));
      }
      case "relation": {
        const { players: pair, relation } = item;
        timeline.note(t, "treaty", pair, relation);
        if (t <= clock.start || pair.some((id) => seatOf(id).role !== "player")) return undefined;
        return this.news({ type: "treaty", entry: `now_${relation}`, relation, ...about(...pair) });
      }
      case "victory":
        return this.outcome({ type: "moment", entry: "field_won", ...about(item.player) }, item.at);
      case "lead": {
        const { player, previous } = item;
        timeline.note(t, "leader", [], player);
        if (previous === null) return undefined;
        const [team, against] = [this.teamOf(player), this.teamOf(previous)];
        return this.outcome({ type: "lead", entry: "lead_change", t, players: team, against });
      }
      case "swing": {
        const { player, start, from, to } = item.swing;
        const claim = { t, players: this.teamOf(player), against: [], start, from, to };
        return this.outcome({ type: "swing", entry: "odds_swing", ...claim });
      }
      case "battle-ended": {
        const { battle } = item;
        if (battle.winner === null) return undefined;
        const claim = { ...battleClaim(battle), t, entry: "battle_won" };
        const news = this.outcome(claim, battle.at);
        return news && { ...news, magnitude: battle.value };
      }
      case "militia":
      case "city-falls": {
        const { at, player, attacker, city } = item;
        const told = {
          entry: item.type === "militia" ? "militia" : "city_falls",
          ...about(player, attacker),
        };
        if (city === null) return this.outcome({ type: "moment", ...told }, at);
        return this.outcome({ type: "city", ...told, city, owner: player, subjects: this.named([city]) }, at);
      }
      default:
        return undefined;
    }
  }

  /** Gives a claim its place. There is no news where the catalogue gives it no strength. */
  news(claim: NewsClaim, at?: Point | Spot | null): News | undefined {
    const { context, entries, places } = this.sources;
    if (entries.get(claim.entry)?.strength === 0) return undefined;
    const { t } = claim;
    const spot = at && context.geometry ? ("x" in at ? at : spotOf(context.geometry, at)) : null;
    const query = { from: t, to: t, owners: this.sources.nameable([...claim.players, ...claim.against]) };
    const place: Landmark | undefined =
      (claim.type === "city" ? places?.landmarkOf(claim.city, query) : undefined) ??
      (spot ? places?.landmarkAt(spot.x, spot.y, query) : undefined);
    return { t, claim: place ? { ...claim, place } : claim, at: spot };
  }

  named(ids: readonly string[]): Character[] {
    return ids.map((id) => ({ id, name: this.nameOf(id) }));
  }

  private outcome(claim: NewsClaim, at?: Point): News | undefined {
    const news = this.news(claim, at);
    return news && { ...news, isOutcome: true };
  }

  /** A moment of diplomacy between two players is the game's own word for a war, or for its end. */
  private moment(event: MomentEvent): News | undefined {
    const { t, moment, at, player, against, subjects = [], detail, magnitude, story } = event;
    const { arc, resolves, isWords = true } = this.sources.entries.get(moment) ?? {};
    const entry = isWords ? { entry: "moment_other", name: moment } : { entry: moment };
    const told = { t, ...entry, ...sidesOf(player, against), detail };
    let claim: NewsClaim = {
      type: "moment",
      ...told,
      subjects: this.named(subjects.slice(0, MOST_SUBJECTS)),
    };
    if (arc === "diplomacy" && player !== undefined && against !== undefined) {
      claim = { ...claim, type: "treaty", relation: resolves ? "peace" : "war" };
      this.sources.timeline.note(t, "treaty", [player, against], claim.relation);
    }
    const news = this.news(claim, at);
    return news && { ...news, magnitude, story };
  }

  private city(event: CityEvent): News | undefined {
    const { t, change, city, at, player } = event;
    const { context, places, timeline } = this.sources;
    const loss = lossIn(event, places ? places.ownerOf(city) : timeline.at(t).owner(city)?.value);
    places?.add(event);
    if (change === "grown") return undefined;
    timeline.note(t, "owner", [city], ownerAfter(event));
    // Only a player founds a city, and a neutral party conquers none.
    const seat = context.players.seatOf(player);
    if (
      loss
        ? change === "captured" && !context.players.fights(seat)
        : context.players.at(seat).role !== "player"
    )
      return undefined;
    const subjects = this.named([city]);
    const name = subjects[0]?.name;
    // Without a map, a city has only its name.
    const place = name === undefined ? undefined : ({ type: "city", name } as const);
    const claim: NewsClaim = loss
      ? cityLossClaim(city, loss)
      : { type: "city", t, entry: "new_city", ...sidesOf(player), city, owner: player };
    return this.news({ ...claim, subjects, place }, at);
  }

  /** Only a unit's going is noted, and its coming back. */
  private unit({ t, change, unit, player }: UnitEvent): void {
    const { timeline } = this.sources;
    if (change === "removed") timeline.note(t, "owner", [unit], null);
    else if (timeline.at(t).owner(unit)?.value === null) timeline.note(t, "owner", [unit], player);
  }

  /** A player, and then its team-mates who are still in. */
  private teamOf(player: string): Side {
    const { players } = this.sources.context;
    const team = players.teamOf(players.seatOf(player));
    const mates = players.seats.filter(
      ({ id, role, eliminatedAt }, seat) =>
        id !== player && players.teamOf(seat) === team && role === "player" && eliminatedAt === null,
    );
    return [player, ...mates.map(({ id }) => id)];
  }
}
