/** Supply is stored in 4096ths. */
const SUPPLY_SCALE = 4096;

/** A sample's numbers, by tag, under the names that formulas use. Each value is minerals plus gas. */
export function statsOf(numbers: readonly number[]): Record<string, number> {
  const at = (tag: number) => numbers[tag] ?? 0;
  /** The game keeps army, economy and technology apart, first for minerals and then for gas. */
  const total = (first: number) =>
    at(first) + at(first + 1) + at(first + 2) + at(first + 3) + at(first + 4) + at(first + 5);
  return {
    supply: at(29) / SUPPLY_SCALE,
    supplyProvided: at(30) / SUPPLY_SCALE,
    workers: at(4),
    minerals: at(0),
    gas: at(1),
    mineralsPerMinute: at(2),
    gasPerMinute: at(3),
    armyValue: at(11) + at(14),
    economyValue: at(12) + at(15),
    technologyValue: at(13) + at(16),
    productionValue: total(5),
    killedValue: total(23),
    lostValue: total(17),
  };
}
