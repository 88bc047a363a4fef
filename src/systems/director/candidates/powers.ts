// Who matters, and whether a new leader still leads. Without the standings, every player matters alike.
import type { Standings } from "../../standings/standings.js";
import { NEVER } from "../pace.js";
import type { DirectorSetup } from "../setup.js";

const REFRESH_SECONDS = 2;
/** The players with the highest scores ever are the great powers, and so are the last few in the game. */
const GREAT_POWERS = 16;
const LAST_STANDING = 20;

/** A change of lead that may be told between these delayed ticks. */
interface Lead {
  readonly seat: number;
  readonly from: number;
  readonly until: number;
}

export interface SavedPowers {
  readonly statures: number[];
  readonly peaks: number[];
  readonly refreshedAt: number;
  readonly lead: Lead | null;
}

export class Powers {
  /** By seat, from 0 to 1: the root of its share of the top score. -1 for a seat with no score. */
  private statures: number[];
  private readonly peaks: number[];
  private refreshedAt: number;
  private lead: Lead | null;
  private readonly setup: DirectorSetup;
  private readonly standings: Standings | undefined;

  constructor(setup: DirectorSetup, saved?: SavedPowers) {
    this.setup = setup;
    this.standings = setup.context.earlier("standings") as Standings | undefined;
    this.statures = saved?.statures ?? [];
    this.peaks = saved?.peaks ?? [];
    this.refreshedAt = saved?.refreshedAt ?? NEVER;
    this.lead = saved?.lead ?? null;
  }

  /** Whether a change of lead may yet be told. */
  get watchesLead(): boolean {
    return this.lead !== null;
  }

  /** Points, at most 0, for a tip about these seats. The fallen count as what they were. */
  pointsFor(sides: readonly number[]): number {
    let sum = 0;
    let count = 0;
    for (const seat of sides) {
      const stature = this.statures[seat] ?? -1;
      if (stature < 0) continue;
      sum += stature;
      count++;
    }
    return count > 0 ? this.setup.rules.weights.standingWeight * (sum / count - 1) + 0 : 0;
  }

  isGreat(seat: number): boolean {
    const { peaks, setup } = this;
    const peak = peaks[seat] ?? 0;
    return (
      (peak > 0 && peaks.filter((other) => other > peak).length < GREAT_POWERS) ||
      setup.players.seats.filter(({ eliminatedAt }) => eliminatedAt === null).length < LAST_STANDING
    );
  }

  /** The standings say that this seat's team has taken the lead at `t`. */
  noteLead(seat: number, t: number): void {
    const { ttl, dwell } = this.setup.entry("lead_change");
    this.lead = { seat, from: t, until: t + (ttl + 2 * dwell) * this.setup.ticksPerSecond };
  }

  /** Notes that the lead is lost if the scores no longer bear it out. `now` is on the delayed clock. */
  checkLead(now: number): void {
    const { lead, standings } = this;
    if (!lead || !standings) return;
    const { players, context, timeline, rules, ticksPerSecond } = this.setup;
    const totals = new Float64Array(players.count).fill(Number.NaN);
    standings.forTeams(standings.scoresAt(context.now())).forEach((score, seat) => {
      const team = players.teamOf(seat);
      if (score > -Infinity) totals[team] = (totals[team] || 0) + score;
    });
    const own = totals[players.teamOf(lead.seat)] as number;
    if (!Number.isNaN(own) && !totals.some((total) => total > own)) return;
    // With look-ahead it is dated a little early, so that its caption goes at the decision before.
    const early = Math.min(1, rules.camera.lookaheadSeconds) * ticksPerSecond;
    timeline.note(Math.max(lead.from, now - early), "leader", [], null);
    this.lead = null;
  }

  update(t: number): void {
    const { players, context, ticksPerSecond } = this.setup;
    if (this.lead && this.lead.until <= t) this.lead = null;
    // Between two players, every fight is between the same two.
    if (!this.standings || players.count <= 2 || t - this.refreshedAt < REFRESH_SECONDS * ticksPerSecond)
      return;
    this.refreshedAt = t;
    const { peaks } = this;
    const scores = this.standings.scoresAt(context.now());
    scores.forEach((score, seat) => (peaks[seat] = Math.max(peaks[seat] ?? 0, score)));
    const [top, topPeak] = [Math.max(0, ...scores), Math.max(0, ...peaks)];
    this.statures = scores.map((score, seat) => {
      if (top === 0 || players.at(seat).role !== "player") return -1;
      // A great power that is being overrun is still the story.
      return Math.sqrt(Math.max(score / top, (peaks[seat] ?? 0) / topPeak));
    });
  }

  save(): SavedPowers {
    const { statures, peaks, refreshedAt, lead } = this;
    return { statures, peaks, refreshedAt, lead };
  }
}
