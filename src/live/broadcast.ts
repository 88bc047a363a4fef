// One match as its audience sees it, some way behind the log. Only the director may look ahead, so the match is run
// twice: up to the log's latest tick for the caption, and up to the delayed tick for everything else.
import { randomUUID } from "node:crypto";
import type { Analysis } from "../analysis/analysis.js";
import { type Analyzer, createAnalyzer } from "../analysis/analyze.js";
import type { Delay } from "../export/live-status.js";
import type { Named, OverlayFrame } from "../export/overlay-frame.js";
import { type Clock, clockOf, yearAt } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import type { Battle, Outcome } from "../model/outcomes.js";
import { changesSides, Players } from "../model/players.js";
import { hasResult } from "../model/results.js";
import { compileCatalogue } from "../narration/catalogue.js";
import { valueLost } from "../narration/losses.js";
import { Words } from "../narration/words.js";
import type { PluginOptions } from "../rules/plugins.js";
import { type Rules, resolveRules } from "../rules/rules.js";
import { BattleNews } from "./battle-news.js";
import { Captions } from "./captions.js";

/** A result stays at least this long, however soon the next match begins. */
export const RESULT_SECONDS = 10;

export interface BroadcastOptions extends PluginOptions {
  /** All the events, if they are known in advance. The director then reads those, and there is no delay. */
  readonly script?: readonly MatchEvent[] | undefined;
  /** Given when the same match is shown again. */
  readonly matchId?: string | undefined;
}

export class Broadcast {
  readonly matchId: string;
  /** Whether the log has ended. The audience may not have seen the end yet. */
  ended = false;
  /** Known once the audience has seen the end. */
  analysis: Analysis | undefined;
  /** Whether `air` may give another frame than it last did. */
  changed = true;
  private readonly title: string | null;
  private readonly clock: Clock;
  private readonly script: BroadcastOptions["script"];
  private readonly delayTicks: number;
  private readonly captions: Captions;
  private readonly shown: Analyzer;
  private readonly players: Players;
  private readonly words: Words;
  private readonly news = new BattleNews();
  private readonly unshown: MatchEvent[] = [];
  private now: number;
  /** The tick that the audience sees. */
  private delayedTick: number;
  private aired = false;
  private resultSeconds = 0;

  /** Throws an `InputError` if the rules do not fit the header. */
  constructor(header: Header, rules: readonly Rules[], options: BroadcastOptions = {}) {
    this.matchId = options.matchId ?? randomUUID();
    this.script = options.script;
    this.clock = clockOf(header);
    const { camera, catalogue } = resolveRules(rules, header, options).rules.director;
    const lookaheadTicks = camera.lookaheadSeconds * this.clock.ticksPerSecond;
    this.captions = new Captions(header, rules, lookaheadTicks, options);
    this.shown = createAnalyzer(header, [...rules, { director: { enabled: false } }], options);
    this.players = new Players(header);
    this.title = header.title ?? null;
    this.words = new Words(compileCatalogue(catalogue, {}), this.players.seats, this.clock);
    this.delayTicks = this.script ? 0 : lookaheadTicks;
    this.now = this.clock.start;
    this.delayedTick = this.now - this.delayTicks;
  }

  get delay(): Delay {
    const { delayTicks, clock } = this;
    return clock.turns
      ? { count: delayTicks, unit: "turn" }
      : { count: delayTicks / clock.ticksPerSecond, unit: "second" };
  }

  /** Whether an audience has followed this match as it was played, and has yet to see how it ends. */
  get awaitsEnding(): boolean {
    if (!this.aired || this.script) return false;
    return !this.analysis || (this.isDecided && this.resultSeconds < RESULT_SECONDS);
  }

  private get isDecided(): boolean {
    return hasResult(this.players.seats);
  }

  push(events: readonly MatchEvent[]): void {
    for (const event of events) {
      if (this.ended) break;
      if (!this.script) this.captions.push(event);
      this.now = event.t;
      this.unshown.push(event);
      this.ended = event.type === "end";
    }
    this.showUpTo(this.now - this.delayTicks);
  }

