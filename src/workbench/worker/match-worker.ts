// The worker's side of the page. It holds the open match, and deals with one request at a time.
import { isDamage } from "../../formats/damage.js";
import type { MatchLog } from "../../model/events.js";
import { readMatch } from "../../reading/read-match.js";
import { error, InputError, locateError } from "../../model/diagnostics.js";
import { type Rules, resolveRules } from "../../rules/rules.js";
import { bytesOf } from "../base64.js";
import type { Report } from "../page-data.js";
import { errorsOf, refusalOf } from "../refusals.js";
import { same } from "../work/paths.js";
import { type RuleStack, rulesIn, stackOf, withLayers } from "../work/rule-stack.js";
import { NO_TUNING, type Tuning } from "../work/work.js";
import { civ4SourceOf, latestFirst } from "./civ4-saves.js";
import { type Dropped, REFUSALS, type Reply, type Request, type Source } from "./protocol.js";
import { readDrop } from "./read-file.js";
import { Run } from "./run.js";

const SLICE_EVENTS = 2000;
const PROGRESS_MILLISECONDS = 80;
/** A growing match is told at most this often, and so that telling it takes at most a tenth of the time. */
const LIVE_MILLISECONDS = 250;
const LIVE_REST_FACTOR = 9;

export class MatchWorker {
  private readonly post: (reply: Reply) => void;
  private readonly waiting: Request[] = [];
  private working = false;
  private served = 0;
  private tuning = NO_TUNING;
  /** The command line's rules, and the game that they were meant for. */
  private given: { readonly game?: string | undefined; readonly layers: RuleStack } = { layers: [] };
  /** The last run that succeeded. A failure leaves it alone. */
  private run: Run | undefined;
  /** While a match grows under changed rules: the run that it is compared with, which must grow too. */
  private before: Run | undefined;
  private matches = 0;
  private liveTimer: ReturnType<typeof setTimeout> | undefined;
  /** By `performance.now()`. */
  private liveRestEnds = 0;

  constructor(post: (reply: Reply) => void) {
    this.post = post;
  }

