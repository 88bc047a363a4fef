// Turns entries of the catalogue into text, for shots and highlights alike. It adds no word of its own.
// The result is plain text: whoever shows it escapes it.
import type { Places, PlaceQuery } from "../../../model/places.js";
import type { Players } from "../../../model/players.js";
import type { Spot } from "../screen.js";
import type { CatalogueEntry } from "./catalogue.js";
import { type CaptionNames, fillTemplate, type Placeholder } from "./template.js";

/** Seats: those whom a sentence is about, and those whom they are against. */
export type Camps = readonly [readonly number[], readonly number[]];

/** What was lost of one type of unit. A notable goes by its own name. */
export type TypeLoss = [type: string, count: number, value: number, isName?: boolean];

export interface Phrasing extends CaptionNames {
  /** Picks among the variants. */
  readonly turn?: number;
  /** Whether there are two characters. Unless given: whether `related` is. */
  readonly paired?: boolean;
}

const STAND_INS: CaptionNames = {
  subject: "word_someone",
  player: "word_someone",
  related: "word_enemy",
  against: "word_enemy",
  place: "word_city",
};

export class Wording {
  private readonly entries: ReadonlyMap<string, CatalogueEntry>;
  private readonly players: Players;
  private readonly places: Places | undefined;

  constructor(entries: ReadonlyMap<string, CatalogueEntry>, players: Players, places?: Places) {
    this.entries = entries;
    this.players = players;
    this.places = places;
  }

  /** A part of a sentence. */
  readonly say = (id: string, names: CaptionNames = {}): string =>
    fillTemplate(this.entries.get(id)?.label ?? "", names) ?? "";

  /**
   * The variants come first, taken in turn, then the label, then the action. One that needs a name which is not known
   * is passed over. Where several players act, the entry `ID_many` has the plural.
   */
  sentence(id: string, camps: Camps, given: Phrasing = {}): string {
    const { entries } = this;
    const entry = (camps[0].length > 1 ? entries.get(`${id}_many`) : undefined) ?? entries.get(id);
    const { subject, related, place, where, detail, count, turn = 0, paired = related !== undefined } = given;
    const { player = this.namesOf(camps[0]), against = this.namesOf(camps[1]) } = given;
    const names = { subject, related, player, against, place, where, detail, count };
    const variants = (paired ? entry?.variantsWithRelated : entry?.variantsWithoutRelated) ?? [];
    const usable = variants.map((variant) => fillTemplate(variant, names)).filter(Boolean);
    const action = entry?.action;
    const plain =
      entry?.label ??
      (action ? (entries.get("word_decides")?.label ?? "").replace("{detail}", () => action) : "");
    const text = usable.length > 0 ? usable[turn % usable.length] : fillTemplate(plain, names);
    if (text) return text;
    // A fight may be where no city is.
    const standIn = (key: Placeholder) =>
      this.say(key === "place" && entry?.class === "combat" ? "word_spot" : (STAND_INS[key] ?? ""), {
        where,
      });
    const vague = fillTemplate(
      plain,
      plain.includes("{place}") && !place ? { ...names, where: "" } : names,
      standIn,
    );
    const last = vague ?? (id.replaceAll("_", " ") || "?");
    return last.charAt(0).toUpperCase() + last.slice(1);
  }

  /** "Ada", "Ada and Bo", "Ada, Bo and Cy" or "Ada, Bo and 2 others". */
  namesOf(seats: readonly number[]): string {
    const names = seats.map((seat) => this.players.at(seat).name);
    if (names.length > 3) names.push(this.say("word_others", { count: this.number(names.splice(2).length) }));
    return this.list(names);
  }

  /** A player's unit of some type, or else its forces. */
  owned(seat: number, type?: string): string {
    return this.say("word_owned", { player: this.namesOf([seat]), detail: type || this.say("word_forces") });
  }

  number(value: number): string {
    const digits = String(Math.round(value));
    if (digits.length <= 3) return digits;
    return this.say("word_thousands", {
      count: this.number(Number(digits.slice(0, -3))),
      detail: digits.slice(-3),
    });
  }

  /** The two dearest types, as "14 × Marine and one Medivac", or else the heads. Nothing if that is less than one. */
  losses(types: readonly TypeLoss[], units: number): string {
    const first = dearestOf(types);
    const second = first && dearestOf(types, first);
    if (first) return this.list(second ? [this.loss(first), this.loss(second)] : [this.loss(first)]);
    if (units < 1) return "";
    return this.say(units < 1.5 ? "word_unit" : "word_units", { count: this.number(units) });
  }

  /** Adds to a sentence what was destroyed, if that is known by type. */
  withToll(subject: string, types: readonly TypeLoss[]): string {
    return this.say("word_toll", { subject, detail: this.losses(types, 0) }) || subject;
  }

  /** Only the bases of `owners` are named. That of `own` is "the third base", for a sentence that names it already. */
  placeOf(
    spot: Spot | null | undefined,
    {
      from,
      to,
      owners,
      own,
      city,
    }: Pick<PlaceQuery, "from" | "to"> & { owners: readonly number[]; own?: number; city?: string },
  ): Pick<CaptionNames, "place" | "where"> {
    const { places, players, say } = this;
    if (!spot || !places) return {};
    const nameOf = (id: string) => {
      const seat = players.seatOf(id);
      return !owners.includes(seat) ? undefined : seat === own ? "" : players.at(seat).name;
    };
    const query = { from, to, nameOf, say };
    const near = places.describe(spot.x, spot.y, query);
    return city === undefined ? near : { where: near.where, place: places.cityName(city, query) };
  }

  private loss([detail, count, , isName]: TypeLoss): string {
    if (isName && count === 1) return detail;
    return this.say(count < 1.5 ? "word_one" : "word_count", { detail, count: this.number(count) });
  }

  private list(items: readonly string[]): string {
    return items.reduce(
      (subject, related, index) =>
        index === 0
          ? related
          : this.say(index < items.length - 1 ? "word_comma" : "word_and", { subject, related }),
      "",
    );
  }
}

/** Of those with a whole unit lost. Of two as dear, the first by name. */
function dearestOf(types: readonly TypeLoss[], besides?: TypeLoss): TypeLoss | undefined {
  let best: TypeLoss | undefined;
  for (const loss of types) {
    if (loss === besides || !(loss[1] >= 1)) continue;
    if (!best || loss[2] > best[2] || (loss[2] === best[2] && loss[0] < best[0])) best = loss;
  }
  return best;
}

export function addTypeLoss(types: TypeLoss[], loss: TypeLoss): void {
  for (const known of types) {
    if (known[0] !== loss[0]) continue;
    known[1] += loss[1];
    known[2] += loss[2];
    return;
  }
  if (types.length < MOST_TYPES) types.push(loss.slice() as TypeLoss);
}

const MOST_TYPES = 32;
