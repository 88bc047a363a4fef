// Who is who in a tournament. Players change accounts, clan tags and capitals from day to day, so a name is a player.
import { groupBy } from "../../model/group-by.js";
import { readingOf } from "../../model/namesakes.js";
import type { Entrant, PlayedGame } from "./played-game.js";
import { byName } from "./series.js";

export type NameOf = (entrant: Entrant) => string;

/** A clan's tag, as in `[TAG]Ada` or `<TAG> Ada`, and the rating that 0 A.D.'s lobby adds, as in `Ada (1450)`. */
const TAGS = /^(\[[^\]]*\] ?|<[^>]*> )(?=\S)| \(\d{3,4}\)$/g;
/** What a match adds to tell its namesakes apart. Where none meet, it is part of the name. */
const NUMBER = / #\d+$/;
/** Such as `lIlIlIlI`, which many bear so as not to be known. */
const BARCODE = /^[il1|]{6,}$/;

const plainName = ({ name }: Entrant) => readingOf(name).replace(TAGS, "").normalize();
const keyOf = (entrant: Entrant) => plainName(entrant).replace(NUMBER, "").toLowerCase();

/** One name for each player, which no other has. A barcode, or a name that two bear in one game, goes by the account. */
export function namesOf(games: readonly PlayedGame[]): NameOf {
  const entrants = games.map(({ sides }) => sides.flat());
  const shared = new Set(
    entrants.flatMap((own) =>
      [...groupBy(own, keyOf)].flatMap(([key, { length }]) => (length > 1 ? key : [])),
    ),
  );
  const people = groupBy(entrants.flat(), (entrant) => {
    const key = keyOf(entrant);
    const isUnsure = shared.has(key) || BARCODE.test(key);
    return JSON.stringify(
      isUnsure ? [key, entrant.account ?? entrant.name] : plainName(entrant).toLowerCase(),
    );
  });
  /** The latest, and without its tags if they changed. */
  function spellingOf(own: readonly Entrant[]): string {
    const latest = own.at(-1) as Entrant;
    const name = own.every((other) => other.name === latest.name) ? latest.name : plainName(latest);
    return latest.account && shared.has(keyOf(latest)) ? name.replace(NUMBER, "") : name;
  }
  const names = new Map<Entrant, string>();
  for (const namesakes of groupBy(people.values(), spellingOf).values())
    for (const own of namesakes) {
      const account = own[0]?.account;
      const name = namesakes.length > 1 && account ? `${spellingOf(own)} (${account})` : spellingOf(own);
      for (const entrant of own) names.set(entrant, name);
    }
  return (entrant) => names.get(entrant) ?? entrant.name;
}

/** In one order, however a game seats them. */
export function membersOf(side: readonly Entrant[], nameOf: NameOf): string[] {
  return side.map(nameOf).sort(byName);
}
