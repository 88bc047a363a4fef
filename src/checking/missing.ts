// What a log does not send, and what each would add. None of it is a fault: a game may have no such thing.
import type { MatchEvent } from "../model/events.js";
import type { Survey } from "./survey.js";

export interface Missing {
  /** A type of event, or a field as `type.field`. */
  readonly name: string;
  readonly adds: string;
}

const lacks = (type: MatchEvent["type"]) => (survey: Survey) => survey.ofType(type).length === 0;
const lacksInAll = <Event>(events: readonly Event[], has: (event: Event) => unknown) =>
  events.length > 0 && events.every((event) => has(event) === undefined);
const hasRivals = ({ players }: Survey) => players.seats.filter(({ role }) => role === "player").length > 2;

/** The most useful first. */
const ADDITIONS: readonly (readonly [name: string, isMissing: (survey: Survey) => boolean, adds: string])[] =
  [
    ["stats", lacks("stats"), 'truer standings, from your own "score" or from army, income and the like'],
    ["death", lacks("death"), "battles and who won them, wars, and fights for the camera"],
    [
      "death.at",
      ({ header, fallen }) => !header.map && lacksInAll(fallen, ({ at }) => at),
      "battles and a camera, with a map in the header",
    ],
    [
      "death.value",
      ({ fallen }) => lacksInAll(fallen, ({ value }) => value),
      "battles weighed by cost; now every death is worth 1",
    ],
    ["end", lacks("end"), 'who won and how, with its "winners"; now the match just stops'],
    [
      "end.winners",
      ({ ofType }) => lacksInAll(ofType("end"), ({ winners, tied, losers }) => winners ?? tied ?? losers),
      "who won; now the result is unknown",
    ],
    [
      "player",
      ({ players, ofType }) => players.count > 0 && ofType("player").length === 0,
      "who was eliminated or resigned, and when; those who are out rank last",
    ],
    ["city", lacks("city"), "bases and towns: news of captures, and names for the places of battles"],
    ["territory", lacks("territory"), "true borders, and land in the score"],
    [
      "relation",
      (survey) => hasRivals(survey) && lacks("relation")(survey),
      "alliances and peace; now only team-mates are not at war",
    ],
    ["attack", lacks("attack"), "a camera that reaches a fight before anyone dies"],
    ["forces", lacks("forces"), "armies on the map, and a camera that waits where they will meet"],
    ["site", lacks("site"), "buildings on the map, and names for places far from a town"],
    ["unit", lacks("unit"), "heroes for the camera to follow and name"],
    ["moment", lacks("moment"), "your game's own news, such as a wonder, in captions and highlights"],
    ["activity", lacks("activity"), "something for the camera to show between fights"],
    [
      "culture",
      (survey) => lacks("territory")(survey) && lacks("culture")(survey),
      "borders that warscore works out, if your game has none",
    ],
    [
      "pillage",
      (survey) => lacks("territory")(survey) && !lacks("culture")(survey) && lacks("pillage")(survey),
      "raids that move those borders",
    ],
  ];

export function missingIn(survey: Survey): Missing[] {
  return ADDITIONS.filter(([, isMissing]) => isMissing(survey)).map(([name, , adds]) => ({ name, adds }));
}
