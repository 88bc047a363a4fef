// Kills and pillage that a modder has placed between two cities, played from the start.
import type { Point } from "../model/geometry.js";
import type { Outcome } from "../model/outcomes.js";
import type { InfluenceRules } from "../systems/influence/settings.js";
import { type Act, BorderStage } from "./border-stage.js";
import { otherThan, type Side, SIDES } from "./sides.js";
import type { Raid } from "./try-influence.js";

export const BORDER_MAP = { width: 10, height: 7 };
const CITIES: Readonly<Record<Side, Point>> = { attacker: [2, 3], defender: [7, 3] };

export interface StagedAct {
  readonly side: Side;
  /** On an enemy's city, any kill is of its last defender. */
  readonly act: Exclude<Act, "lastInCity">;
  readonly at: Point;
}

export interface StagedPlot {
  readonly at: Point;
  readonly owner: Side | null;
  readonly firstOwner: Side | null;
  readonly isCity: boolean;
  readonly culture: Readonly<Record<Side, number>>;
  /** Of the owner's culture, by the last act. */
  readonly change: number;
}

export interface StagedBorder {
  /** Row by row. */
  readonly plots: readonly StagedPlot[];
  /** Of the last act. */
  readonly outcomes: readonly Outcome[];
}

/** Each side starts with a city, and with the raid's culture on every plot of its half. */
export function playBorder(rules: InfluenceRules, raid: Raid, staged: readonly StagedAct[]): StagedBorder {
  const stage = new BorderStage(rules, BORDER_MAP.width, BORDER_MAP.height);
  const { match } = stage;
  const ownerAt = (at: Point) => match.ownerAt(at) as Side | null;
  const culturesAt = (at: Point) => ({
    attacker: match.cultureAt(at, "attacker"),
    defender: match.cultureAt(at, "defender"),
  });
  const isCity = (at: Point) => SIDES.some((side) => CITIES[side].join() === at.join());
  for (const at of stage.plots)
    stage.give(at[0] < BORDER_MAP.width / 2 ? "attacker" : "defender", at, raid.culture);
  for (const side of SIDES) stage.found(side, CITIES[side], raid.population);
  const firstOwners = stage.plots.map(ownerAt);

  function play({ side, act, at }: StagedAct): Outcome[] {
    const isEnemys = ownerAt(at) === otherThan(side);
    if (act === "pillage") return isEnemys ? stage.act(side, act, at, raid) : [];
    const outcomes = stage.act(side, isEnemys && isCity(at) ? "lastInCity" : act, at, raid);
    // As a game would, the killer walks in.
    return outcomes.at(-1)?.type === "city-falls"
      ? [...outcomes, ...stage.found(side, at, raid.population)]
      : outcomes;
  }
  staged.slice(0, -1).forEach(play);
  const before = stage.plots.map(culturesAt);
  const outcomes = staged.slice(-1).flatMap(play);
  const plots = stage.plots.map((at, index) => {
    const [owner, culture] = [ownerAt(at), culturesAt(at)];
    const change = owner ? culture[owner] - (before[index]?.[owner] ?? 0) : 0;
    return { at, owner, firstOwner: firstOwners[index] ?? null, isCity: isCity(at), culture, change };
  });
  return { plots, outcomes };
}
