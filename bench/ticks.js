import { createMatch } from "warscore";
import { longWar } from "./long-war.js";

const WARM_UP_TICKS = 3000;

/** What a host pays in a busy tick: advancing, pushing the tick's events, and asking for the camera. In microseconds. */
export function tickCosts({ players, fights, eventsPerTick, ticks = 15_000 }) {
  const [header, ...events] = longWar(ticks * eventsPerTick, { players, fights, eventsPerTick });
  const match = createMatch(header);
  const costs = [];
  for (let next = 0; next < events.length; ) {
    const { t } = events[next];
    const start = performance.now();
    match.advanceTo(t);
    while (next < events.length && events[next].t === t) match.push(events[next++]);
    match.camera();
    costs.push(1000 * (performance.now() - start));
  }
  const sorted = costs.slice(WARM_UP_TICKS).sort((a, b) => a - b);
  const percentile = (share) => sorted[Math.floor(share * sorted.length)];
  return {
    median: percentile(0.5),
    slow: percentile(0.99),
    worst: sorted.at(-1),
    snapshot: JSON.stringify(match.snapshot()),
  };
}
