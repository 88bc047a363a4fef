// What a clip is called, once telling how it went and once not.
import type { MomentEvent } from "../../model/events.js";
import type { Point } from "../../model/geometry.js";
import type { Battle, Outcome } from "../../model/outcomes.js";
import type { Players } from "../../model/players.js";
import type { OtherEvent } from "../../pipeline/system.js";
import type { Entry } from "../../systems/director/captions/catalogue.js";

export type Captions = readonly [caption: string, neutralCaption: string];

/** Something to see besides deaths. */
export interface Story {
  readonly t: number;
  /** 1 is the fall of a city. */
  readonly weight: number;
  readonly captions: Captions;
  readonly at: Point | null;
}

export interface Lore {
  readonly players: Players;
  readonly entries: ReadonlyMap<string, Entry>;
  /** The names of units, by id. */
  readonly characters: Map<string, string>;
}

type NameOf = (player: string) => string;

/** What the shipped catalogue gives to a captured city. */
const STRENGTH_OF_A_FALL = 80;
const TURNING_POINT = "A turning point";

export function storyOf(
  news: OtherEvent | Outcome,
  nameOf: NameOf,
  { players, entries, characters }: Lore,
): Story | undefined {
  // StarCraft II's catalogue silences its cities, for one: "Hatchery" names no place.
  const isSilenced = (id: string) => entries.get(id)?.strength === 0;
  const plays = (id: string) => players.at(players.seatOf(id)).role === "player";
  const story = (weight: number, caption: string, neutral = caption): Story => ({
    t: news.t,
    weight,
    captions: [caption, neutral],
    at: "at" in news && news.at ? [news.at[0], news.at[1]] : null,
  });
  switch (news.type) {
    case "city": {
      const [who, city] = [nameOf(news.player), news.name ?? "a city"];
      if (
        news.change === "grown" ||
        isSilenced(news.change === "founded" ? "new_city" : `city_${news.change}`)
      )
        return undefined;
      if (news.change === "founded")
        return plays(news.player) ? story(0.1, `${who} founds ${city}`) : undefined;
      return story(
        1,
        `${who} ${news.change === "razed" ? "loses" : "captures"} ${city}`,
        `The fight for ${city}`,
      );
    }
    case "player":
      if (!plays(news.player)) return undefined;
      if (news.change === "eliminated")
        return story(2, `${nameOf(news.player)} is eliminated`, TURNING_POINT);
      if (news.change !== "vassal" || news.master === undefined) return undefined;
      return story(1.5, `${nameOf(news.player)} submits to ${nameOf(news.master)}`, TURNING_POINT);
    case "relation": {
      const deed = { war: "go to war", peace: "make peace", allied: "become allies" }[news.relation];
      return story(news.relation === "war" ? 0.8 : 0.3, `${namesOf(news.players, nameOf)} ${deed}`);
    }
    case "moment": {
      const entry = entries.get(news.moment);
      if (entry?.class === "fill" || isSilenced(news.moment)) return undefined;
      const weight = entry ? entry.strength / STRENGTH_OF_A_FALL : 0.4;
      return story(weight, momentCaption(news, entry?.label, nameOf, characters), TURNING_POINT);
    }
    case "lead":
      return news.previous === null || isSilenced("lead_change")
        ? undefined
        : story(0.3, `${nameOf(news.player)} takes the lead`, TURNING_POINT);
    default:
      return undefined;
  }
}

/** The catalogue's label, unless it has a blank that the event alone cannot fill. */
function momentCaption(
  { moment, player, against, detail, subjects = [] }: MomentEvent,
  label: string | undefined,
  nameOf: NameOf,
  characters: Lore["characters"],
): string {
  const [who, whom] = [player, against].map((id) => id && nameOf(id));
  const [subject = who, related = whom] = subjects.map((id) => characters.get(id));
  const words = new Map(Object.entries({ player: who, against: whom, detail, subject, related }));
  const parts = label?.split(/\{(\w+)\}/).map((part, index) => (index % 2 === 1 ? words.get(part) : part));
  if (parts && !parts.includes(undefined)) return parts.join("");
  // A detail that is a whole sentence names its own subject.
  if (detail && /[.!]$/.test(detail)) return detail;
  return (who ? `${who}: ` : "") + (detail ?? moment.replace(/[-_]/g, " "));
}

/** Neutral captions name players in the order of their ids, which says nothing of who did better. */
export function fightCaption(players: readonly string[], nameOf: NameOf): string {
  return `${namesOf([...players].sort(), nameOf)} ${players.length > 1 ? "clash" : "takes losses"}`;
}

export function battleCaption({ sides, winner, losses, value }: Battle, nameOf: NameOf): string {
  const [best = [], ...rest] = sides;
  if (winner === null) return `${namesOf(sides.flat(), nameOf)} fight to a draw`;
  const lost = best.reduce((sum, id) => sum + (Object.hasOwn(losses, id) ? (losses[id]?.value ?? 0) : 0), 0);
  const verb = (4 * lost < value ? "rout" : "beat") + (best.length > 1 ? "" : "s");
  return `${namesOf(best, nameOf)} ${verb} ${namesOf(rest.flat(), nameOf)}`;
}

function namesOf(players: readonly string[], nameOf: NameOf): string {
  const names = players.map(nameOf);
  const last = names.length > 3 ? `${names.splice(2).length} others` : (names.pop() ?? "");
  return names.length > 0 ? `${names.join(", ")} and ${last}` : last;
}
