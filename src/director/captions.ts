// Finds the names for a caption, from nothing later than the tick on screen.
import { type Fight, opponents, tierAt } from "../systems/director/candidates/fight.js";
import type { Character, Roster } from "../systems/director/candidates/roster.js";
import type { Spot } from "../systems/director/screen.js";
import type { Studio } from "./studio.js";
import type { NewsTip, Tip } from "../systems/director/candidates/tips.js";
import { captionOf, type Names } from "./wording.js";

/** A side comes out ahead if it lost less than this share of what its enemies did. */
const AHEAD_SHARE = 0.8;

export function isFight(tip: Tip): tip is Fight {
  return "heads" in tip;
}

export class Captions {
  private readonly studio: Studio;
  private readonly roster: Roster;

  constructor(studio: Studio, roster: Roster) {
    this.studio = studio;
    this.roster = roster;
  }

  ofTip(tip: Tip, t: number, earlierShows: number): string {
    if (isFight(tip)) return this.ofFight(tip, t, earlierShows);
    const { words } = tip as NewsTip;
    const [subject, related] = tip.subjects.map((id) => nameOf(this.roster.get(id)));
    const place = words.place ?? this.placeOf(tip.at);
    const names = { subject: subject ?? words.subject, related, place, detail: words.detail };
    return this.of(tip.entry, tip.sides, names, earlierShows);
  }

  /** Rises whenever a fight's caption may have changed, so that it need not be worded at every decision. */
  stageOf({ first, grewAt, joinedAt, sides, subjects }: Fight, t: number): number {
    let stage = Math.min(sides.length, 3) + Number(first <= t);
    for (const at of grewAt) stage += Number(at <= t);
    for (const at of joinedAt) stage += Number(at <= t);
    for (const id of subjects) stage += Number(!this.roster.get(id)?.alive);
    return stage;
  }

  ofAftermath(fight: Fight, survivor: Character | undefined): string {
    const { players } = this.studio;
    const lostBy = (seat: number) =>
      fight.sides.reduce(
        (sum, other, side) => sum + (players.allied(seat, other) ? (fight.lost[side] ?? 0) : 0),
        0,
      );
    const sides = opponents(fight, this.studio).sort((a, b) => lostBy(a) - lostBy(b) || a - b);
    const [winner = 0, loser] = sides;
    const decided = loser !== undefined && lostBy(winner) < AHEAD_SHARE * lostBy(loser);
    const subject = survivor?.seat === winner ? nameOf(survivor) : undefined;
    return this.of(decided ? "aftermath" : "aftermath_even", sides, {
      subject,
      place: this.placeOf(fight.at),
    });
  }

  of(id: string, sides: readonly number[] = [], names: Names = {}, earlierShows = 0): string {
    const { subject, related, place, detail } = names;
    const [player, against] = sides.map((seat) => this.studio.players.at(seat).name);
    return captionOf(
      this.studio.entry(id),
      { subject, related, player, against, place, detail },
      earlierShows,
    );
  }

  /** The name of the nearest city in view. */
  placeOf(spot: Spot | null): string | undefined {
    let nearest: string | undefined;
    let least = 0.5;
    for (const { city, alive, at, name } of this.roster.characters.values()) {
      const apart = city && alive && at && spot && name ? this.studio.screen.apart(at, spot) : Infinity;
      if (apart < least) [nearest, least] = [name ?? undefined, apart];
    }
    return nearest;
  }

  private ofFight(fight: Fight, t: number, earlierShows: number): string {
    const sides = opponents(fight, this.studio);
    const place = this.placeOf(fight.at);
    if (t < fight.first) return this.of(sides.length > 1 ? "approach" : "watch", sides, { place });
    if (sides.length < 2) return this.of("losses", sides, { place });
    const present = this.roster.known(fight.subjects.filter((_, index) => (fight.joinedAt[index] ?? t) <= t));
    const tier = tierAt(fight, t);
    // The fallen lead no one, but a duel is nothing without its loser, until that fall has been told.
    const leads = ({ name, alive, mourned }: Character) => name && (alive || (tier === "duel" && !mourned));
    const champions = sides.map((seat) =>
      nameOf(mostNotable(present.filter((one) => one.seat === seat && leads(one)))),
    );
    if (champions[0] === undefined && champions[1] !== undefined) {
      sides.reverse();
      champions.reverse();
    }
    return this.of(tier, sides, { subject: champions[0], related: champions[1], place }, earlierShows);
  }
}

export function nameOf(character: Character | undefined): string | undefined {
  return character?.name ?? character?.species ?? undefined;
}

export function mostNotable(characters: readonly Character[]): Character | undefined {
  return characters.reduce(
    (best, one) => (best && best.notability >= one.notability ? best : one),
    characters[0],
  );
}
