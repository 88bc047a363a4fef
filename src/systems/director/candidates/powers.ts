// Who matters, who is out and who leads, as of the picture. Without the standings, every player matters alike.
import type { Standings } from "../../standings/standings.js";
import { NEVER, NO_MORE } from "../pace.js";
import type { DirectorSetup } from "../setup.js";

const REFRESH_SECONDS = 2;
/** The players with the highest scores ever are the great powers, and so are the last few in the game. */
const GREAT_POWERS = 16;
const LAST_STANDING = 20;

/** The ticks of the picture in which a seat's team is known to lead. */
interface Lead {
  readonly seat: number;
  readonly from: number;
  until: number;
}

export interface SavedPowers {
  readonly statures: number[];
  readonly peaks: number[];
  readonly refreshedAt: number;
  readonly outAt: number[];
  readonly leads: Lead[];
}

export class Powers {
  /** By seat, from 0 to 1: the root of its share of the top score. -1 for a seat with no score. */
  private statures: number[];
  private readonly peaks: number[];
  private refreshedAt: number;
  /** By seat, on the picture's clock. */
  private readonly outAt: number[];
  private leads: Lead[];
  private readonly setup: DirectorSetup;
  private readonly standings: Standings | undefined;

  constructor(setup: DirectorSetup, saved?: SavedPowers) {
    this.setup = setup;
    this.standings = setup.context.earlier("standings") as Standings | undefined;
    this.statures = saved?.statures ?? [];
    this.peaks = saved?.peaks ?? [];
    this.refreshedAt = saved?.refreshedAt ?? NEVER;
    this.outAt = saved?.outAt ?? setup.players.seats.map(({ eliminatedAt }) => eliminatedAt ?? NO_MORE);
    this.leads = saved?.leads ?? [];
  }

  /** Whether a change of lead may yet be told. */
  get watchesLead(): boolean {
    return this.leads.length > 0;
  }

  isOut(seat: number, t: number): boolean {
    return (this.outAt[seat] ?? NO_MORE) <= t;
  }

  /** After any `player` event. */
  note(seat: number, t: number): void {
    const isIn = this.setup.players.at(seat).eliminatedAt === null;
    this.outAt[seat] = isIn ? NO_MORE : Math.min(t, this.outAt[seat] ?? t);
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
    this.leads.push({ seat, from: t, until: t + (ttl + dwell + 1) * this.setup.ticksPerSecond });
  }

  /** Ends each lead that the scores no longer bear out. `now` is the match's present, on the picture's clock. */
  checkLeads(now: number): void {
    if (!this.watchesLead || !this.standings) return;
    const open = this.leads.filter(({ until }) => until > now);
    if (open.length === 0) return;
    const { players, context } = this.setup;
    const totals = new Float64Array(players.count).fill(Number.NaN);
    this.standings.forTeams(this.standings.scoresAt(context.now())).forEach((score, seat) => {
      const team = players.teamOf(seat);
      if (score > -Infinity) totals[team] = (totals[team] || 0) + score;
    });
    for (const lead of open) {
      const own = totals[players.teamOf(lead.seat)] as number;
      if (Number.isNaN(own) || totals.some((total) => total > own)) lead.until = now;
    }
  }

  /** Whether a seat's team leads from tick `t` of the picture until the next decision, as far as is known. */
  leadsAt(seat: number, t: number): boolean {
    const { rules, ticksPerSecond } = this.setup;
    const soon = t + Math.min(1, rules.camera.lookaheadSeconds) * ticksPerSecond;
    return this.leads.some((lead) => lead.seat === seat && lead.from <= t && soon < lead.until);
  }

  update(t: number): void {
    const { players, context, ticksPerSecond } = this.setup;
    if (this.watchesLead) this.leads = this.leads.filter(({ until }) => until > t);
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
    const { statures, peaks, refreshedAt, outAt, leads } = this;
    return { statures, peaks, refreshedAt, outAt, leads };
  }
}
