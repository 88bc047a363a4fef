// A growing match's analysis lacks the shot that is still open, and its director runs behind by the look-ahead.
// The workbench's map is not delayed, so it gets the camera of a director that does not look ahead.
import { createMatch, type Match } from "../../engine/match.js";
import { clockOf } from "../../model/clock.js";
import type { MatchEvent } from "../../model/events.js";
import type { Header } from "../../model/header.js";
import { type Rules, resolveRules } from "../../rules/rules.js";
import type { Camera } from "../../systems/director/camera/playback.js";

const NO_LOOKAHEAD: Rules = { director: { camera: { lookaheadSeconds: 0 } } };

export class LiveCameras {
  /** `match` itself, unless that looks ahead. */
  readonly undelayed: Match;
  private readonly match: Match;
  private readonly stepTicks: number;
  private cameras: Camera[] = [];

  constructor(match: Match, header: Header, rules: readonly Rules[]) {
    const { lookaheadSeconds } = resolveRules(rules, header).rules.director.camera;
    const clock = clockOf(header);
    this.match = match;
    this.undelayed = lookaheadSeconds > 0 ? createMatch(header, [...rules, NO_LOOKAHEAD]) : match;
    this.stepTicks = clock.turns ? 1 : clock.ticksPerSecond;
  }

  /** Call it after the match has accepted the event. */
  record(event: MatchEvent): void {
    if (this.undelayed !== this.match) this.undelayed.push(event);
    if (event.t >= (this.cameras.at(-1)?.t ?? -Infinity) + this.stepTicks)
      this.cameras.push(this.undelayed.camera());
  }

  /** One for each second or turn from `t`, and then the present one. Earlier ones are dropped for good. */
  since(t: number): Camera[] {
    this.cameras = this.cameras.filter((camera) => camera.t >= t);
    // With the director off, a camera has no size.
    return [...this.cameras, this.undelayed.camera()].filter(({ size: [width] }) => width > 0);
  }
}
