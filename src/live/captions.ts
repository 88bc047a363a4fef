// The director's captions for a broadcast. The director reads the match ahead of the audience.
import { createMatch, type Match } from "../engine/match.js";
import { clockOf } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import type { Shot } from "../model/shots.js";
import type { PluginOptions } from "../rules/plugins.js";
import type { Rules } from "../rules/rules.js";
import { cameraAt } from "../systems/director/camera/playback.js";

export class Captions {
  private readonly match: Match;
  private now: number;
  /** The end closes the director's look-ahead at once. These are the shots that it had still to show. */
  private lastShots: Shot[] | undefined;

  constructor(header: Header, rules: readonly Rules[], options?: PluginOptions) {
    this.match = createMatch(header, rules, options);
    this.now = clockOf(header).start;
  }

  push(event: MatchEvent): void {
    if (this.lastShots) return;
    const outcomes = this.match.push(event);
    this.now = event.t;
    if (event.type === "end")
      this.lastShots = outcomes.flatMap((outcome) => (outcome.type === "shot" ? [outcome.shot] : []));
  }

  close(): void {
    this.push({ t: this.now, type: "end" });
  }

  /** `delayedTick` is one look-ahead before the present, until the match has ended. */
  at(delayedTick: number): string {
    return (this.lastShots ? cameraAt(this.lastShots, delayedTick) : this.match.camera())?.caption ?? "";
  }

  diagnostics(): Diagnostic[] {
    return this.match.diagnostics();
  }
}
