// Finds changes of leader. A challenger must be ahead by a margin, and stay there for a while.
import { stepTicksOf } from "../../model/clock.js";
import { NOBODY } from "../../model/players.js";
import type { SystemContext } from "../../pipeline/system.js";
import { isTie } from "./ranking.js";
import type { LeadRules } from "./settings.js";

export interface SavedLead {
  leader: number;
  /** A team, by its first seat. */
  challenger: number;
  challengedAt: number;
  changedAt: number;
  /** No look is taken before this tick. */
  restUntil: number;
  due: number | null;
}

/** If scores change with time alone, the wait between looks grows to this share of the time since the last event. */
const BACK_OFF = 1 / 8;
/** A measured score is rough, and each round of production nudges an even game by a few percent. */
const MEASURED_MARGIN_PERCENT = 5;
/** Its hold is this share of the match so far, which suits any pace. */
const HOLD_SHARE = 1 / 50;

export class Lead {
  due: number;
  private readonly context: SystemContext;
  private readonly margin: number;
  private readonly state: Omit<SavedLead, "due">;
  /** A busy match is looked at once a second, or once a turn. */
  private readonly stepTicks: number;
  /** `null` if it grows with the match. */
  private readonly holdTicks: number | null;
  /** Scratch, by each team's first seat. */
  private readonly totals: number[] = [];

  constructor(context: SystemContext, rules: LeadRules, isMeasured: boolean, saved?: SavedLead) {
    const { turns, ticksPerSecond, start } = context.clock;
    const { due, ...state } = saved ?? {
      leader: NOBODY,
      challenger: NOBODY,
      challengedAt: start,
      changedAt: start,
      restUntil: start,
      due: null,
    };
    this.context = context;
    this.margin = (rules.marginPercent ?? (isMeasured ? MEASURED_MARGIN_PERCENT : 1)) / 100;
    this.state = state;
    this.due = due ?? Infinity;
    this.stepTicks = stepTicksOf(context.clock);
    const hold = (turns ? rules.holdTurns : rules.holdSeconds) ?? (isMeasured ? null : 0);
    this.holdTicks = hold && hold * (turns ? 1 : ticksPerSecond);
  }

  /** Some score may have changed at `t`. */
  noteChange(t: number): void {
    this.state.changedAt = t;
    this.due = Math.min(this.due, Math.max(t, this.state.restUntil));
  }

  /**
   * `scores` is by seat, with -Infinity for whoever cannot lead, and so is what each adds to its team's. The last look
   * needs no margin and no hold.
   */
  look(
    t: number,
    scores: readonly number[],
    forTeams: readonly number[],
    drifts: boolean,
    last: boolean,
  ): void {
    const { state } = this;
    const { players } = this.context;
    const challenger = this.challengerIn(forTeams, last ? 0 : this.margin);
    if (challenger !== state.challenger) state.challengedAt = t;
    state.challenger = challenger;
    const confirmedAt = state.challengedAt + (this.holdTicks ?? this.measuredHold(state.challengedAt));
    if (challenger !== NOBODY && (last || t >= confirmedAt)) {
      const previous = state.leader === NOBODY ? null : players.idOf(state.leader);
      state.leader = this.bestSeatOf(challenger, scores);
      state.challenger = NOBODY;
      this.context.emit({ t, type: "lead", player: players.idOf(state.leader), previous });
    }
    state.restUntil = t + this.stepTicks;
    const drift = drifts
      ? t + Math.max(this.stepTicks, Math.floor((t - state.changedAt) * BACK_OFF))
      : Infinity;
    this.due = Math.min(drift, state.challenger === NOBODY ? Infinity : confirmedAt);
  }

  save(): SavedLead {
    return { ...this.state, due: this.due === Infinity ? null : this.due };
  }

  /** The wait of a challenger since `t`. A leader who is out holds on to nothing. */
  private measuredHold(t: number): number {
    const { players, clock } = this.context;
    const { leader } = this.state;
    if (leader !== NOBODY && this.totals[players.teamOf(leader)] === -Infinity) return 0;
    // Of hundreds who start level, one is always on top by chance.
    const crowdSteps = Math.floor(Math.sqrt(players.count) / 4);
    return Math.max(crowdSteps * this.stepTicks, Math.floor((t - clock.start) * HOLD_SHARE));
  }

  /** The team that is alone on top, and clear of the leader's team or, at first, of every other. */
  private challengerIn(scores: readonly number[], margin: number): number {
    const { players } = this.context;
    const { totals } = this;
    const { leader } = this.state;
    totals.length = scores.length;
    totals.fill(-Infinity);
    for (let seat = 0; seat < scores.length; seat++) {
      const score = scores[seat] ?? -Infinity;
      const team = players.teamOf(seat);
      const total = totals[team] ?? -Infinity;
      if (score > -Infinity) totals[team] = total === -Infinity ? score : total + score;
    }
    let best = NOBODY;
    let top = -Infinity;
    let second = -Infinity;
    for (let team = 0; team < totals.length; team++) {
      const total = totals[team] ?? -Infinity;
      second = Math.max(second, Math.min(top, total));
      if (total > top) [best, top] = [team, total];
    }
    if (best === NOBODY || (second > -Infinity && isTie(top, second))) return NOBODY;
    const held = leader === NOBODY ? second : (totals[players.teamOf(leader)] ?? -Infinity);
    return held === -Infinity || top > held + Math.abs(held) * margin ? best : NOBODY;
  }

  private bestSeatOf(team: number, scores: readonly number[]): number {
    let best = team;
    for (const [seat, score] of scores.entries())
      if (this.context.players.teamOf(seat) === team && score > (scores[best] ?? -Infinity)) best = seat;
    return best;
  }
}