  async take(request: Request): Promise<void> {
    this.waiting.push(request);
    if (this.working) return;
    this.working = true;
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
      try {
        await this.serve(next);
      } catch (thrown) {
        const diagnostics =
          thrown instanceof InputError
            ? errorsOf(thrown)
            : [error("internal", `warscore failed: ${String(thrown)}`)];
        this.post({ type: "refused", title: REFUSALS[next.type], diagnostics });
      }
      this.served++;
    }
    this.working = false;
    this.post({ type: "idle", served: this.served });
  }

  private async serve(request: Request): Promise<void> {
    switch (request.type) {
      case "report":
        return this.openReport(request.report);
      case "files":
        return this.openFiles(request.files, request.anyway);
      case "rules":
        return this.rerun(request.tuning);
      case "compare":
        this.compare(request.stack);
        return;
      case "pins":
        if (this.run) this.run.source.pinned = request.ids;
        return this.rerun(this.tuning);
      case "start": {
        const { name, header, rules } = request;
        this.given = { game: header.game, layers: named(rules) };
        const source = this.sourceOf(name, { header, events: [] });
        // A page that follows anew, or a restarted server, starts the same match again.
        const pinned = same(header, this.run?.source.header) ? (this.run?.pinned ?? []) : [];
        return this.open({ ...source, pinned, growing: true, followed: true });
      }
      case "back":
        return this.goBack(request.events);
      default:
        this.grow(request);
    }
  }

  private async openReport({ name, log, rules, diagnostics, civ4 }: Report): Promise<void> {
    this.post({ type: "progress", label: "Reading the match", share: null });
    const { header, events } = readMatch(bytesOf(log));
    this.given = { game: header.game, layers: named(rules) };
    await this.open(this.sourceOf(name, { header, events, diagnostics }));
    if (civ4) this.post({ type: "civ4", source: { name, file: civ4 }, from: "report" });
  }

  private async openFiles(files: readonly Dropped[], anyway = false): Promise<void> {
    const { layers, others } = readDrop(files, this.tuning.layers);
    const inOrder = latestFirst(others);
    const [opened] = inOrder;
    const source =
      opened?.type === "match" ? { ...this.sourceOf(opened.name, opened.match), dropped: true } : undefined;
    const damage = others
      .flatMap((read) => (read.type === "match" ? read.match : read.file).diagnostics)
      .filter(isDamage);
    if (damage.length > 0 && this.run && !anyway) {
      this.post({ type: "damaged", files, diagnostics: damage });
      return;
    }

    const tuning = withLayers(this.tuning, layers);
    const { header, given } = source ?? this.run?.source ?? {};
    const rules = rulesIn(stackOf(tuning, given));
    if (layers.length > 0) resolveRules(rules, header);
    if (source) {
      await this.open(source, tuning).catch((thrown: unknown) => {
        throw locateError(thrown, { file: source.name });
      });
    } else await this.rerun(tuning);
    this.tuning = tuning;

    if (opened && (!source || source.header.game === "civ4")) {
      const civ4 = civ4SourceOf(inOrder, rules);
      if (civ4) this.post({ type: "civ4", source: civ4, from: source ? "save" : "map" });
    }
    if (layers.length > 0) this.post({ type: "layers", layers });
  }

  private sourceOf(name: string, { header, events, diagnostics = [] }: MatchLog): Source {
    const given = header.game === this.given.game ? this.given.layers : [];
    const matchId = ++this.matches;
    return { matchId, name, header, given, events: [...events], diagnostics, growing: false, pinned: [] };
  }

  private async rerun(tuning: Tuning): Promise<void> {
    const { run } = this;
    this.tuning = tuning;
    if (!run) return;
    const { source, stack, pinned, refusal } = run;
    if (refusal.length > 0 || !same([stack, pinned], [stackOf(tuning, source.given), source.pinned]))
      await this.open(source);
  }

  /** Tuning outlasts the match that it was made for, and must not keep another from being seen. */
  private async open(source: Source, tuning = this.tuning): Promise<void> {
    try {
      await this.complete(new Run(source, stackOf(tuning, source.given)));
    } catch (thrown) {
      if (same(tuning, NO_TUNING)) throw thrown;
      await this.complete(new Run(source, source.given, errorsOf(thrown)));
    }
  }

  private async complete(run: Run): Promise<void> {
    let shown = performance.now();
    for (let share = run.step(SLICE_EVENTS); share < 1; share = run.step(SLICE_EVENTS)) {
      if (performance.now() - shown < PROGRESS_MILLISECONDS) continue;
      this.post({ type: "progress", label: "Scoring the match", share });
      await new Promise((resume) => setTimeout(resume));
      // Someone who is typing has no use for the result of the keystroke before.
      if (run.source === this.run?.source && this.waiting.some(({ type }) => type === "rules")) return;
      // Nor has a caster for a time that the next step back has left.
      if (run.source.followed && this.waiting[0]?.type === "back") return;
      shown = performance.now();
    }
    const isRetuned = run.source === this.run?.source && run.source.growing;
    this.tell(run, isRetuned ? (this.before ?? this.run) : undefined);
  }

  private compare(stack: RuleStack): void {
    const { run } = this;
    this.before = undefined;
    if (!run || same(stack, run.stack)) return;
    const { source } = run;
    // Rules that were kept from an earlier time may no longer run. The match is then compared with itself.
    refusalOf(() => {
      const before = new Run(source, stack);
      before.step(Infinity);
      this.post({ type: "baseline", matchId: source.matchId, stack, analysis: before.result().analysis });
      if (source.growing) this.before = before;
    });
  }

  private async goBack(count: number): Promise<void> {
    const source = this.run?.source;
    if (!source?.followed) return;
    clearTimeout(this.liveTimer);
    const events = source.events.slice(0, count);
    await this.open({ ...source, events, growing: true, rewinds: (source.rewinds ?? 0) + 1 });
  }

  private grow(request: Request & { type: "events" | "end" }): void {
    const { run } = this;
    if (!run?.source.growing) return;
    if (request.type === "events") for (const event of request.events) run.source.events.push(event);
    run.step(Infinity);
    if (request.type === "end" || request.events.some(({ type }) => type === "end")) {
      run.source.growing = false;
      this.tell(run, this.before);
    } else
      this.liveTimer ??= setTimeout(() => this.tell(run, this.before), this.liveRestEnds - performance.now());
  }

  /** Posts a run's result, and makes it the open one. */
  private tell(run: Run, before: Run | undefined): void {
    clearTimeout(this.liveTimer);
    this.liveTimer = undefined;
    const began = performance.now();
    before?.step(Infinity);
    this.post({ type: "result", result: run.result(), before: before?.result().analysis });
    [this.run, this.before] = [run, before];
    const now = performance.now();
    this.liveRestEnds = now + Math.max(LIVE_MILLISECONDS, LIVE_REST_FACTOR * (now - began));
  }
}

function named(layers: readonly Rules[]): RuleStack {
  const nameOf = ({ extends: presets, ...own }: Rules) =>
    presets && Object.keys(own).length === 0 ? presets.join(", ") : "command line";
  return layers.map((rules) => ({ name: nameOf(rules), rules }));
}
