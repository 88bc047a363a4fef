import { copyOf } from "../model/copy.js";
import { type Diagnostic, info, locateError, refuse } from "../model/diagnostics.js";
import type { MatchLog } from "../model/events.js";
import { FORMAT, type Header } from "../model/header.js";
import type { Match } from "../engine/match.js";
import type { Pipeline } from "../pipeline/pipeline.js";
import { type GivenRules, startWholeEngine } from "../rules/compile-rules.js";
import type { PluginOptions } from "../rules/plugins.js";
import type { AnySystem } from "../games/rule-sections.js";
import type { Analysis } from "./analysis.js";
import { MatchRecorder } from "./match-history.js";
import { Sampler } from "./sampler.js";

/** A match that also keeps its history. Use it for a log that is too large to hold, or is still being written. */
export interface Analyzer extends Match {
  /** The analysis so far, without the battles and the shot that are still open. It changes nothing. */
  analysis(): Analysis;
  /** Closes the match at its last event, unless an `end` event has, and returns the whole analysis. */
  finish(): Analysis;
}

export function createAnalyzer(header: Header, rules?: GivenRules, options?: PluginOptions): Analyzer {
  const analyzer = analyzerOn(startWholeEngine(header, rules, options));
  // The recorders go on with what they gave.
  return {
    ...analyzer,
    analysis: () => copyOf(analyzer.analysis()),
    finish: () => copyOf(analyzer.finish()),
  };
}

/** An analyzer for a caller that wants no outcomes, which spares making and collecting them. */
export interface FileAnalyzer {
  take(event: unknown): void;
  finish(): Analysis;
}

export function createFileAnalyzer(
  header: Header,
  rules?: GivenRules,
  options?: PluginOptions,
): FileAnalyzer {
  const pipeline = startWholeEngine(header, rules, options);
  const analyzer = analyzerOn(pipeline);
  pipeline.dropOutcomes();
  return { take: (event) => pipeline.take(event), finish: () => analyzer.finish() };
}

function analyzerOn(pipeline: Pipeline<AnySystem>): Analyzer {
  const { context } = pipeline;
  const match = pipeline.match();
  const recorders = [new MatchRecorder(context), ...pipeline.recorders()];
  pipeline.attach(recorders, new Sampler(context, recorders));

  function analysis(): Analysis {
    const histories = recorders.flatMap((recorder) => Object.entries(recorder.history(context.now())));
    const diagnostics = match.diagnostics();
    if (!context.geometry) {
      diagnostics.push(
        info("no-map", "The match has no map, so it has no battles, victories, territory or shots."),
      );
    }
    return { warscore: FORMAT, ...Object.fromEntries(histories), diagnostics } as unknown as Analysis;
  }
  function finish(): Analysis {
    pipeline.finish();
    return analysis();
  }
  return { ...match, analysis, finish };
}

/** The whole match at once. Throws an `InputError` for a bad header, bad rules or a bad event. */
export function analyze(log: MatchLog, rules?: GivenRules, options?: PluginOptions): Analysis {
  if (!(Symbol.iterator in Object((log as Partial<MatchLog> | undefined)?.events))) {
    refuse("bad-value", "analyze takes { header, events }, with the events in a list or another iterable.");
  }
  const analyzer = createFileAnalyzer(log.header, rules, options);
  let index = 0;
  try {
    for (const event of log.events) {
      analyzer.take(event);
      index++;
    }
  } catch (thrown) {
    throw locateError(thrown, { event: index });
  }
  return withDiagnostics(analyzer.finish(), log.diagnostics);
}

/** Puts what a reader said about the file ahead of what the engine said about the match. */
export function withDiagnostics(analysis: Analysis, ofReader: readonly Diagnostic[] = []): Analysis {
  return { ...analysis, diagnostics: [...ofReader, ...analysis.diagnostics] };
}
