// Which events and outcomes are news, and under which entry of the catalogue. The camera and the reel both read this,
// so a new kind of news is one case here and one entry there.
import { formatChance } from "../../model/chance.js";
import type { Outcome } from "../../model/outcomes.js";
import type { Places } from "../../model/places.js";
import type { Point } from "../../model/geometry.js";
import type { MatchContext, OtherEvent } from "../../pipeline/system.js";
import { MOST_SUBJECTS, type Words } from "./candidates/tips.js";
import type { Camps, Phrasing, Wording } from "./captions/wording.js";
import type { CatalogueEntry } from "./captions/catalogue.js";
import { type Spot, spotOf } from "./screen.js";

export interface News extends Words {
  readonly t: number;
  readonly entry: string;
  readonly at: Spot | null;
  /** Seats: whose it is, then whom it is against. */
  readonly sides: number[];
  readonly subjects?: string[] | undefined;
  readonly magnitude?: number | undefined;
  readonly story?: string | undefined;
  /** It comes from an outcome, which does not say who saw it. */
  readonly hearsay?: boolean;
}

/** `places` must not have been told of the event yet, since it knows whom a city is taken from. */
export function newsOf(item: OtherEvent | Outcome, context: MatchContext, places?: Places): News | undefined {
  const { players, geometry, clock } = context;
  const seatsOf = (ids: readonly (string | null | undefined)[]) =>
    ids.filter((id) => typeof id === "string").map((id) => players.seatOf(id));
  const plays = (id: string) => players.at(players.seatOf(id)).role === "player";
  const news = (
    entry: string,
    at: Point | undefined,
    ids: (string | null | undefined)[],
    more?: Partial<News>,
  ): News => ({
    t: item.t,
    entry,
    at: at && geometry ? spotOf(geometry, at) : null,
    sides: ids[0] === undefined ? [] : seatsOf(ids),
    ...more,
  });
  const hearsay = true;
  switch (item.type) {
    case "moment": {
      const { moment, at, player, against, subjects, detail, magnitude, story } = item;
      return news(moment, at, [player, against], {
        subjects: subjects?.slice(0, MOST_SUBJECTS),
        detail,
        magnitude,
        story,
      });
    }
    case "pillage":
      return news("pillage", item.at, [item.player, item.owner]);
    case "city": {
      const { change, city, at, player } = item;
      if (change === "grown" || (change === "founded" && !plays(player))) return undefined;
      const owner = places?.ownerOf(city);
      const sides = [player, owner === player ? undefined : owner];
      return news(change === "founded" ? "new_city" : `city_${change}`, at, sides, {
        subjects: [city],
        city,
      });
    }
    case "player": {
      const { change, player, master } = item;
      if (change === "renamed" || change === "independent" || !plays(player)) return undefined;
      if (change === "vassal") return news("new_vassal", undefined, [player, master]);
      return news(change === "joined" ? "new_kingdom" : change, undefined, [player]);
    }
    case "relation":
      if (item.t <= clock.start || !item.players.every(plays)) return undefined;
      return news(`now_${item.relation}`, undefined, [...item.players]);
    case "victory":
      return news("field_won", item.at, [item.player], { hearsay });
    case "lead": {
      if (item.previous === null) return undefined;
      const leader = players.seatOf(item.player);
      const mates = players.seats.flatMap(({ role, eliminatedAt }, seat) =>
        seat !== leader &&
        players.teamOf(seat) === players.teamOf(leader) &&
        role === "player" &&
        eliminatedAt === null
          ? seat
          : [],
      );
      const camps: Camps = [[leader, ...mates], seatsOf([item.previous])];
      return news("lead_change", undefined, [item.player, item.previous], { hearsay, camps });
    }
    case "swing": {
      const { player, from, to } = item.swing;
      const camps: Camps = [seatsOf([player]), []];
      // It is nobody's own news, so under fog it is not told: the odds know what the viewer does not.
      const detail = `${formatChance(from)} → ${formatChance(to)}`;
      return to < 1 ? news("odds_swing", undefined, [], { hearsay, camps, detail }) : undefined;
    }
    case "battle-ended": {
      const {
        winner,
        sides: [won = [], lost = []],
        at,
        value,
      } = item.battle;
      if (winner === null) return undefined;
      const camps: Camps = [seatsOf(won), seatsOf(lost)];
      return news("battle_won", at, [winner, lost[0]], { hearsay, magnitude: value, camps });
    }
    case "militia":
    case "city-falls": {
      const { type, at, player, attacker, city } = item;
      const more = city === null ? { hearsay } : { hearsay, subjects: [city], city };
      return news(type === "militia" ? type : "city_falls", at, [player, attacker], more);
    }
    default:
      return undefined;
  }
}

export function campsOf({ sides, camps }: Pick<News, "sides" | "camps">): Camps {
  return camps ?? [sides.slice(0, 1), sides.slice(1, 2)];
}

/** The words for where news happened, as things stood then. */
export function placeOfNews(
  { t, at, sides, city }: News,
  entry: CatalogueEntry | undefined,
  wording: Wording,
  owners: readonly number[] = sides,
): Phrasing {
  const own = entry?.label?.includes("{player}") ? sides[0] : undefined;
  return wording.placeOf(at, { from: t, to: t, owners, own, city });
}
