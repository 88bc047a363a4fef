// Where each player's army was. Nothing that is kept for one time depends on what came after it.
import type { ForcesEvent, Group } from "../../model/events.js";

export interface ArmyReport {
  readonly t: number;
  /** The greatest first. */
  readonly groups: readonly Group[];
  readonly estimated: boolean;
  /** The worth that a marker of full size stands for, by all that has been reported so far. */
  readonly fullWorth: number;
}

export const MOST_GROUPS = 100;
/** Each time that so many more groups are kept, reports are kept half as often. */
export const GROUPS_TO_A_PACE = 60_000;
/** Until someone has more, a full marker is this many usual units, so that the first scout is no host. */
const UNITS_TO_A_FULL_MARKER = 60;
const UNITS_UNLESS_GIVEN = 10;

export class ArmyRecorder {
  readonly armies = new Map<string, ArmyReport[]>();
  sampled = false;
  private room = GROUPS_TO_A_PACE;
  /** A player keeps one report in each such span, or all of them while it is 0. */
  private spanTicks = 0;
  private worthSeen = 0;
  private unitsSeen = 0;
  private greatestArmy = 0;

  record({ t, player, groups: all, estimated = false }: ForcesEvent): void {
    const groups = [...all].sort((a, b) => b.value - a.value).slice(0, MOST_GROUPS);
    this.sampled ||= groups.length < all.length;
    const reports = this.armies.get(player) ?? [];
    this.armies.set(player, reports);
    // The last report of a span stands for it, and so can only be shown from the span's end.
    const due = this.spanTicks > 0 ? Math.ceil(t / this.spanTicks) * this.spanTicks : t;
    const replaced = due <= (reports.at(-1)?.t ?? -Infinity) ? reports.pop() : undefined;
    reports.push({ t: replaced?.t ?? due, groups, estimated, fullWorth: this.fullWorthWith(groups) });
    this.room -= groups.length - (replaced?.groups.length ?? -1);
    if (this.room <= 0) this.slacken();
  }

  private fullWorthWith(groups: readonly Group[]): number {
    let worth = 0;
    for (const { value, units = UNITS_UNLESS_GIVEN } of groups) {
      worth += value;
      this.unitsSeen += units;
    }
    this.worthSeen += worth;
    this.greatestArmy = Math.max(this.greatestArmy, worth);
    return Math.max(this.greatestArmy, (UNITS_TO_A_FULL_MARKER * this.worthSeen) / (this.unitsSeen || 1));
  }

  private slacken(): void {
    const meanGaps = [...this.armies.values()].map(
      (reports) => ((reports.at(-1)?.t ?? 0) - (reports[0]?.t ?? 0)) / (reports.length - 1) || Infinity,
    );
    const pace = this.spanTicks || Math.min(...meanGaps);
    if (pace < Infinity) [this.spanTicks, this.room] = [2 * pace, GROUPS_TO_A_PACE];
  }
}
