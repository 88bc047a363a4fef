// The part of an analysis that belongs to no system: what the events themselves say.
import type { Calendar } from "../model/calendar.js";
import { type CityLoss, lossIn, ownerAfter } from "../model/city-owners.js";
import { copyOf } from "../model/copy.js";
import type { CityEvent, MomentEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { GameMap, Role } from "../model/header.js";
import type { Result } from "../model/results.js";
import { type OwnWords, ownWordsOf } from "../narration/narrator.js";
import type { HistoryRecorder, MatchContext, OtherEvent } from "../pipeline/system.js";
import type { DirectorRules } from "../systems/director/settings.js";

export interface PlayerSummary {
  readonly id: string;
  readonly name: string;
  /** `null` for a team of one. */
  readonly team: string | null;
  readonly result: Result;
  readonly role: Role;
  readonly faction: string | null;
  readonly color: string | null;
  readonly account: string | null;
  /** Only of a player who is out, and only where the game said. */
  readonly resigned?: boolean;
  readonly eliminatedBy?: string;
}

export interface MatchSummary {
  readonly game: string | null;
  readonly title: string | null;
  readonly playedAt: string | null;
  readonly clock: "ticks" | "turns";
  readonly ticksPerSecond: number;
  readonly ticksPerTurn: number;
  readonly start: number;
  readonly end: number;
  readonly calendar: Calendar | null;
  /** How it was won, if the game said. */
  readonly victory: string | null;
  readonly map: GameMap | null;
  readonly players: readonly PlayerSummary[];
  /** Without this, a city's name is only its type, such as "Hatchery". */
  readonly namedCities: boolean;
  /** The entries of the catalogue whose words differ from the default ones, by id. */
  readonly words: OwnWords;
}

export interface CityHistory {
  readonly id: string;
  readonly name: string | null;
  /** Its last known place. */
  readonly at: Point;
  /** `[t, player]` for its founding and each change of owner, and `[t, null]` for its end. */
  readonly owners: readonly (readonly [number, string | null])[];
  /** Each time that it was captured, ceded, razed or abandoned. */
  readonly losses: readonly CityLoss[];
}

export interface MatchHistory {
  readonly match: MatchSummary;
  readonly cities: readonly CityHistory[];
  readonly moments: readonly Pick<
    MomentEvent,
    "t" | "moment" | "at" | "player" | "against" | "subjects" | "detail"
  >[];
}

export class MatchRecorder implements HistoryRecorder<MatchHistory> {
  private readonly context: MatchContext;
  private readonly cities = new Map<string, CityHistory>();
  private readonly moments: MatchHistory["moments"][number][] = [];
  private readonly words: OwnWords;
  private readonly namedCities: boolean;
  private victory: string | null = null;

  constructor(context: MatchContext, { catalogue, namedCities }: DirectorRules) {
    this.namedCities = namedCities;
    this.words = ownWordsOf(catalogue);
    this.context = context;
  }

  event(event: OtherEvent): void {
    if (event.type === "city") this.noteCity(event);
    else if (event.type === "end") this.victory = event.victory ?? null;
    else if (event.type === "moment") {
      const { t, moment, at, player, against, subjects, detail } = event;
      const fields = Object.entries({
        at: at && copyOf(at),
        player,
        against,
        subjects: subjects && [...subjects],
        detail,
      });
      this.moments.push({
        t,
        moment,
        ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)),
      });
    }
  }

  history(end: number): MatchHistory {
    return { match: this.summary(end), cities: [...this.cities.values()], moments: [...this.moments] };
  }

  private noteCity(event: CityEvent): void {
    const { t, city: id, at, name } = event;
    const known = this.cities.get(id);
    const owners = known?.owners ?? [];
    const owner = ownerAfter(event);
    const loss = lossIn(event, owners.at(-1)?.[1]);
    this.cities.set(id, {
      id,
      name: name ?? known?.name ?? null,
      at: copyOf(at),
      owners: owners.at(-1)?.[1] === owner ? owners : [...owners, [t, owner]],
      losses: [...(known?.losses ?? []), ...(loss ? [loss] : [])],
    });
  }

  private summary(end: number): MatchSummary {
    const { header, clock, players } = this.context;
    return {
      game: header.game ?? null,
      title: header.title ?? null,
      playedAt: header.playedAt ?? null,
      clock: clock.turns ? "turns" : "ticks",
      ticksPerSecond: clock.ticksPerSecond,
      ticksPerTurn: clock.ticksPerTurn,
      start: clock.start,
      end,
      calendar: clock.calendar,
      victory: this.victory,
      map: header.map ?? null,
      players: players.seats.map((seat) => {
        const { id, name, team = null, result, role, faction = null, color = null, account = null } = seat;
        const { resigned, eliminatedBy } = seat;
        const manner = resigned ? { resigned } : eliminatedBy !== undefined && { eliminatedBy };
        return { id, name, team, result, role, faction, color, account, ...manner };
      }),
      namedCities: this.namedCities,
      words: this.words,
    };
  }
}
