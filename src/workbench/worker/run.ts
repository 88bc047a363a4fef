import { type Analyzer, createAnalyzer, withDiagnostics } from "../../engine/analyze.js";
import { clockOf } from "../../model/clock.js";
import { type Diagnostic, locateError } from "../../model/diagnostics.js";
import type { MatchEvent } from "../../model/events.js";
import type { Header } from "../../model/header.js";
import { layersIn, type Result, type RuleStack } from "./protocol.js";
import { SceneryRecorder } from "./scenery.js";

/** A match as it was read. It is kept, so that other rules can be tried on it. */
export interface Source {
  readonly matchId: number;
  readonly name: string;
  readonly header: Header;
  readonly events: MatchEvent[];
  readonly diagnostics: readonly Diagnostic[];
  growing: boolean;
}

const MOST_STATISTICS = 200;

/** One pass of the engine over a match, under one set of rules. It can be taken in slices. */
export class Run {
  readonly source: Source;
  readonly stack: RuleStack;
  private readonly analyzer: Analyzer;
  private readonly recorder: SceneryRecorder;
  private readonly statistics = new Set<string>();
  private next = 0;

  constructor(source: Source, stack: RuleStack) {
    this.source = source;
    this.stack = stack;
    this.analyzer = createAnalyzer(source.header, layersIn(stack));
    this.recorder = new SceneryRecorder(clockOf(source.header), () => this.analyzer.cells());
  }

  /** Takes up to `count` more events, and returns the share of all that it has taken. */
  step(count: number): number {
    const { events, header } = this.source;
    try {
      for (const event of events.slice(this.next, this.next + count)) {
        this.analyzer.push(event);
        if (header.map) this.recorder.record(event);
        if (event.type === "stats" && this.statistics.size < MOST_STATISTICS) {
          for (const name of Object.keys(event.values)) this.statistics.add(name);
        }
        this.next++;
      }
    } catch (thrown) {
      throw locateError(thrown, { event: this.next });
    }
    return this.next >= events.length ? 1 : this.next / events.length;
  }

  result(): Result {
    const { matchId, name, header, diagnostics, growing } = this.source;
    return {
      matchId,
      name,
      header,
      stack: this.stack,
      analysis: withDiagnostics(growing ? this.analyzer.analysis() : this.analyzer.finish(), diagnostics),
      scenery: this.recorder.scenery(),
      statistics: [...this.statistics],
      growing,
    };
  }
}
