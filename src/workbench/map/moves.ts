// Groups have no ids, so which became which is worked out from their places and their worth.
import type { Group } from "../../model/events.js";
import type { Geometry } from "../../model/geometry.js";

/**
 * One marker's way from a report to the next. A group that splits off starts on its parent with no worth, and one that
 * joins another ends on it with none. So the markers are exactly one report at the start, and the other at the end.
 */
export interface Move {
  readonly from: Group;
  readonly to: Group;
  readonly startWorth: number;
  readonly endWorth: number;
}

/** No group goes further than `reach`: it shrinks away where it was, and another grows. */
export function movesBetween(
  before: readonly Group[],
  after: readonly Group[],
  geometry: Geometry,
  reach: number,
): Move[] {
  const pairs = [];
  for (const from of before) {
    for (const to of after) {
      const distance = geometry.distance(from.at, to.at);
      const likeness = Math.min(from.value, to.value) / Math.max(from.value, to.value) || 0;
      // Likeness counts too, or an army that marches past a scout would change places with it.
      if (distance <= reach) pairs.push({ from, to, cost: (distance + reach / 10) * (2 - likeness) });
    }
  }
  const [sent, received] = [new Map<Group, number>(), new Map<Group, number>()];
  const flows = [];
  for (const { from, to } of pairs.sort((a, b) => a.cost - b.cost)) {
    const worth = Math.min(from.value - (sent.get(from) ?? 0), to.value - (received.get(to) ?? 0));
    // Less than this is one group's losses and another's recruits.
    if (worth < Math.min(from.value, to.value) / 2) continue;
    sent.set(from, (sent.get(from) ?? 0) + worth);
    received.set(to, (received.get(to) ?? 0) + worth);
    flows.push({ from, to, worth });
  }

  const [unstarted, unended] = [new Set(before), new Set(after)];
  const moves = flows
    .sort((a, b) => b.worth - a.worth)
    .map(({ from, to }) => ({
      from,
      to,
      startWorth: unstarted.delete(from) ? from.value : 0,
      endWorth: unended.delete(to) ? to.value : 0,
    }));
  return [
    ...moves,
    ...[...unstarted].map((from) => ({ from, to: from, startWorth: from.value, endWorth: 0 })),
    ...[...unended].map((to) => ({ from: to, to, startWorth: 0, endWorth: to.value })),
  ];
}
