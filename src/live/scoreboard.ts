// A match run up to the tick on air, and what the overlay shows of it besides the director's caption.
import type { Analysis } from "../analysis/analysis.js";
import { type Analyzer, createAnalyzer } from "../analysis/analyze.js";
import type { Named, OverlayFrame } from "../export/overlay-frame.js";
import { type Clock, clockOf, yearAt } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import type { Battle, Outcome } from "../model/outcomes.js";
import { changesSides, Players } from "../model/players.js";
import { hasResult } from "../model/results.js";
import { compileCatalogue } from "../narration/catalogue.js";
import { battleClaim } from "../narration/claims.js";
import { valueLost } from "../narration/losses.js";
import { Narrator } from "../narration/narrator.js";
import type { Words } from "../narration/words.js";
import type { PluginOptions } from "../rules/plugins.js";
import { type Rules, resolveRules } from "../rules/rules.js";
import { BattleNews } from "./battle-news.js";

/** Its caption is the result, and so is empty until the end. */
export type Board = Omit<OverlayFrame, "matchId">;

export function dateOf(t: number, clock: Clock, words: Words): Pick<OverlayFrame, "time" | "year"> {
  const year = yearAt(t, clock);
  return { time: words.time(t, false), ...(year !== null && { year }) };
}

export class Scoreboard {
  readonly news: BattleNews;
  /** Known once it is finished. */
  analysis: Analysis | undefined;
  private readonly title: string | null;
  private readonly clock: Clock;
  private readonly match: Analyzer;
  private readonly players: Players;
  private readonly narrator: Narrator;
  private now: number;
  /** Modelled ground is a guess, and is not told. */
  private recordsBorders = false;

  /** Throws an `InputError` if the rules do not fit the header. */
  constructor(header: Header, rules: readonly Rules[], options?: PluginOptions) {
    const { catalogue } = resolveRules(rules, header, options).rules.director;
    this.title = header.title ?? null;
    this.clock = clockOf(header);
    this.match = createAnalyzer(header, rules, options);
    this.players = new Players(header);
    this.narrator = new Narrator(compileCatalogue(catalogue, {}), this.players.seats, this.clock);
    this.news = new BattleNews(this.clock);
    this.now = this.clock.start;
  }

  get isDecided(): boolean {
    return hasResult(this.players.seats);
  }

  /** Takes the events up to `t`, which may lie before the start. */
  advanceTo(t: number, events: readonly MatchEvent[]): void {
    for (const event of events) {
      if (changesSides(event)) this.players.apply(event);
      this.hear(this.match.push(event));
    }
    this.now = Math.max(this.now, t);
    if (t > this.clock.start) this.hear(this.match.advanceTo(t));
    this.news.advanceTo(t);
  }

  finish(): Analysis {
    for (const battle of this.match.openBattles()) this.announce(battle, this.now);
    this.news.finish(this.now);
    return (this.analysis = this.match.finish());
  }

  diagnostics(): Diagnostic[] {
    return this.match.diagnostics();
  }

  board(): Board {
    // Ranking hundreds of teams of one is a fifth of what a recording costs.
    const teams = this.players.seats.some(({ team }) => team !== undefined) ? this.match.teams() : [];
    return {
      title: this.title,
      ...dateOf(this.now, this.clock, this.narrator.words),
      players: this.players.seats.map(({ id, name, role, color = null, result, eliminatedAt, resigned }) => ({
        id,
        name,
        role,
        color,
        result,
        eliminated: eliminatedAt !== null,
        resigned,
      })),
      standings: this.match.standings(),
      teams: teams.some(({ players }) => players.length > 1) ? this.named(teams) : [],
      odds: this.named(this.match.odds()),
      battles: this.news.latest(),
      caption: (this.isDecided && this.analysis?.story[0]?.text) || "",
      final: this.analysis !== undefined,
    };
  }

  private named<Side extends { readonly players: readonly string[] }>(sides: readonly Side[]): Named<Side>[] {
    return sides.map((side) => ({ ...side, name: this.narrator.words.nameOf(side.players) }));
  }

  private hear(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) {
      if (outcome.type === "border" && outcome.cause === "recorded") this.recordsBorders = true;
      if (outcome.type === "battle-ended") this.announce(outcome.battle, outcome.t);
    }
  }

  private announce(battle: Battle, t: number): void {
    const { id, end, landmark, winner, value } = battle;
    const { words } = this.narrator;
    const sides = this.named(battle.sides.map((players) => ({ players, lost: valueLost(battle, players) })));
    const { where: place = "" } = words.placeOf({ place: landmark, players: [] });
    // The card has a column for the losses.
    const ground = this.narrator.say(
      { ...battleClaim(battle, this.recordsBorders), lost: [0, 0] },
      "subtitle",
    );
    const date = dateOf(end, this.clock, words);
    this.news.add({ id, ...date, place, ground, drawn: winner === null, sides }, value, t);
  }
}
