// The game's counters as a `stats` event, with the three parts of the score on its summary screen.

/** A player's counters at one time, under the game's names. Others are passed over. */
export interface Counters {
  readonly resourcesGathered: Readonly<Record<string, number>>;
  readonly resourcesCount?: Readonly<Record<string, number>>;
  readonly tradeIncome: number;
  readonly enemyUnitsKilledValue: number;
  readonly enemyBuildingsDestroyedValue: number;
  readonly unitsCapturedValue: number;
  readonly buildingsCapturedValue: number;
  readonly unitsLostValue: number;
  readonly buildingsLostValue: number;
  readonly percentMapExplored: number;
  /** What its team has explored, all together. */
  readonly teamPercentMapExplored?: number | undefined;
  readonly percentMapControlled: number;
  readonly populationCount?: number;
}

export function statisticsOf(counters: Counters): Record<string, number> {
  const { resourcesCount, populationCount, tradeIncome, teamPercentMapExplored } = counters;
  const gathered = totalOf(counters.resourcesGathered);
  const destroyed = counters.enemyUnitsKilledValue + counters.enemyBuildingsDestroyedValue;
  const captured = counters.unitsCapturedValue + counters.buildingsCapturedValue;
  return {
    economy: Math.round((gathered + tradeIncome) / 10),
    military: Math.round((destroyed + captured) / 10),
    exploration: 10 * counters.percentMapExplored,
    ...(teamPercentMapExplored !== undefined && { teamExploration: 10 * teamPercentMapExplored }),
    gathered,
    tradeIncome,
    destroyed,
    captured,
    lost: counters.unitsLostValue + counters.buildingsLostValue,
    mapControl: counters.percentMapControlled,
    ...(populationCount !== undefined && { population: populationCount }),
    ...(resourcesCount && { stock: totalOf(resourcesCount) }),
  };
}

/** Vegetarian food is counted again as food. */
function totalOf(resources: Readonly<Record<string, number>>): number {
  return Object.entries(resources).reduce(
    (sum, [resource, amount]) => (resource === "vegetarianFood" ? sum : sum + amount),
    0,
  );
}
