// The Civilization IV score as a standings model for any match.
import { type GameMap, isWater } from "../../../model/header.js";
import { NOBODY } from "../../../model/players.js";
import type { SystemContext } from "../../../pipeline/system.js";
import {
  type ScoreContext,
  type ScoreModelKind,
  type Scorer,
  sum,
} from "../../../systems/standings/scorer.js";
import { MISSING } from "../../../systems/standings/sheet.js";
import { eachComponent, type Scoring, scoreboardPoints, totalOf, winPoints, withVassals } from "./formula.js";
import type { Civ4Rules } from "./settings.js";
import { civ4RulesShape } from "./settings.generated.js";

/** Every statistic that it reads. A change to any, of a player or of a vassal, may change a score. */
const STATISTICS = ["population", "landHeld", "tech", "wonders", "recordedScore"];
const LAND_WITHOUT_A_MAP = 1000;

export const civ4Model: ScoreModelKind<"civ4", Civ4Rules> = {
  name: "civ4",
  shape: civ4RulesShape,
  create: createScorer,
};

function createScorer({ context, layout, rows }: ScoreContext, rules: Civ4Rules): Scorer {
  for (const name of STATISTICS) layout.statistic(name);

  function stat(seat: number, name: string): number | undefined {
    const cell = layout.statistic(name);
    return rows[seat]?.[cell + 1] === MISSING ? undefined : rows[seat]?.[cell];
  }

  return {
    needs: new Map(["population", "tech", "wonders"].map((name) => [name, { path: "standings.model" }])),
    excused: (seat) => stat(seat, "recordedScore") !== undefined,
    ...(rules.gapsInRecord && {
      knows: (seat) => (stat(seat, "recordedScore") ?? stat(seat, "population")) !== undefined,
    }),
    drifts: false,
    // A vassal's people and land count for its master.
    shared: true,
    total: (_, seat, t) => sum(Object.values(civ4Score(rules, context, seat, t, stat).parts)),
    explain: (_, seat, t) => civ4Score(rules, context, seat, t, stat),
  };
}

/** `stat` gives `undefined` for a statistic that was never stated. A recorded total cannot tell `winNow`. */
function civ4Score(
  rules: Civ4Rules,
  context: SystemContext,
  seat: number,
  t: number,
  stat: (seat: number, name: string) => number | undefined,
): ReturnType<Scorer["explain"]> {
  const { players, clock } = context;
  const { eliminatedAt, master } = players.at(seat);
  const recorded = stat(seat, "recordedScore");
  // `landHeld` is no sign of components, since the engine keeps it from the borders.
  if (
    recorded !== undefined &&
    (stat(seat, "population") ?? stat(seat, "tech") ?? stat(seat, "wonders")) === undefined
  ) {
    return { parts: { recorded: eliminatedAt === null ? recorded : 0 }, winNow: undefined };
  }
  if (eliminatedAt !== null) return { parts: eachComponent(() => 0), winNow: 0 };

  const team = players.teamOf(seat);
  const vassals: number[] = [];
  let teamSize = 0;
  players.seats.forEach((other, index) => {
    if (players.teamOf(index) === team) teamSize++;
    else if (other.master !== NOBODY && other.eliminatedAt === null && players.teamOf(other.master) === team)
      vassals.push(index);
  });
  const raw = eachComponent((component) => {
    const own = (of: number) => Math.floor(stat(of, component === "land" ? "landHeld" : component) ?? 0);
    return component === "population" || component === "land"
      ? withVassals(own(seat), master !== NOBODY, vassals.map(own), teamSize)
      : own(seat);
  });

  const land = rules.max.land ?? landPlots(context);
  const scoring: Scoring = {
    ...rules,
    max: { ...rules.max, land, population: rules.max.population ?? land },
  };
  const turn = Math.max(0, Math.floor(clock.turns ? t : (t - clock.start) / clock.ticksPerTurn));
  return {
    parts: eachComponent((component) => scoreboardPoints(scoring, component, raw[component])),
    winNow: totalOf(eachComponent((component) => winPoints(scoring, component, raw[component], turn))),
  };
}

function landPlots({ header: { map }, plotSize }: SystemContext): number {
  if (!map) return LAND_WITHOUT_A_MAP;
  const plots = Math.ceil(map.width / plotSize) * Math.ceil(map.height / plotSize);
  return Math.max(1, Math.round(plots * landShare(map)));
}

/** Kept by map, so that scoring takes no longer on a large one. */
const landShares = new WeakMap<GameMap, number>();

function landShare(map: GameMap): number {
  let share = landShares.get(map);
  if (share === undefined) {
    const { legend = {}, rows = [] } = map.terrain ?? {};
    const symbols = rows.join("");
    let water = 0;
    for (const symbol of symbols) if (isWater(legend[symbol])) water++;
    share = 1 - water / Math.max(1, symbols.length);
    landShares.set(map, share);
  }
  return share;
}
