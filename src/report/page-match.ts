// What a page is given of a match. A page cannot run plugins, so their presets and scores are written out for it.
import type { Match } from "../engine/match.js";
import type { MatchEvent } from "../model/events.js";
import { checkHeader, type Header } from "../model/header.js";
import { mergeSettings } from "../pipeline/layering.js";
import type { Pipeline } from "../pipeline/pipeline.js";
import { startWholeEngine } from "../rules/compile-rules.js";
import type { PluginOptions } from "../rules/plugins.js";
import { layersOf, type Rules, resolveRules, wholeEngine } from "../rules/rules.js";
import type { AnySystem } from "../games/rule-sections.js";
import { PLUGIN_SCORE, standInFor } from "../rules/stand-in-score.js";
import { withKnownFields, withoutSchema } from "./known-fields.js";

export class PageMatch {
  readonly header: Header;
  readonly rules: readonly Rules[];
  private readonly players: Set<string>;
  /** Only if a plugin's model scores the match. */
  private readonly feed: ScoreFeed | undefined;

  constructor(header: Header, rules: readonly Rules[], options: PluginOptions) {
    const { plugins = [] } = options;
    this.header = checkHeader({ ...header, rules: header.rules && withoutSchema(header.rules) });
    this.rules = rules.map(withoutSchema);
    this.players = new Set(this.header.players.map(({ id }) => id));
    if (plugins.length === 0) return;

    // Every preset is written out, and the header's own rules take their place among them.
    const registry = wholeEngine(options);
    const given = rules.map((settings) => ({ name: "rules", settings }));
    const [, ...layers] = layersOf(given, header, registry).map(({ settings }): unknown => settings);
    const { model } = resolveRules(rules, header, options).rules.standings;
    if (plugins.some(({ models = {} }) => Object.hasOwn(models, model))) {
      layers.push(standInFor(model));
      this.feed = new ScoreFeed(
        startWholeEngine(header, [...rules, { director: { enabled: false } }], options),
      );
    }
    this.header = { ...this.header, rules: undefined };
    this.rules = [layers.reduce((under, over) => mergeSettings(registry, under, over), {}) as Rules];
  }

  /** The same events with their known fields, and among them the scores at each tick that changed them. */
  pass(events: Iterable<MatchEvent>): MatchEvent[] {
    return (this.feed?.pass(events) ?? [...events]).map((event) => {
      if (event.type === "player") this.players.add(event.player);
      return withKnownFields(event, this.players);
    });
  }

  /** The scores that change when a match without an `end` event is closed, as by a battle that was still open. */
  close(): MatchEvent[] {
    return this.feed?.close() ?? [];
  }
}

/** Runs a match, and writes its scores as `stats` events. */
class ScoreFeed {
  private readonly pipeline: Pipeline<AnySystem>;
  private readonly match: Match;
  private readonly sent = new Map<string, number>();
  private ended = false;

  constructor(pipeline: Pipeline<AnySystem>) {
    this.pipeline = pipeline;
    this.match = pipeline.match();
    pipeline.dropOutcomes();
  }

  pass(events: Iterable<MatchEvent>): MatchEvent[] {
    const { pipeline } = this;
    const passed: MatchEvent[] = [];
    for (const event of events) {
      if (event.t > pipeline.context.now()) passed.push(...this.newScores());
      // A score can change in a lull, as when a battle is won.
      while (pipeline.closeNextBefore(event.t)) passed.push(...this.newScores());
      pipeline.take(event);
      // Nothing may follow the end, though the end itself can change a score.
      if (event.type === "end") passed.push(...this.newScores());
      this.ended ||= event.type === "end";
      passed.push(event);
    }
    return [...passed, ...this.newScores()];
  }

  close(): MatchEvent[] {
    return this.ended ? [] : this.pass([{ t: this.pipeline.context.now(), type: "end" }]).slice(0, -1);
  }

  private newScores(): MatchEvent[] {
    const t = this.pipeline.context.now();
    const changed = this.match.standings().filter(({ player, score }) => score !== this.sent.get(player));
    for (const { player, score } of changed) this.sent.set(player, score);
    return changed.map(({ player, score }) => ({
      t,
      type: "stats",
      player,
      values: { [PLUGIN_SCORE]: score },
    }));
  }
}
