// How good some forecasts were.
import { sum } from "../systems/standings/scorer.js";
import { groupBy } from "../model/group-by.js";
import { mean } from "./numbers.js";

/** The chances of the sides at one position. Side 0 won. */
export interface Forecast {
  /** The match's number. */
  readonly match: number;
  readonly percent: number;
  readonly lineup: string;
  readonly chances: readonly number[];
}

export interface Grades {
  /** Half the sum over the sides of the squared error: 0 is perfect, and a coin has 0.25 in a duel. */
  readonly brier: number;
  /** How often the favourite won: over all positions, and by how much of the match had been played. */
  readonly right: number;
  readonly rightAt: Readonly<Record<number, number>>;
  /** How far a stated chance is, in the mean, from how often it came true. */
  readonly calibrationError: number;
  readonly calibration: readonly Band[];
}

/** The sides whose chance was in one tenth of the range. */
export interface Band {
  readonly fromPercent: number;
  readonly count: number;
  readonly stated: number;
  readonly won: number;
}

export function gradesOf(forecasts: readonly Forecast[]): Grades {
  const sides = forecasts.flatMap(({ chances }) => chances.map((chance, side) => ({ chance, side })));
  const calibration = [...groupBy(sides, ({ chance }) => Math.min(9, Math.floor(10 * chance)))]
    .sort(([a], [b]) => a - b)
    .map(([tenth, band]) => ({
      fromPercent: 10 * tenth,
      count: band.length,
      stated: mean(band.map(({ chance }) => chance)),
      won: mean(band.map(({ side }) => Number(side === 0))),
    }));
  const byPercent = [...groupBy(forecasts, ({ percent }) => percent)];
  return {
    brier: mean(forecasts.map(brierOf)),
    right: mean(forecasts.map(rightnessOf)),
    rightAt: Object.fromEntries(byPercent.map(([percent, own]) => [percent, mean(own.map(rightnessOf))])),
    // Whatever one side is given too much, others are given too little, so each error shows twice.
    calibrationError:
      sum(calibration.map(({ count, stated, won }) => count * Math.abs(stated - won))) /
      (2 * forecasts.length),
    calibration,
  };
}

export function asCoin(forecast: Forecast): Forecast {
  return { ...forecast, chances: forecast.chances.map((_, _side, { length }) => 1 / length) };
}

/** By twice the standard error. The positions of one match share its result, so a match counts as one trial. */
export function beatsCoin(forecasts: readonly Forecast[]): boolean {
  const gains = [...groupBy(forecasts, ({ match }) => match).values()].map((own) =>
    mean(own.map((forecast) => brierOf(asCoin(forecast)) - brierOf(forecast))),
  );
  const gain = mean(gains);
  return gain > 2 * Math.sqrt(mean(gains.map((own) => (own - gain) ** 2)) / (gains.length - 1));
}

export function brierOf({ chances }: Pick<Forecast, "chances">): number {
  return sum(chances.map((chance, side) => (chance - Number(side === 0)) ** 2)) / 2;
}

/** Favourites that tie share the credit. */
export function rightnessOf({ chances }: Pick<Forecast, "chances">): number {
  const [own = 0] = chances;
  return chances.some((chance) => chance > own) ? 0 : 1 / chances.filter((chance) => chance === own).length;
}
