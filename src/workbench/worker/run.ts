import type { Analysis } from "../../analysis/analysis.js";
import { type Analyzer, createAnalyzer, withDiagnostics } from "../../analysis/analyze.js";
import { clockOf, stepTicksOf } from "../../model/clock.js";
import { type Diagnostic, locateError } from "../../model/diagnostics.js";
import { isKnown } from "../../model/event-check.js";
import type { PlayerEvent } from "../../model/events.js";
import type { GalCiv2Turn } from "../../games/galciv2/score/calculator.js";
import { GALCIV2_CURVES } from "../../games/galciv2/score/rules.js";
import { type RuleStack, rulesIn } from "../work/rule-stack.js";
import type { Result, Source } from "./protocol.js";
import { LiveCameras } from "./live-cameras.js";
import { MapHistoryRecorder } from "./map-history.js";

const MOST_STATISTICS = 200;
/** A longer table is too long to score at each keystroke. */
const MOST_CURVE_ROWS = 100_000;
/** How many seconds or turns a game may take to give its first statistics. */
const OPENING_STEPS = 30;
const LACK_OF_STATISTICS = ["no-odds", "missing-statistic"];

/** One pass of the engine over a match, under one set of rules. It can be taken in slices. */
export class Run {
  readonly source: Source;
  readonly stack: RuleStack;
  readonly refusal: readonly Diagnostic[];
  readonly pinned: readonly string[];
  private readonly analyzer: Analyzer;
  private readonly liveCameras: LiveCameras | undefined;
  private readonly recorder: MapHistoryRecorder;
  private readonly statistics = new Set<string>();
  private readonly playerChanges: PlayerEvent[] = [];
  private next = 0;

  constructor(source: Source, stack: RuleStack, refusal: readonly Diagnostic[] = []) {
    this.source = source;
    this.stack = stack;
    this.refusal = refusal;
    this.analyzer = createAnalyzer(source.header, rulesIn(stack));
    this.recorder = new MapHistoryRecorder(clockOf(source.header), () => this.analyzer.cells());
    if (source.growing) this.liveCameras = new LiveCameras(this.analyzer, source.header, rulesIn(stack));
    this.pinned = source.pinned;
    for (const match of [this.analyzer, this.liveCameras?.undelayed])
      for (const id of this.pinned) match?.director.pin(id);
  }

  /** Takes up to `count` more events, and returns the share of all that it has taken. */
  step(count: number): number {
    const { events, header } = this.source;
    try {
      for (const event of events.slice(this.next, this.next + count)) {
        this.analyzer.push(event);
        this.liveCameras?.record(event);
        if (header.map && isKnown(event)) this.recorder.record(event);
        if (event.type === "player" && (event.change === "joined" || event.change === "renamed"))
          this.playerChanges.push(event);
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
    const { events, diagnostics, ...about } = this.source;
    const { growing } = about;
    const analysis = growing ? this.analysisSoFar() : this.analyzer.finish();
    const cameras = this.liveCameras?.since(analysis.shots.at(-1)?.end ?? -Infinity);
    return {
      ...about,
      stack: this.stack,
      refusal: this.refusal,
      analysis: withDiagnostics(analysis, diagnostics),
      mapHistory: this.recorder.mapHistory(),
      playerChanges: this.playerChanges,
      statistics: [...this.statistics],
      curves: curvesOf(this.source),
      pinned: this.pinned,
      liveCameras: growing ? (cameras ?? []) : [],
    };
  }

  /** A match that waits on its cue has given no statistics, and yet it lacks none. */
  private analysisSoFar(): Analysis {
    const analysis = this.analyzer.analysis();
    const { match, odds, diagnostics } = analysis;
    const isOpening = match.end - match.start < OPENING_STEPS * stepTicksOf(clockOf(match));
    if (this.statistics.size > 0 || !isOpening) return analysis;
    const certain = diagnostics.filter(({ code }) => !LACK_OF_STATISTICS.includes(code));
    return { ...analysis, odds: { ...odds, note: null }, diagnostics: certain };
  }
}

function curvesOf({ header, events }: Source): Result["curves"] {
  const curves = new Map<string, GalCiv2Turn[]>();
  if (header.clock !== "turns" || header.map || events.length > MOST_CURVE_ROWS) return curves;
  if (header.game !== undefined && header.game !== "galciv2") return curves;
  for (const event of events) {
    if (event.type !== "stats") continue;
    const values = Object.entries(event.values).filter(([name]) =>
      GALCIV2_CURVES.some((curve) => curve === name),
    );
    if (values.length === 0) continue;
    const turns = curves.get(event.player) ?? [];
    curves.set(event.player, turns);
    const earlier = turns.at(-1)?.turn === event.t ? turns.pop() : undefined;
    turns.push({ ...earlier, turn: event.t, ...Object.fromEntries(values) });
  }
  return curves;
}
