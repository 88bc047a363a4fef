// The match as it is being played: the recorder's events, pushed into the engine.
import { type Battle, createMatch, type Header, type Match, type Outcome, type Rules } from "warscore";
import type { Report } from "../../../src/games/0ad/task.js";
import { call } from "./simulation-calls.js";

/** The game's picture cannot be delayed, and nothing on screen uses these systems. */
export const LIVE_RULES: Rules = {
  influence: { enabled: false },
  victoryCells: { enabled: false },
  wars: { enabled: false },
  director: { camera: { lookaheadSeconds: 0 } },
};

const BATTLES_KEPT = 3;

export class LiveMatch {
  readonly header: Header;
  readonly match: Match;
  t = 0;
  /** Those that have ended, latest first. */
  battles: readonly Battle[] = [];
  readonly population = new Map<string, number>();
  readonly eliminated = new Set<string>();
  isOver = false;
  pinned: string | undefined;

  constructor() {
    call("warscoreStart", { whole: false });
    const report = takeReport();
    if (!report?.header) throw new Error("The recorder did not start.");
    this.header = report.header;
    this.match = createMatch(this.header, LIVE_RULES);
    this.take(report);
  }

  /** False if a saved game has taken this match's place. */
  update(): boolean {
    const report = takeReport();
    if (!report || report.t < this.t) return false;
    this.take(report);
    return true;
  }

  /** With no entity, or the pinned one, it unpins. */
  togglePin(entity: Entity | undefined): void {
    const [before, id] = [this.pinned, entity === undefined ? undefined : String(entity)];
    this.pinned = undefined;
    if (this.isOver) return;
    if (before !== undefined) this.match.director.unpin(before);
    if (entity === undefined || id === before) return;
    call("warscoreFollow", entity);
    this.update();
    this.pinned = String(entity);
    this.match.director.pin(this.pinned);
  }

  private take({ t, events }: Report): void {
    this.t = t;
    for (const event of events) {
      this.hear(this.match.push(event));
      if (event.type === "stats") this.population.set(event.player, event.values.population ?? 0);
      else if (event.type === "player") this.eliminated.add(event.player);
      else if (event.type === "end") this.isOver = true;
      else if (event.type === "death" || (event.type === "unit" && event.change === "removed"))
        if (event.unit === this.pinned) this.togglePin(undefined);
    }
    if (!this.isOver) this.hear(this.match.advanceTo(t));
  }

  private hear(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes)
      if (outcome.type === "battle-ended")
        this.battles = [outcome.battle, ...this.battles].slice(0, BATTLES_KEPT);
  }
}

function takeReport(): Report | undefined {
  const report = call("warscoreReport");
  if (report?.fault !== undefined) throw new Error(report.fault);
  return report;
}
