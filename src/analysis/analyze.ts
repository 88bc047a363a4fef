import { type Diagnostic, info, locateError, refuse } from "../model/diagnostics.js";
import type { MatchLog } from "../model/events.js";
import { FORMAT, type Header } from "../model/header.js";
import { Pipeline } from "../pipeline/pipeline.js";
import { KINDS, type Rules } from "../rules/rules.js";
import type { Analysis } from "./match-history.js";
import { Chronicle } from "../engine/chronicle.js";
import { type Match, matchOn } from "../engine/match.js";

/** A match that also keeps its history. Use it for a log that is too large to hold, or is still being written. */
export interface Analyzer extends Match {
  /** The analysis so far, without the battles and the shot that are still open. It changes nothing. */
  analysis(): Analysis;
  /** Closes the match at its last event, unless an `end` event has, and returns the whole analysis. */
  finish(): Analysis;
}

export function createAnalyzer(header: Header, rules?: Rules | readonly Rules[]): Analyzer {
  return analyzerOn(Pipeline.create(KINDS, header, rules));
}

/** An analyzer for a caller that wants no outcomes, which spares making and collecting them. */
export interface FileAnalyzer {
  take(event: unknown): void;
  finish(): Analysis;
}

export function createFileAnalyzer(header: Header, rules?: Rules | readonly Rules[]): FileAnalyzer {
  const pipeline = Pipeline.create(KINDS, header, rules);
  const analyzer = analyzerOn(pipeline);
  pipeline.hosted = false;
  return { take: (event) => pipeline.take(event), finish: () => analyzer.finish() };
}

function analyzerOn(pipeline: Pipeline): Analyzer {
  const match = matchOn(pipeline);
  const chronicle = new Chronicle(pipeline, match);
  pipeline.attach(chronicle);

  function analysis(): Analysis {
    const story = chronicle.tell();
    const diagnostics = match.diagnostics();
    if (!pipeline.stage.geometry) {
      diagnostics.push(
        info("no-map", "The match has no map, so it has no battles, victories, territory or shots."),
      );
    }
    return { warscore: FORMAT, ...story, diagnostics };
  }
  function finish(): Analysis {
    pipeline.finish();
    return analysis();
  }
  return { ...match, analysis, finish };
}

/** The whole match at once. Throws an `InputError` for a bad header, bad rules or a bad event. */
export function analyze(log: MatchLog, rules?: Rules | readonly Rules[]): Analysis {
  if (!(Symbol.iterator in Object((log as Partial<MatchLog> | undefined)?.events))) {
    refuse("bad-value", "analyze takes { header, events }, with the events in a list or another iterable.");
  }
  const analyzer = createFileAnalyzer(log.header, rules);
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
