// The whole match so far, for workbenches: see `LiveMessage` in workbench/live/follower.ts.
import { type Diagnostic, warning } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { LIMITS } from "../model/limits.js";
import type { PluginOptions } from "../rules/plugins.js";
import type { Rules } from "../rules/rules.js";
import { PageMatch } from "../report/page-match.js";
import type { Channel } from "./channel.js";

const EVENTS_PER_MESSAGE = 1000;

export interface HistoryOptions extends PluginOptions {
  /** What viewers may call the file. */
  readonly name: string;
  readonly rules: readonly Rules[];
  readonly onDiagnostics: (diagnostics: readonly Diagnostic[]) => void;
  /** How much of a match is kept. */
  readonly mostHistoryBytes?: number;
}

export class History {
  /** How many the channel holds. */
  events = 0;
  private readonly channel: Channel;
  private readonly options: HistoryOptions;
  /** Only while the match is being kept. */
  private match: PageMatch | undefined;

  constructor(channel: Channel, options: HistoryOptions) {
    this.channel = channel;
    this.options = options;
  }

  start(header: Header): void {
    const { name, rules } = this.options;
    const match = new PageMatch(header, rules, this.options);
    [this.match, this.events] = [match, 0];
    this.channel.restart({ type: "start", name, header: match.header, rules: match.rules });
  }

  push(events: readonly MatchEvent[]): void {
    for (let from = 0; from < events.length && this.match; from += EVENTS_PER_MESSAGE)
      this.keep(this.match.pass(events.slice(from, from + EVENTS_PER_MESSAGE)));
  }

  close(): void {
    const lastScores = this.match?.close() ?? [];
    if (lastScores.length > 0) this.keep(lastScores);
    if (this.match) this.channel.append({ type: "end" });
  }

  clear(): void {
    this.match = undefined;
    this.channel.restart({ type: "waiting", name: this.options.name });
  }

  private keep(events: readonly MatchEvent[]): void {
    const { mostHistoryBytes = LIMITS.fileBytes, onDiagnostics } = this.options;
    this.channel.append({ type: "events", events });
    this.events += events.length;
    if (this.channel.bytes <= mostHistoryBytes) return;
    this.match = undefined;
    this.channel.restart({ type: "too-long" });
    const message = `The match has passed ${mostHistoryBytes} bytes, which is too much for the workbench. The overlay goes on.`;
    onDiagnostics([warning("too-large", message)]);
  }
}
