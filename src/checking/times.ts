// What adapters get wrong about the clock.
import { counted, formatNumber } from "../export/text.js";
import { formatSeconds } from "../model/clock.js";
import { type Check, ENOUGH, type Survey } from "./survey.js";

/** Few matches are played for longer at one sitting. */
const LONG_SECONDS = 6 * 3600;
const SHORT_SECONDS = 5;
const MOST_TURNS = 100_000;
/** Since 1970, seconds passed the first in 2001, and milliseconds the second in 1973. */
const [DATE_IN_SECONDS, DATE_IN_MILLISECONDS] = [1e9, 1e11];
/** A frame at 60 a second, in milliseconds. */
const FRAME = 16;

const lastOf = ({ events, clock }: Survey) => events.at(-1)?.t ?? clock.start;

/** From one time to the next, least first. */
function gapsOf({ events }: Survey): number[] {
  const gaps = events.map(({ t }, index) => t - (events[index - 1]?.t ?? t));
  return gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
}

const stoppedClock: Check = (survey) => {
  const { fallen, clock } = survey;
  const t = fallen[0]?.t;
  return (
    !clock.turns &&
    fallen.length >= ENOUGH &&
    survey.events.every((event) => event.t === t) && {
      code: "stopped-clock",
      events: survey.events,
      message: `All ${counted(survey.events.length, "event")} happen at t = ${String(t)}.`,
      remedy: "Give each event the tick at which it happened.",
    }
  );
};

const wrongRate: Check = (survey) => {
  const { header, clock, events, fallen } = survey;
  const ticks = lastOf(survey) - clock.start;
  const over = `By its clock, the log's ${counted(events.length, "event")} take`;
  if (clock.turns) {
    const remedy =
      'With "clock": "turns", t is the number of the turn. If it is a time, give "ticksPerSecond" instead.';
    const message = `${over} ${counted(ticks, "turn")}.`;
    return ticks > MOST_TURNS && { code: "slow-clock", events, message, remedy };
  }
  const seconds = ticks / clock.ticksPerSecond;
  const message = `${over} ${formatSeconds(seconds)}, at ${counted(clock.ticksPerSecond, "tick")} a second.`;
  const gaps = gapsOf(survey);
  if (seconds < SHORT_SECONDS && gaps.length >= ENOUGH && fallen.length >= ENOUGH) {
    const remedy = `"ticksPerSecond" is how much t grows in a second. If t is in seconds, make it 1: the match then takes ${formatSeconds(ticks)}.`;
    return { code: "fast-clock", events, message, remedy };
  }
  const isDated = clock.start >= DATE_IN_SECONDS;
  // A header that gives its rate is believed, unless events are never as close as ticks of that rate would bring them.
  const isDoubted =
    header.ticksPerSecond === undefined || (clock.ticksPerSecond > 1 && (gaps[0] ?? 0) >= FRAME);
  const isSlow = isDated
    ? clock.start >= DATE_IN_MILLISECONDS
    : seconds > LONG_SECONDS && !clock.calendar && isDoubted;
  return (
    isSlow &&
    clock.ticksPerSecond < 1000 && {
      code: "slow-clock",
      events,
      message,
      remedy: `If t is in milliseconds, give the header "ticksPerSecond": 1000, and the match takes ${formatSeconds(ticks / 1000)}. Otherwise give how much t grows in a second.`,
    }
  );
};

/** As when `t` is the time since the server started. */
const lateOpening: Check = (survey) => {
  const { events, clock } = survey;
  const first = events[0]?.t ?? clock.start;
  return (
    survey.header.start === undefined &&
    !clock.turns &&
    events.length >= ENOUGH &&
    first - clock.start > 10 * Math.max(60 * clock.ticksPerSecond, lastOf(survey) - first) && {
      code: "late-opening",
      events,
      message: `The match starts at t = 0, but all ${counted(events.length, "event")} lie between ${formatNumber(first)} and ${formatNumber(lastOf(survey))}.`,
      remedy: `Give the header the tick at which the match began, such as "start": ${first}.`,
    }
  );
};

/** Each would only repeat the one before in other words. */
export const TIME_CHECKS: Check[] = [
  (survey) => stoppedClock(survey) || lateOpening(survey) || wrongRate(survey),
];
