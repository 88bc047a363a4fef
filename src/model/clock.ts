import { type Calendar, formatYear, yearOfTurn } from "./calendar.js";
import type { Header } from "./header.js";

/** Keeps a whole second or turn, which a division by 22.4 can miss by a hair, from showing as the one before. */
const NUDGE = 1e-9;
const SECONDS_IN_A_DAY = 86_400;

/** How a match counts time, with the header's defaults filled in. */
export interface Clock {
  /** Whether `t` counts turns. Then `ticksPerTurn` is 1, and `ticksPerSecond` only paces playback. */
  readonly turns: boolean;
  readonly start: number;
  readonly ticksPerSecond: number;
  readonly ticksPerTurn: number;
  readonly calendar: Calendar | null;
}

/** A header has these fields, and so has the match of an analysis. */
interface ClockFields extends Pick<Header, "clock" | "start" | "ticksPerSecond" | "ticksPerTurn"> {
  readonly calendar?: Calendar | null;
}

export function clockOf(fields: ClockFields): Clock {
  const { clock, start = 0, ticksPerSecond = 1, ticksPerTurn = ticksPerSecond, calendar = null } = fields;
  const turns = clock === "turns";
  return { turns, start, ticksPerSecond, ticksPerTurn: turns ? 1 : ticksPerTurn, calendar };
}

/**
 * Whether `t` can only be a date, in a match that does not say when it starts. Seconds since 1970 passed 10⁹ in 2001.
 * A clock of microseconds gets there too, but within the day.
 */
export function isDateWithoutStart(t: number, { start, ticksPerSecond = 1 }: ClockFields): boolean {
  return start === undefined && t >= 1e9 && t > SECONDS_IN_A_DAY * ticksPerSecond;
}

/** A match whose first time is a date starts then. Any other header is returned as it is. */
export function withStart(header: Header, first: number | undefined): Header {
  return first !== undefined && isDateWithoutStart(first, header) ? { ...header, start: first } : header;
}

/** A second in whole ticks, or a turn. The analysis samples this often, and the lead and the odds are looked at as often. */
export function stepTicksOf({ turns, ticksPerSecond }: Clock): number {
  return turns ? 1 : Math.ceil(ticksPerSecond);
}

/** A tick as a formula's `time()` gives it: the turn, or the seconds since the start. */
export function timeAt(t: number, { turns, start, ticksPerSecond }: Clock): number {
  return turns ? Math.floor(t) : (t - start) / ticksPerSecond;
}

/** Equal for events that happen together: those of one tick or, where a fraction only orders them, of one turn. */
export function momentOf(t: number, { turns }: Clock): number {
  return turns ? Math.floor(t) : t;
}

/** The year of a tick, or `null` without a calendar. */
export function yearAt(t: number, { turns, start, ticksPerTurn, calendar }: Clock): number | null {
  return calendar && yearOfTurn(Math.floor(turns ? t : (t - start) / ticksPerTurn + NUDGE), calendar);
}

/** A tick as a player would say it: `12:05`, `1:02:05`, `turn 88` or, with a calendar, `turn 88 (675 BC)`. */
export function formatTime(t: number, clock: Clock): string {
  return withYear(formatUndatedTime(t, clock), yearAt(t, clock));
}

/** `12:05` or `turn 88`, for where the year has a place of its own. */
export function formatUndatedTime(t: number, clock: Clock): string {
  return clock.turns ? `turn ${Math.floor(t)}` : formatSeconds((t - clock.start) / clock.ticksPerSecond);
}

export function withYear(time: string, year: number | null): string {
  return year === null ? time : `${time} (${formatYear(year)})`;
}

/** `0:07`, `12:05` or `1:02:05`, rounded down as a game's clock does. */
export function formatSeconds(seconds: number): string {
  const whole = Math.floor(Math.max(0, seconds) + NUDGE);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (n: number) => String(n).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
