import * as z from "zod/mini";
import { type Calendar, formatYear, yearOfTurn } from "../../../model/calendar.js";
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

const choicesShape = {
  edition: editionSchema,
  speed: speedSchema,
  kind: z._default(z.enum(CIV4_CALENDARS), "default"),
  startYear: z._default(numberIn({ whole: true, min: -1e9 }), -4000),
};
const choicesSchema = z.strictObject(choicesShape);
const dateSchema = z.strictObject({ turn: numberIn({ whole: true }), ...choicesShape });

/** The game's calendar in the form that a header carries. */
export function headerCalendarOf(choices: Civ4Calendar): Calendar {
  const { edition, speed, kind, startYear } = parseOrRefuse(choicesSchema, choices, "The calendar");
  const steps: readonly Step[] =
    kind === "default" ? EDITIONS[edition].steps[speed] : [[1, MONTHS_PER_TURN[kind]]];
  return { startYear, steps: steps.map(([turns, months]) => ({ turns, months })) };
}

/** The year of a turn, counted from turn 0. Years BC are negative. */
export function civ4Year(turn: number, calendar: Civ4Calendar = {}): number {
  const { turn: checked, ...choices } = parseOrRefuse(dateSchema, { ...calendar, turn }, "The date");
  return yearOfTurn(checked, headerCalendarOf(choices));
}

/** `3960 BC` or `1936 AD`. The game shows year 0 as 1 AD. */
export function formatCiv4Year(year: number): string {
  return formatYear(year);
}
