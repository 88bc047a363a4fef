// The protocol's methods, over the one match that a host is playing.
import { startAnalysis } from "../analysis/analyze.js";
import { keysFor } from "../analysis/keys.js";
import type { Match } from "../engine/match.js";
import { createEventChecker } from "../formats/event-checker.js";
import type { Rules } from "../games/rule-layer.js";
import type { AnySystem } from "../games/rule-sections.js";
import { locateError, refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Outcome } from "../model/outcomes.js";
import { Pipeline } from "../pipeline/pipeline.js";
import { startWholeEngine } from "../rules/compile-rules.js";
import type { PluginOptions } from "../rules/plugins.js";
import { wholeEngine } from "../rules/rules.js";
import type { Methods, Nothing, TickParams, TickResult } from "./protocol.js";

export interface HostOptions extends PluginOptions {
  /** They lie under the rules that `start` gives. */
  readonly rules?: readonly Rules[];
}

interface Playing {
  readonly pipeline: Pipeline<AnySystem>;
  readonly match: Match;
  readonly analysis?: ReturnType<typeof startAnalysis>["analysis"];
}

export const [NO_MATCH, NO_HISTORY] = ["no-match", "no-history"];

export function createMethods({ rules: base = [], plugins }: HostOptions): Methods {
  let playing: Playing | undefined;
  let whyNone = "No match has started.";
  const current = () => playing ?? refuse(NO_MATCH, `${whyNone} Call start or restore.`);

  function play(started: Omit<Playing, "match">): Nothing {
    playing = { ...started, match: started.pipeline.match() };
    return {};
  }

  function tick({ t, events = [], ask = [] }: TickParams): TickResult {
    const { pipeline, match } = current();
    checkTick(pipeline, t, events);
    try {
      const outcomes: Outcome[] = match.advanceTo(t ?? pipeline.context.now());
      for (const event of events) for (const outcome of match.push(event)) outcomes.push(outcome);
      return { outcomes, ...Object.fromEntries(ask.map((query) => [query, match[query]()])) };
    } catch (thrown) {
      // Half a tick has been played, as when a plugin's model throws, so any later answer might be wrong.
      [playing, whyNone] = [undefined, "The match was given up when a tick failed."];
      throw thrown;
    }
  }

  function control<Params>(act: (director: Match["director"], params: Params) => void) {
    return (params: Params): Nothing => {
      act(current().match.director, params);
      return {};
    };
  }

  return {
    start({ header, rules = [], history }) {
      const given = [header, [...base, ...[rules].flat()], { plugins }] as const;
      return play(history ? startAnalysis(...given) : { pipeline: startWholeEngine(...given) });
    },
    tick,
    snapshot: () => JSON.stringify(current().match.snapshot()),
    restore: ({ snapshot }) => play({ pipeline: Pipeline.restore(wholeEngine({ plugins }), snapshot) }),
    analysis({ only }) {
      const { analysis } = current();
      if (!analysis)
        refuse(
          NO_HISTORY,
          'Only a match that was started with "history": true, and not restored, has an analysis.',
        );
      return analysis(keysFor(only));
    },
    cultureAt: ({ at, player }) => current().match.cultureAt(at, player),
    ownerAt: ({ at }) => current().match.ownerAt(at),
    resistancePercentAt: ({ at, defender, attacker }) =>
      current().match.resistancePercentAt(at, defender, attacker),
    nameOf: ({ players }) => current().match.nameOf(players),
    sayBattle: ({ battle, isOpen }) => current().match.sayBattle(battle, { isOpen }),
    "director.play": control((director, { seconds }) => director.play(seconds)),
    "director.takeControl": control((director, view) => director.takeControl(view)),
    "director.release": control((director) => director.release()),
    "director.pin": control((director, { id }) => director.pin(id)),
    "director.unpin": control((director, { id }) => director.unpin(id)),
    "director.clear": control((director) => director.clear()),
    "director.reset": control((director) => director.reset()),
    "director.roster": () => current().match.director.roster(),
    "director.ledger": () => current().match.director.ledger(),
  };
}

/** Throws if the match would refuse the time or any of the events, before it has taken one. */
function checkTick(pipeline: Pipeline, t: number | undefined, events: readonly MatchEvent[]): void {
  const { context, ended } = pipeline;
  if (t !== undefined) pipeline.checkAdvance(t);
  const check = createEventChecker(context.header, {
    players: context.players,
    now: t ?? context.now(),
    ended,
  });
  events.forEach((event, index) => {
    try {
      check(event);
    } catch (thrown) {
      throw locateError(thrown, { event: index });
    }
  });
}
