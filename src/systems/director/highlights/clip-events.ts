// The news that is worth a clip, and how much. What mattered shows only later, so it is weighed when the reel is picked.
import type { BorderOutcome, Outcome } from "../../../model/outcomes.js";
import type { NewsClaim } from "../../../narration/claims.js";
import type { MatchContext, OtherEvent } from "../../../pipeline/system.js";
import { NewsReader, type NewsSources } from "../news.js";
import type { ClipTopic } from "./clip-claims.js";

export interface ClipEvent extends ClipTopic {
  readonly claim: NewsClaim;
  /** The foremost seat of each side. */
  readonly sides: readonly number[];
  /** 1 is the fall of a city. */
  readonly weight: number;
  /** How many times its player has made this news before. */
  readonly repeats: number;
}

/** Any other entry weighs its strength over that of a captured city. At 0 it is for the camera only. */
const WEIGHTS = new Map(
  Object.entries({
    eliminated: 3,
    new_vassal: 2,
    now_peace: 0.3,
    now_allied: 0.3,
    lead_change: 0.3,
    new_city: 0.1,
    new_kingdom: 0,
    odds_swing: 0,
    battle_won: 0,
    field_won: 0,
    militia: 0,
    city_falls: 0,
  }),
);
const STRENGTH_OF_A_FALL = 80;
/** What the winner did is how the match was won. */
const WINNERS_FACTOR = 1.25;
/** Beyond these, a unit's player stands in for it in a caption. */
const MOST_CHARACTERS = 10_000;

export class ClipEvents {
  private readonly context: MatchContext;
  private readonly entries: NewsSources["entries"];
  private readonly reader: NewsReader;
  /** The names of units and cities, by id. */
  private readonly names = new Map<string, string>();
  /** The ids of the named units that have a notability. */
  private readonly notables = new Set<string>();
  /** Each player's first city, by seat. It counts as a capital until the game names one. */
  private firstCities: string[] | undefined = [];
  private readonly counts = new Map<string, number>();
  /** By seat: the plots that it holds, the most that it held, and the value that it lost and destroyed. */
  private readonly land: number[] = [];
  private readonly mostLand: number[] = [];
  private readonly fought = new Float64Array(1024);
  private latest: ClipEvent[] = [];

  constructor(sources: NewsSources) {
    this.context = sources.context;
    this.entries = sources.entries;
    this.reader = new NewsReader(sources, (id) => this.names.get(id));
  }

  nameOfNotable(unit: string | undefined): string | undefined {
    return unit !== undefined && this.notables.has(unit) ? this.names.get(unit) : undefined;
  }

  noteFighting(seat: number, value: number): void {
    if (seat >= 0) (this.fought[seat] as number) += value;
  }

  noteBorder({ from, to, plots }: BorderOutcome): void {
    const { land, mostLand } = this;
    const { players } = this.context;
    if (from !== null) land[players.seatOf(from)] = (land[players.seatOf(from)] ?? 0) - plots.length;
    if (to === null) return;
    const seat = players.seatOf(to);
    mostLand[seat] = Math.max(mostLand[seat] ?? 0, (land[seat] = (land[seat] ?? 0) + plots.length));
  }

  read(item: OtherEvent | Outcome): ClipEvent | undefined {
    const { context, names } = this;
    if (item.type === "city" && item.capital === true) this.firstCities = undefined;
    if (item.type === "city" && this.firstCities)
      this.firstCities[context.players.seatOf(item.player)] ??= item.city;
    if (
      (item.type === "unit" || item.type === "city") &&
      item.name !== undefined &&
      names.size < MOST_CHARACTERS
    )
      names.set(item.type === "unit" ? item.unit : item.city, item.name);
    if (item.type === "unit" && item.notability && names.has(item.unit)) this.notables.add(item.unit);
    const news = item.type === "unit" || item.type === "battle-ended" ? undefined : this.reader.read(item);
    // What stands at the first tick is the match's set-up.
    if (!news || news.t <= context.clock.start) return undefined;
    const { claim } = news;
    const entry = this.entries.get(claim.entry);
    const weight = WEIGHTS.get(claim.entry) ?? (entry?.strength ?? 0) / STRENGTH_OF_A_FALL;
    if (weight === 0 || entry?.class === "fill") return undefined;
    const at = "at" in item && item.at ? ([item.at[0], item.at[1]] as const) : null;
    const sides = [...claim.players.slice(0, 1), ...claim.against.slice(0, 1)].map((id) =>
      context.players.seatOf(id),
    );
    // A game may tell of one thing twice: as an event, and as a moment.
    this.latest = this.latest.filter((other) => other.claim.t === claim.t);
    const twin = this.latest
      .filter((other) => other.claim.entry === claim.entry && String(other.at) === String(at))
      .at(-1);
    if (at && twin && (claim.entry !== "city_captured" || twin.sides[0] === sides[0])) return undefined;

    const key = `${(claim.type === "moment" && claim.name) || claim.entry} ${sides[0]}`;
    const repeats = this.counts.get(key) ?? 0;
    this.counts.set(key, repeats + 1);
    const isCapital =
      claim.type === "city" &&
      entry?.arc === "siege" &&
      !isVague(claim) &&
      (claim.capitalOf !== undefined || this.firstCities?.[sides.at(-1) ?? 0] === claim.city);
    const event = {
      claim,
      at,
      sides,
      weight: isCapital ? 1.5 * weight : weight,
      repeats: isCapital ? 0 : repeats,
    };
    this.latest.push(event);
    return event;
  }

  /** What each event turned out to weigh. They are in order of time. */
  weigh(events: readonly ClipEvent[]): Map<ClipEvent, number> {
    const { players } = this.context;
    const sizes = players.seats.map(
      (_, seat) => (this.mostLand.length > 0 ? this.mostLand[seat] : this.fought[seat]) ?? 0,
    );
    const greatest = Math.max(...sizes);
    const statureOf = (seat: number) =>
      greatest > 0 && players.count > 2 ? Math.min(1, (2 * (sizes[seat] ?? 0)) / greatest) : 1;
    const lastLead = events.filter(({ claim }) => claim.type === "lead").at(-1);
    const hasWon = (seat = -1) => players.seats[seat]?.result === "win";
    const captures = events.filter(({ claim }) => claim.entry === "city_captured");
    return new Map(
      events.map((event) => {
        const { claim, sides, weight, repeats } = event;
        // The fall of a small player matters little, whoever brings it about.
        const stature = sides.length > 0 ? Math.min(...sides.map(statureOf)) : 1;
        const isWar = claim.type === "treaty" && claim.relation === "war" && weight > 0.5;
        const spoils = isWar
          ? captures.filter(
              (one) => one.claim.t >= claim.t && sides.every((seat) => one.sides.includes(seat)),
            ).length
          : 2;
        // Each capture moves the map, where one more wonder is the same news again.
        const freshness = 1 / (1 + repeats / (claim.entry === "city_captured" ? 12 : 3));
        const factor = event === lastLead ? 3 : Math.min(1.5, 0.5 + spoils / 4) * freshness;
        return [event, weight * stature * factor * (hasWon(sides[0]) ? WINNERS_FACTOR : 1)];
      }),
    );
  }
}

/** Whether it is of a city that has no name, so that a fight says more. */
export function isVague(claim: NewsClaim): boolean {
  return (
    claim.type === "city" && claim.capitalOf === undefined && (claim.place?.type ?? "region") === "region"
  );
}
