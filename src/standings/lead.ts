// When to look for a new leader, and when to believe in one.
import { NOBODY } from "../model/players.js";
import type { Stage } from "../model/system.js";
import { isTie } from "./ranking.js";
import type { LeadRules } from "./settings.js";

export interface SavedLead {
  leader: number;
  challenger: number;
  challengedAt: number;
  changedAt: number;
  /** No look is taken before this tick. */
  restUntil: number;
  due: number | null;
}

/** While scores drift with no event, each wait is this share of the quiet so far: 250 looks cover any gap. */
const BACK_OFF = 1 / 8;

export class Lead {
  due: number;
  private readonly stage: Stage;
  private readonly rules: LeadRules;
  private readonly state: Omit<SavedLead, "due">;
  /** A busy match is looked at once a second, or once a turn. */
  private readonly stepTicks: number;
  private readonly holdTicks: number;

  constructor(stage: Stage, rules: LeadRules, saved?: SavedLead) {
    const { turns, ticksPerSecond, start } = stage.clock;
    const { due, ...state } = saved ?? {
      leader: NOBODY,
      challenger: NOBODY,
      challengedAt: start,
      changedAt: start,
      restUntil: start,
      due: null,
    };
    this.stage = stage;
    this.rules = rules;
    this.state = state;
    this.due = due ?? Infinity;
    this.stepTicks = turns ? 1 : Math.ceil(ticksPerSecond);
    this.holdTicks = turns ? rules.holdTurns : rules.holdSeconds * ticksPerSecond;
  }

  /** Some score may have changed at `t`. */
  stir(t: number): void {
    this.state.changedAt = t;
    this.due = Math.min(this.due, Math.max(t, this.state.restUntil));
  }

  /** `scores` is by seat, with -Infinity for whoever cannot lead. The last look needs no margin and no hold. */
  look(t: number, scores: readonly number[], drifts: boolean, last: boolean): void {
    const { state } = this;
    const { players } = this.stage;
    const challenger = this.challengerIn(scores, last ? 0 : this.rules.marginPercent / 100);
    if (challenger !== state.challenger) state.challengedAt = t;
    state.challenger = challenger;
    const provenAt = state.challengedAt + this.holdTicks;
    if (challenger !== NOBODY && (last || t >= provenAt)) {
      const previous = state.leader === NOBODY ? null : players.idOf(state.leader);
      state.leader = challenger;
      state.challenger = NOBODY;
      this.stage.emit({ t, type: "lead", player: players.idOf(challenger), previous });
    }
    state.restUntil = t + this.stepTicks;
    const drift = drifts
      ? t + Math.max(this.stepTicks, Math.floor((t - state.changedAt) * BACK_OFF))
      : Infinity;
    this.due = Math.min(drift, state.challenger === NOBODY ? Infinity : provenAt);
  }

  save(): SavedLead {
    return { ...this.state, due: this.due === Infinity ? null : this.due };
  }

  /** The seat that is alone on top and clear of the leader. */
  private challengerIn(scores: readonly number[], margin: number): number {
    let best = NOBODY;
    let top = -Infinity;
    for (let seat = 0; seat < scores.length; seat++) {
      const score = scores[seat] ?? -Infinity;
      if (score === -Infinity) continue;
      if (isTie(score, top)) best = NOBODY;
      else if (score > top) best = seat;
      top = Math.max(top, score);
    }
    const held = scores[this.state.leader] ?? -Infinity;
    return held === -Infinity || top > held + Math.abs(held) * margin ? best : NOBODY;
  }
}
