import * as z from "zod/mini";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { numberIn } from "../../../model/settings.js";
import {
  type Civ4Edition,
  type Civ4Speed,
  EDITIONS,
  editionSchema,
  type Step,
  speedSchema,
} from "./editions.js";

/** In the game's order. Scenarios use the ones after `default`, whose turns are all of one length. */
export const CIV4_CALENDARS = [
  "default",
  "bi-yearly",
  "years",
  "turns",
  "seasons",
  "months",
  "weeks",
] as const;

const MONTHS_PER_TURN = { "bi-yearly": 24, years: 12, turns: 12, seasons: 3, months: 1, weeks: 0.25 };

/** Left out, these are Beyond the Sword at Normal speed from 4000 BC. */
export interface Civ4Calendar {
  readonly edition?: Civ4Edition | undefined;
  readonly speed?: Civ4Speed | undefined;
  readonly kind?: (typeof CIV4_CALENDARS)[number] | undefined;
  readonly startYear?: number | undefined;
}

const dateSchema = z.strictObject({
  turn: numberIn({ whole: true }),
  edition: editionSchema,
  speed: speedSchema,
  kind: z._default(z.enum(CIV4_CALENDARS), "default"),
  startYear: z._default(numberIn({ whole: true, min: -1e9 }), -4000),
});

/** The year of a turn, counted from turn 0. Years BC are negative. */
export function civ4Year(turn: number, calendar: Civ4Calendar = {}): number {
  const { edition, speed, kind, startYear } = parseOrRefuse(dateSchema, { ...calendar, turn }, "The date");
  const months =
    kind === "default"
      ? monthsUntil(turn, EDITIONS[edition].steps[speed])
      : Math.trunc(turn * MONTHS_PER_TURN[kind]);
  return Math.trunc((12 * startYear + months) / 12) + 0;
}

function monthsUntil(turn: number, steps: readonly Step[]): number {
  let months = 0;
  let left = turn;
  for (const [index, [turns, monthsPerTurn]] of steps.entries()) {
    // The last step goes on for ever.
    const taken = index === steps.length - 1 ? left : Math.min(left, turns);
    months += taken * monthsPerTurn;
    left -= taken;
  }
  return months;
}

/** `3960 BC` or `1936 AD`. The game shows year 0 as 1 AD. */
export function formatCiv4Year(year: number): string {
  return year < 0 ? `${-year} BC` : `${Math.max(1, year)} AD`;
}
