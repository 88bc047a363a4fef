// One match as its audience sees it. The director must read ahead of the picture, and nothing else may, so the
// match is run twice: once at the present for the caption, and once at the picture for the rest.
import { randomUUID } from "node:crypto";
import { cameraAt } from "../../../systems/director/camera/playback.js";
import type { Analysis } from "../../../analysis/match-history.js";
import { type Analyzer, createAnalyzer } from "../../../analysis/analyze.js";
import { createMatch, type Match } from "../../../engine/match.js";
import type { OverlayBattle, OverlayFrame } from "../../../export/overlay-frame.js";
import { resultSentence } from "../../../export/sentences.js";
import { type Clock, clockOf, formatTime } from "../../../model/clock.js";
import type { Diagnostic } from "../../../model/diagnostics.js";
import type { MatchEvent } from "../../../model/events.js";
import type { Header } from "../../../model/header.js";
import type { Battle, Outcome } from "../../../model/outcomes.js";
import { Players } from "../../../model/players.js";
import type { Shot } from "../../../model/shots.js";
import { type Rules, resolveRules } from "../../../rules/rules.js";

const MOST_BATTLES = 5;

export class Broadcast {
  /** Whether the match is over at the present. The picture may still have some way to go. */
  ended = false;
  /** Known once the picture has reached the end too. */
  analysis: Analysis | undefined;
  private readonly matchId = randomUUID();
  private readonly title: string | null;
  private readonly clock: Clock;
  private readonly lookaheadTicks: number;
  private readonly ahead: Match;
  private readonly shown: Analyzer;
  private readonly players: Players;
  private now: number;
  private picture: number;
  private readonly unshown: MatchEvent[] = [];
  /** The end closes the director's look-ahead at once. These are the shots that it had still to show. */
  private lastShots: Shot[] = [];
  private battles: OverlayBattle[] = [];

  /** Throws an `InputError` if the rules do not fit the header. */
  constructor(header: Header, rules: readonly Rules[]) {
    this.ahead = createMatch(header, rules);
    this.shown = createAnalyzer(header, [...rules, { director: { enabled: false } }]);
    this.players = new Players(header.players);
    this.title = header.title ?? null;
    this.clock = clockOf(header);
    const { lookaheadSeconds } = resolveRules(rules, header).rules.director.camera;
    this.lookaheadTicks = lookaheadSeconds * this.clock.ticksPerSecond;
    this.now = this.clock.start;
    this.picture = this.now - this.lookaheadTicks;
  }

  push(events: readonly MatchEvent[]): void {
    for (const event of events) {
      if (this.ended) break;
      const outcomes = this.ahead.push(event);
      this.now = event.t;
      this.unshown.push(event);
      if (event.type === "end") this.endWith(outcomes);
    }
    this.showUpTo(this.now - this.lookaheadTicks);
  }

  /** Only for a caller who knows that no event will come before `t`. */
  advanceTo(t: number): void {
    if (this.ended || t <= this.now) return;
    this.ahead.advanceTo(t);
    this.now = t;
    this.showUpTo(t - this.lookaheadTicks);
  }

  /** Ends a match that has no `end` event, at its last event. */
  close(): void {
    if (this.ended) return;
    this.endWith(this.ahead.push({ t: this.now, type: "end" }));
    this.showUpTo(this.picture);
  }

  /** After the end the log no longer moves the picture, so the caller's clock must. */
  playOut(seconds: number): void {
    if (this.ended) this.showUpTo(this.picture + seconds * this.clock.ticksPerSecond);
  }

  diagnostics(): Diagnostic[] {
    return this.ahead.diagnostics();
  }

  frame(): OverlayFrame {
    const { seats } = this.players;
    const teams = this.shown.teams();
    return {
      matchId: this.matchId,
      title: this.title,
      time: formatTime(Math.max(this.picture, this.clock.start), this.clock),
      players: seats.map(({ id, name, role, color = null, result, eliminatedAt }) => ({
        id,
        name,
        role,
        color,
        result,
        eliminated: eliminatedAt !== null,
      })),
      standings: this.shown.standings(),
      teams: teams.some(({ players }) => players.length > 1) ? teams : [],
      battles: this.battles,
      caption: this.caption(),
      final: this.analysis !== undefined,
    };
  }

  private caption(): string {
    if (!this.ended) return this.ahead.camera().caption;
    if (!this.analysis) return cameraAt(this.lastShots, this.picture)?.caption ?? "";
    const decided = this.players.seats.some(({ result }) => result === "win" || result === "tie");
    return decided ? resultSentence(this.analysis) : "";
  }

  private endWith(outcomes: readonly Outcome[]): void {
    this.ended = true;
    this.lastShots = outcomes.flatMap((outcome) => (outcome.type === "shot" ? [outcome.shot] : []));
  }

  private showUpTo(t: number): void {
    if (this.analysis) return;
    this.picture = Math.min(this.now, Math.max(this.picture, t));
    const firstUnshown = this.unshown.findIndex((event) => event.t > this.picture);
    for (const event of this.unshown.splice(0, firstUnshown < 0 ? Infinity : firstUnshown)) {
      if (event.type === "player" || event.type === "end") this.players.apply(event);
      this.hear(this.shown.push(event));
    }
    if (this.picture > this.clock.start) this.hear(this.shown.advanceTo(this.picture));
    if (!this.ended || this.picture < this.now) return;
    for (const battle of this.shown.openBattles()) this.announce(battle);
    this.analysis = this.shown.finish();
  }

  private hear(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) if (outcome.type === "battle-ended") this.announce(outcome.battle);
  }

  private announce({ id, end, winner, sides, losses }: Battle): void {
    const lostBy = (side: readonly string[]) =>
      side.reduce((sum, player) => sum + (losses[player]?.value ?? 0), 0);
    const battle = {
      id,
      time: formatTime(end, this.clock),
      drawn: winner === null,
      sides: sides.map((players) => ({ players, lost: lostBy(players) })),
    };
    this.battles = [battle, ...this.battles].slice(0, MOST_BATTLES);
  }
}
