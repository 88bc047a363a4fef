// The score of a match whose rules give none: the game's own, or else a weighted mean of a player's shares of whatever
// the match has told so far. Shares need no rate of exchange between soldiers and gold.
import type { TerritoryEvent } from "../../model/events.js";
import { NOBODY, type Players } from "../../model/players.js";
import { CityCounter, type SavedOwners } from "./city-counter.js";
import { GivenStatistics, type SavedStatistic, type Statistic } from "./given-statistics.js";
import { type ScoreContext, type Scorer, sum } from "./scorer.js";
import { ALIVE, RANKED, type Row } from "./sheet.js";

interface SavedMeasures {
  readonly given: readonly SavedStatistic[];
  readonly owners: SavedOwners;
  readonly claimants: readonly string[];
}

/** One thing that players can have more or less of. */
interface Measure {
  readonly name: string;
  readonly isBad: boolean;
  readonly weight: number;
  /** In the order of the seats that are compared. */
  readonly values: readonly number[];
}

interface Part {
  readonly name: string;
  /** What it shares out, of 100. */
  readonly points: number;
  readonly bySeat: ArrayLike<number | null>;
}

export function measuredScore({ context, layout, rows }: ScoreContext, savedState: unknown): Scorer {
  const saved = savedState as SavedMeasures | undefined;
  const { players } = context;
  const given = new GivenStatistics(saved?.given);
  const owners = new CityCounter(saved?.owners);
  const cities = new Map<number, number>();
  function countCity(player: string, more: number): void {
    const seat = players.seatOf(player);
    cities.set(seat, (cities.get(seat) ?? 0) + more);
  }
  for (const [, player] of saved?.owners ?? []) countCity(player, 1);
  // Modelled land would only repeat the cities and kills from which it is made.
  // These are the first two players that the game gave any.
  const claimants = new Set(saved?.claimants);
  const [land, killed, lost] = ["land", "killedValue", "lostValue"].map((name) => {
    const cell = layout.statistic(name);
    return (seat: number) => rows[seat]?.[cell];
  });
  /** The game's own score, unless few have given it, or it is 0 for all. */
  let own: Statistic | undefined;
  let parts: Part[] = [];
  let blank: Record<string, number> = {};

  function claim({ player, plots = [], indices = [] }: TerritoryEvent): void {
    if (player !== null && rows[players.seatOf(player)]?.[RANKED] && plots.length + indices.length > 0)
      claimants.add(player);
  }

  function measuresOf(seats: readonly number[], statistics: readonly Statistic[]): Measure[] {
    const found = new Map<string, Measure>();
    function add(
      label: string,
      valueOf?: (seat: number) => number | null | undefined,
      isBad = false,
      kept = 1,
    ) {
      const name = isBad && seats.length > 1 ? `low ${label}` : label;
      const values = seats.map((seat) => valueOf?.(seat) ?? 0);
      // The first city among 400 players is all the cities there are, and yet says little.
      const having = values.filter((value) => value !== 0).length;
      if (having > 0 && !found.has(name)) found.set(name, { name, isBad, weight: kept * having, values });
    }
    // Money that is spent as it comes says little of who is ahead, and its shares swing most.
    for (const { name, values, isBad, peak, gained } of statistics)
      add(name, (seat) => values[seat], isBad, peak / gained);
    if (claimants.size > 1) add("land", land);
    // Kills count only for want of anything better: whoever is overrun often kills the most.
    if (!found.has("land") && !statistics.some(({ moves, isBad }) => moves && !isBad))
      add("destroyed", killed);
    if (found.size === 0 && claimants.size > 0) add("land", land);
    if (found.size === 0) add("losses", lost, true);
    add("cities", (seat) => cities.get(seat));
    return [...found.values()];
  }

  function shareOut(seats: readonly number[], statistics: readonly Statistic[]): Part[] {
    own = given.own?.peak && statistics.includes(given.own) ? given.own : undefined;
    if (own) return [{ name: own.name, points: 100, bySeat: own.values }];
    const measures = measuresOf(seats, statistics);
    const whole = sum(measures.map(({ weight }) => weight));
    return measures.map((measure) => {
      const points = (100 * measure.weight) / whole;
      const bySeat = new Float64Array(rows.length);
      const pointsFor = pointsIn(measure, points);
      seats.forEach((seat, index) => (bySeat[seat] = pointsFor(measure.values[index] ?? 0)));
      return { name: measure.name, points, bySeat };
    });
  }

  return {
    needs: new Map(),
    drifts: false,
    shared: true,
    note(event) {
      if (event.type === "stats") {
        const seat = players.seatOf(event.player);
        if (rows[seat]?.[RANKED]) given.supply(seat, event.values);
      } else if (event.type === "city") owners.apply(event, countCity);
      else if (event.type === "territory" && claimants.size < 2) claim(event);
      else return false;
      return true;
    },
    prepare() {
      const seats = contendersOf(players, rows);
      parts = shareOut(seats, given.commonTo(seats));
      // For want of anything else, those who have given nothing have none.
      if (parts.length === 0) parts = shareOut(seats, given.all());
      blank = Object.fromEntries(parts.map(({ name }) => [name, 0]));
    },
    total(_, seat) {
      let total = 0;
      for (const { bySeat } of parts) total += bySeat[seat] ?? 0;
      return total;
    },
    explain(_, seat) {
      const named = { ...blank };
      for (const { name, bySeat } of parts) named[name] = bySeat[seat] ?? 0;
      return { parts: named };
    },
    basis: () =>
      own
        ? { type: "own", statistic: own.name }
        : { type: "shares", weights: Object.fromEntries(parts.map(({ name, points }) => [name, points])) },
    save: (): SavedMeasures => ({ given: given.save(), owners: owners.save(), claimants: [...claimants] }),
  };
}

/** What a value earns of a measure's points. */
function pointsIn({ values, isBad }: Measure, points: number): (value: number) => number {
  // Alone, a player would have the whole of everything from start to end.
  if (values.length === 1) return (value) => (isBad ? -value : value);
  const total = sum(values.map(Math.abs));
  if (isBad) return (value) => (points * (1 - Math.abs(value) / total)) / (values.length - 1);
  return (value) => (points * value) / total;
}

/** The seats that are in. Once no two sides are left, also the last to fall, so that the table shows how it ended. */
function contendersOf(players: Players, rows: readonly Row[]): number[] {
  const ranked = rows.map((_, seat) => seat).filter((seat) => rows[seat]?.[RANKED]);
  const alive = ranked.filter((seat) => rows[seat]?.[ALIVE]);
  const left = players.teamOf(alive[0] ?? NOBODY);
  if (alive.some((seat) => players.teamOf(seat) !== left)) return alive;
  const outAt = (seat: number) => players.at(seat).eliminatedAt ?? Infinity;
  const last = Math.max(...ranked.filter((seat) => players.teamOf(seat) !== left).map(outAt));
  return last === -Infinity ? alive : ranked.filter((seat) => outAt(seat) >= last);
}
