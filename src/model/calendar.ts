/** So many turns, each of so many months. */
export interface CalendarStep {
  readonly turns: number;
  /** It may be a fraction: four turns to a month is 0.25. */
  readonly months: number;
}

/** How a game's turns pass through the years. */
export interface Calendar {
  /** The year of turn 0. Years BC are negative. */
  readonly startYear: number;
  /** The last step goes on for ever, whatever its `turns`. */
  readonly steps: readonly CalendarStep[];
}

/** The year of a whole turn. It rounds towards zero, as Civilization IV does, so a year BC ends early. */
export function yearOfTurn(turn: number, { startYear, steps }: Calendar): number {
  let months = 0;
  let left = turn;
  for (const [index, step] of steps.entries()) {
    const taken = index === steps.length - 1 ? left : Math.min(left, step.turns);
    months += taken * step.months;
    left -= taken;
  }
  // Adding 0 turns -0 into 0.
  return Math.trunc((12 * startYear + Math.trunc(months)) / 12) + 0;
}

/** `3960 BC` or `1936 AD`. There was no year 0, so it shows as 1 AD. */
export function formatYear(year: number): string {
  return year < 0 ? `${-year} BC` : `${Math.max(1, year)} AD`;
}
