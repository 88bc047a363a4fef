/** Names that differ only in their spaces read alike. */
export function readingOf(name: string): string {
  return name.trim().replace(/\s+/g, " ");
}

/** The names, with those that would read alike numbered in their order: `Computer #1`, `Computer #2`. */
export function numberNamesakes(names: readonly string[]): string[] {
  const readings = names.map(readingOf);
  const bearers = new Map<string, number>();
  for (const reading of readings) bearers.set(reading, (bearers.get(reading) ?? 0) + 1);
  const numbers = new Map<string, number>();
  return readings.map((reading, index) => {
    if (bearers.get(reading) === 1) return names[index] ?? reading;
    let number = (numbers.get(reading) ?? 0) + 1;
    while (bearers.has(`${reading} #${number}`)) number++;
    numbers.set(reading, number);
    return `${reading} #${number}`;
  });
}
