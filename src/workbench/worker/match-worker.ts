// The worker's side of the page. It holds the open match, and deals with one request at a time.
import { civ4InputsOf } from "../../games/civ4/reader/inputs-of-any.js";
import { readMatch } from "../../formats/read-match.js";
import { error, InputError, locateError, refuse } from "../../model/diagnostics.js";
import { type Rules, resolveRules } from "../../rules/rules.js";
import { bytesOf } from "../base64.js";
import type { Report } from "../page-data.js";
import { layersIn, NO_RULES, type Reply, type Request, type RuleStack } from "./protocol.js";
import { load, readDropped } from "./read-file.js";
import { Run, type Source } from "./run.js";

const SLICE_EVENTS = 2000;
const PROGRESS_MILLISECONDS = 80;
/** A growing match is told at most this often, and so that telling it takes at most a tenth of the time. */
const LIVE_MILLISECONDS = 250;
const LIVE_REST_FACTOR = 9;

export class Desk {
  private readonly post: (reply: Reply) => void;
  private readonly waiting: Request[] = [];
  private working = false;
  private stack = NO_RULES;
  /** The last run that succeeded. A failure leaves it alone. */
  private run: Run | undefined;
  private matches = 0;
  private liveTimer: ReturnType<typeof setTimeout> | undefined;
  private liveRestMilliseconds = 0;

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
            ? thrown.diagnostics.filter(({ severity }) => severity === "error")
            : [error("internal", `warscore failed: ${String(thrown)}`)];
        this.post({ type: "refused", title: REFUSALS[next.type], diagnostics });
      }
    }
    this.working = false;
    this.post({ type: "idle" });
  }

  private async serve(request: Request): Promise<void> {
    switch (request.type) {
      case "report":
        return this.openReport(request.report);
      case "files":
        return this.openFiles(request.files);
      case "rules":
        return this.rerun(request.stack);
      case "start": {
        const { name, header, rules } = request;
        const source = { matchId: ++this.matches, name, header, events: [], diagnostics: [], growing: true };
        return this.open(source, stackOf(rules));
      }
      default:
        this.grow(request);
    }
  }

  private async openReport({ name, log, rules, diagnostics, civ4 }: Report): Promise<void> {
    this.post({ type: "progress", label: "Reading the match", share: null });
    const { header, events } = readMatch(bytesOf(log));
    const source = {
      matchId: ++this.matches,
      name,
      header,
      events: [...events],
      diagnostics,
      growing: false,
    };
    await this.open(source, stackOf(rules));
    if (civ4) this.post({ type: "civ4", source: { name, file: civ4 }, alone: false });
  }

  private async openFiles(files: readonly File[]): Promise<void> {
    this.post({
      type: "progress",
      label: `Reading ${files.map(({ name }) => name).join(", ")}`,
      share: null,
    });
    const dropped = await Promise.all(files.map(load));
    const read = dropped.map((file) => ({ ...file, ...readDropped(file, dropped) }));
    const ruleFiles = read.filter((file) => file.type === "rules");
    const [opened, ...others] = read.filter((file) => file.type !== "rules");
    if (others.length > 0)
      refuse("many-matches", "The page shows one match at a time. For many, use warscore batch.");

    const otherGame =
      opened?.type === "match" && this.run && opened.match.header.game !== this.run.source.header.game;
    const { layers, edits } = otherGame ? NO_RULES : this.stack;
    // A file that is dropped again has been edited, and replaces its earlier self.
    const kept = layers.filter((layer) => !ruleFiles.some(({ name }) => name === layer.name));
    const stack = { layers: [...kept, ...ruleFiles.map(({ name, rules }) => ({ name, rules }))], edits };
    if (opened?.type === "match") {
      const { name, match } = opened;
      const source = { ...match, events: [...match.events], matchId: ++this.matches, name, growing: false };
      await this.open(source, stack).catch((thrown: unknown) => {
        throw locateError(thrown, { file: name });
      });
    } else if (ruleFiles.length > 0) await this.rerun(stack);

    if (opened && (opened.type === "civ4" || opened.match.header.game === "civ4")) {
      const file = civ4InputsOf(opened.bytes, layersIn(stack));
      if (file)
        this.post({ type: "civ4", source: { name: opened.name, file }, alone: opened.type === "civ4" });
    }
    if (ruleFiles.length === 0) return;
    const added = ruleFiles.map(({ name }) => name).join(", ");
    this.post({ type: "rules", stack, added, notes: ruleFiles.flatMap(({ diagnostics }) => diagnostics) });
  }

  private async rerun(stack: RuleStack): Promise<void> {
    resolveRules(layersIn(stack), this.run?.source.header);
    if (this.run) await this.open(this.run.source, stack);
    else this.stack = stack;
  }

  private async open(source: Source, stack: RuleStack): Promise<void> {
    const run = new Run(source, stack);
    let shown = performance.now();
    for (let share = run.step(SLICE_EVENTS); share < 1; share = run.step(SLICE_EVENTS)) {
      if (performance.now() - shown < PROGRESS_MILLISECONDS) continue;
      this.post({ type: "progress", label: "Scoring the match", share });
      await new Promise((resume) => setTimeout(resume));
      // Someone who is typing has no use for the result of the keystroke before.
      if (source === this.run?.source && this.waiting.some(({ type }) => type === "rules")) return;
      shown = performance.now();
    }
    const result = run.result();
    [this.run, this.stack] = [run, stack];
    this.post({ type: "result", result });
  }

  private grow(request: Request & { type: "events" | "end" }): void {
    const { run } = this;
    if (!run?.source.growing) return;
    if (request.type === "events") for (const event of request.events) run.source.events.push(event);
    run.step(Infinity);
    if (request.type === "end" || request.events.some(({ type }) => type === "end")) {
      run.source.growing = false;
      this.tell();
    } else this.liveTimer ??= setTimeout(() => this.tell(), this.liveRestMilliseconds);
  }

  private tell(): void {
    clearTimeout(this.liveTimer);
    this.liveTimer = undefined;
    const began = performance.now();
    if (this.run) this.post({ type: "result", result: this.run.result() });
    this.liveRestMilliseconds = Math.max(LIVE_MILLISECONDS, LIVE_REST_FACTOR * (performance.now() - began));
  }
}

const REFUSALS: Record<Request["type"], string> = {
  report: "This report cannot be shown",
  files: "That could not be opened",
  rules: "Those rules cannot be used",
  start: "This match cannot be followed",
  events: "The match cannot be followed any further",
  end: "The match could not be closed",
};

function stackOf(layers: readonly Rules[]): RuleStack {
  const nameOf = ({ extends: presets, ...own }: Rules) =>
    presets && Object.keys(own).length === 0 ? presets.join(", ") : "command line";
  return { layers: layers.map((rules) => ({ name: nameOf(rules), rules })), edits: {} };
}
