// The statistics that `stats` events give, under whatever names, for a score that knows none of them beforehand.
import { doubtOfScore, isBetterLower, isLabel, MOST_STATISTICS } from "./statistic-names.js";

export interface SavedStatistic {
  readonly name: string;
  /** By seat, with `null` for one who has not given it. */
  readonly values: (number | null)[];
  /** Of all players' sizes together: now, at most, and the sum of every rise. */
  total: number;
  peak: number;
  gained: number;
  /** Whether any player's value has ever changed. */
  moves: boolean;
}

export interface Statistic extends SavedStatistic {
  readonly doubt: number;
  readonly isBad: boolean;
}

const MOST_REFUSED = 1000;

export class GivenStatistics {
  /** The one whose name most surely means the game's own score. */
  own: Statistic | undefined;
  private readonly byName = new Map<string, Statistic>();
  /** So that a name is judged only once. */
  private readonly refused = new Set<string>();

  constructor(saved: readonly SavedStatistic[] = []) {
    for (const statistic of saved) this.admit(statistic);
  }

  supply(seat: number, values: Readonly<Record<string, number>>): void {
    for (const name of Object.keys(values)) {
      if (this.refused.has(name)) continue;
      const statistic =
        this.byName.get(name) ?? this.admit({ name, values: [], total: 0, peak: 0, gained: 0, moves: false });
      if (!statistic) continue;
      const value = values[name] ?? 0;
      const rise = Math.abs(value) - Math.abs(statistic.values[seat] ?? 0);
      statistic.moves ||= value !== (statistic.values[seat] ?? value);
      while (statistic.values.length < seat) statistic.values.push(null);
      // Adding 0 turns -0 into 0, as JSON would.
      statistic.values[seat] = value + 0;
      statistic.total += rise;
      statistic.gained += Math.max(0, rise);
      statistic.peak = Math.max(statistic.peak, statistic.total);
    }
  }

  /**
   * Those that most of these seats give. What only one faction has, or only the host knows, compares nobody. But whoever
   * has not scored may have sent no score, and whoever has just joined nothing at all.
   */
  commonTo(seats: readonly number[]): Statistic[] {
    const all = this.all();
    const gives = ({ values }: Statistic, seat: number) => typeof values[seat] === "number";
    const heard = seats.filter((seat) => all.some((statistic) => gives(statistic, seat)));
    const half = (heard.length > 1 ? heard : seats).length / 2;
    return all.filter((statistic) => {
      const givers = heard.filter((seat) => gives(statistic, seat)).length;
      return statistic === this.own ? givers >= half : givers > half;
    });
  }

  all(): Statistic[] {
    return [...this.byName.values()];
  }

  save(): SavedStatistic[] {
    return this.all().map(({ doubt, isBad, ...saved }) => saved);
  }

  private admit(saved: SavedStatistic): Statistic | undefined {
    const { name } = saved;
    const statistic = {
      ...saved,
      doubt: name === "score" ? -1 : doubtOfScore(name),
      isBad: isBetterLower(name),
    };
    if (statistic.doubt < (this.own?.doubt ?? Infinity)) this.own = statistic;
    else if (this.byName.size >= MOST_STATISTICS || isLabel(name)) {
      if (this.refused.size < MOST_REFUSED) this.refused.add(name);
      return undefined;
    }
    this.byName.set(name, statistic);
    return statistic;
  }
}