  /** Only for a caller who knows that no event will come before `t`. */
  advanceTo(t: number): void {
    if (this.ended || t <= this.now) return;
    if (!this.script) this.captions.advanceTo(t);
    this.now = t;
    this.showUpTo(t - this.delayTicks);
  }

  /** Ends a match that has no `end` event, at its last event. */
  close(): void {
    if (this.ended) return;
    this.captions.close();
    this.ended = true;
    this.showUpTo(this.delayedTick);
  }

  /** That much of the viewers' time has passed. After the end the log no longer moves the delayed tick, so this must. */
  playOut(seconds: number): void {
    if (this.news.age(seconds)) this.changed = true;
    if (this.analysis) this.resultSeconds += seconds;
    else if (this.ended) this.showUpTo(this.delayedTick + seconds * this.clock.ticksPerSecond);
  }

  /** The match jumped here, so its battles are as old as the game's clock says. */
  backdate(): void {
    this.news.backdate(this.delayedTick, this.clock);
    this.changed = true;
  }

  diagnostics(): Diagnostic[] {
    return this.captions.diagnostics();
  }

  /** The frame, for an audience. */
  air(): OverlayFrame {
    if (!this.aired) this.backdate();
    [this.aired, this.changed] = [true, false];
    return this.frame();
  }

  frame(): OverlayFrame {
    const { seats } = this.players;
    const teams = this.shown.teams();
    return {
      matchId: this.matchId,
      title: this.title,
      ...this.dateOf(Math.max(this.delayedTick, this.clock.start)),
      players: seats.map(({ id, name, role, color = null, result, eliminatedAt, resigned }) => ({
        id,
        name,
        role,
        color,
        result,
        eliminated: eliminatedAt !== null,
        resigned,
      })),
      standings: this.shown.standings(),
      teams: teams.some(({ players }) => players.length > 1) ? this.named(teams) : [],
      odds: this.named(this.shown.odds()),
      battles: this.news.latest(),
      caption: this.caption(),
      final: this.analysis !== undefined,
    };
  }

  private named<Side extends { readonly players: readonly string[] }>(sides: readonly Side[]): Named<Side>[] {
    return sides.map((side) => ({ ...side, name: this.words.nameOf(side.players) }));
  }

  private dateOf(t: number): Pick<OverlayFrame, "time" | "year"> {
    const year = yearAt(t, this.clock);
    return { time: this.words.time(t, false), ...(year !== null && { year }) };
  }

  private caption(): string {
    if (!this.analysis) return this.captions.at(this.delayedTick);
    return this.isDecided ? (this.analysis.story[0]?.text ?? "") : "";
  }

  private showUpTo(t: number): void {
    if (this.analysis) return;
    this.changed = true;
    this.delayedTick = Math.min(this.now, Math.max(this.delayedTick, t));
    if (this.script) this.captions.readAhead(this.script, this.delayedTick);
    const firstUnshown = this.unshown.findIndex((event) => event.t > this.delayedTick);
    for (const event of this.unshown.splice(0, firstUnshown < 0 ? Infinity : firstUnshown)) {
      if (changesSides(event)) this.players.apply(event);
      this.hear(this.shown.push(event));
    }
    if (this.delayedTick > this.clock.start) this.hear(this.shown.advanceTo(this.delayedTick));
    if (!this.ended || this.delayedTick < this.now) return;
    for (const battle of this.shown.openBattles()) this.announce(battle, this.delayedTick);
    this.analysis = this.shown.finish();
  }

  private hear(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes)
      if (outcome.type === "battle-ended") this.announce(outcome.battle, outcome.t);
  }

  private announce(battle: Battle, t: number): void {
    const { id, end, landmark, winner } = battle;
    const sides = this.named(battle.sides.map((players) => ({ players, lost: valueLost(battle, players) })));
    const { where: place = "" } = this.words.placeOf({ place: landmark, players: [] });
    this.news.add({ id, ...this.dateOf(end), place, drawn: winner === null, sides }, t);
  }
}
