import { copyOf } from "../model/copy.js";
import { type Diagnostic, info, locateError, refuse } from "../model/diagnostics.js";
import type { MatchLog } from "../model/events.js";
import { FORMAT, type Header } from "../model/header.js";
import type { Match } from "../engine/match.js";
import type { HistoryRecorder } from "../pipeline/system.js";
import { type GivenRules, startWholeEngine } from "../rules/compile-rules.js";
import type { PluginOptions } from "../rules/plugins.js";
import type { DirectorRules } from "../systems/director/settings.js";
import type { Analysis } from "./analysis.js";
import { CharacterRecorder } from "./characters.js";
import { type AnalysisKey, type AnalysisOf, DERIVED_KEYS, keysFor } from "./keys.js";
import { MatchRecorder } from "./match-history.js";
import { Sampler } from "./sampler.js";
import { StatisticsRecorder } from "./statistics.js";

/** A match that also keeps its history. Use it for a log that is too large to hold, or is still being written. */
export interface Analyzer extends Match {
  /** The analysis so far, without the battles and the shot that are still open. It changes nothing. */
  analysis(): Analysis;
  /** Closes the match at its last event, unless an `end` event has, and returns the whole analysis. */
  finish(): Analysis;
}

export interface AnalyzeOptions<Key extends AnalysisKey = AnalysisKey> extends PluginOptions {
  /** The keys to give, besides `warscore`, `match` and `diagnostics`. Only the systems that they need are run. */
  readonly only?: readonly Key[] | undefined;
}

export function createAnalyzer(header: Header, rules?: GivenRules, options?: PluginOptions): Analyzer {
  const { pipeline, analysis, finish } = startAnalysis(header, rules, { plugins: options?.plugins });
  // Copies, since the recorders go on using what they gave.
  return { ...pipeline.match(), analysis: () => copyOf(analysis()), finish: () => copyOf(finish()) };
}

/** An analyzer for a caller that wants no outcomes, which spares making and collecting them. */
export interface FileAnalyzer<Key extends AnalysisKey = AnalysisKey> {
  take(event: unknown): void;
  finish(): AnalysisOf<Key>;
}

export function createFileAnalyzer<Key extends AnalysisKey = AnalysisKey>(
  header: Header,
  rules?: GivenRules,
  options?: AnalyzeOptions<Key>,
): FileAnalyzer<Key> {
  const { pipeline, finish } = startAnalysis(header, rules, options);
  pipeline.dropOutcomes();
  return { take: (event) => pipeline.take(event), finish };
}

export function startAnalysis(header: Header, rules?: GivenRules, options?: AnalyzeOptions) {
  const recorded = keysFor(options?.only);
  const { needed } = recorded;
  const pipeline = startWholeEngine(header, rules, options, needed);
  const director = pipeline.rules.director as DirectorRules;
  let recorders: HistoryRecorder[] = [];
  pipeline.attach(() => {
    recorders = [
      new MatchRecorder(pipeline.context, director),
      new CharacterRecorder(),
      ...(needed.includes("statistics") ? [new StatisticsRecorder(pipeline.context)] : []),
      ...pipeline.recorders(needed),
    ];
    return { recorders, sampler: new Sampler(pipeline.context, recorders) };
  });

  /** `keys` may be fewer than those that are recorded. */
  function analysis(keys = recorded): Analysis {
    const { context } = pipeline;
    const made = { warscore: FORMAT } as Analysis;
    for (const recorder of recorders) Object.assign(made, recorder.history(context.now()));
    for (const derived of DERIVED_KEYS)
      if (keys.needed.includes(derived.key)) Object.assign(made, { [derived.key]: derived.make(made) });
    const diagnostics = pipeline.diagnostics();
    if (!context.geometry) {
      diagnostics.push(
        info("no-map", "The match has no map, so it has no battles, victories, territory or shots."),
      );
    }
    const kept = Object.entries(made).filter(([key]) => keys.given.includes(key));
    return { ...Object.fromEntries(kept), diagnostics } as unknown as Analysis;
  }
  function finish(): Analysis {
    pipeline.finish();
    return analysis();
  }
  return { pipeline, analysis, finish };
}

/** The whole match at once. Throws an `InputError` for a bad header, bad rules, a bad event or an unknown key. */
export function analyze<Key extends AnalysisKey = AnalysisKey>(
  log: MatchLog,
  rules?: GivenRules,
  options?: AnalyzeOptions<Key>,
): AnalysisOf<NoInfer<Key>> {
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

/** Puts what a reader said about the file ahead of what the engine said about the match. Only the reader knows the line of what both said. */
export function withDiagnostics<Part extends Pick<Analysis, "diagnostics">>(
  analysis: Part,
  ofReader: readonly Diagnostic[] = [],
): Part {
  const said = new Set(ofReader.map(({ message }) => message));
  const ofEngine = analysis.diagnostics.filter(({ message }) => !said.has(message));
  return { ...analysis, diagnostics: [...ofReader, ...ofEngine] };
}
