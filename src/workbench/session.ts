// The page's side of the worker: what is open, what is under way, and what went wrong.
import type { Analysis } from "../analysis/match-history.js";
import { type Diagnostic, error, InputError } from "../model/diagnostics.js";
import { resolveRules } from "../rules/rules.js";
import {
  type Civ4Source,
  layersIn,
  NO_RULES,
  type Reply,
  type Request,
  type Result,
  type RuleStack,
} from "./worker/protocol.js";

export interface Notice {
  readonly tone: "error" | "info";
  readonly title: string;
  readonly diagnostics: readonly Diagnostic[];
}

export const PAGES = ["Match", "Tune", "Calculate"] as const;
export type Page = (typeof PAGES)[number];

export interface SessionState {
  readonly page: Page;
  readonly civ4: Civ4Source | null;
  readonly result: Result | null;
  /** The run that later ones are compared with: the first of this match, unless the user has chosen another. */
  readonly baseline: { readonly stack: RuleStack; readonly analysis: Analysis } | null;
  /** The rules last asked for. The result catches up with them. */
  readonly stack: RuleStack;
  readonly progress: { readonly label: string; readonly share: number | null } | null;
  readonly notice: Notice | null;
}

export class Session {
  state: SessionState = {
    page: "Match",
    civ4: null,
    result: null,
    baseline: null,
    stack: NO_RULES,
    progress: null,
    notice: null,
  };
  private readonly worker: Worker;
  private readonly listeners = new Set<() => void>();

  constructor(worker: Worker) {
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.update(this.changesFor(data));
    worker.onerror = ({ message }) => {
      const diagnostics = [error("internal", message || "The browser would not start the page's worker.")];
      this.update({ progress: null, notice: { tone: "error", title: "warscore has stopped", diagnostics } });
    };
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Why the open match could not run under these rules. Empty if it could. */
  problemsWith(stack: RuleStack): readonly Diagnostic[] {
    try {
      resolveRules(layersIn(stack), this.state.result?.header);
      return [];
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      return thrown.diagnostics.filter(({ severity }) => severity === "error");
    }
  }

  send(request: Request): void {
    const diagnostics = request.type === "rules" ? this.problemsWith(request.stack) : [];
    if (diagnostics.length > 0) {
      this.update({ notice: { tone: "error", title: "Those rules cannot be used", diagnostics } });
      return;
    }
    this.worker.postMessage(request);

    if (request.type === "events" || request.type === "end") return;
    const label = request.type === "rules" ? "Scoring the match" : "Reading the match";
    const stack = request.type === "rules" ? request.stack : this.state.stack;
    this.update({ stack, progress: { label, share: null }, notice: null });
  }

  turnTo(page: Page): void {
    this.update({ page });
  }

  dismissNotice(): void {
    this.update({ notice: null });
  }

  compareFromHere(): void {
    this.update({ baseline: this.state.result });
  }

  private changesFor(reply: Reply): Partial<SessionState> {
    const { result, stack, page } = this.state;
    switch (reply.type) {
      case "progress":
        return { progress: reply };
      case "idle":
        return { progress: null };
      case "result":
        return this.changesForResult(reply.result);
      case "civ4":
        return { civ4: reply.source, page: reply.alone ? "Calculate" : page };
      case "rules": {
        const title = `The rules of ${reply.added} ${result ? "are in force" : "will apply to the match you open"}`;
        return { stack: reply.stack, notice: { tone: "info", title, diagnostics: reply.notes } };
      }
      case "refused":
        return { stack: result?.stack ?? stack, notice: { tone: "error", ...reply } };
    }
  }

  private changesForResult(result: Result): Partial<SessionState> {
    const { result: earlier, baseline, page } = this.state;
    if (result.matchId === earlier?.matchId) {
      const sameRules = JSON.stringify(result.stack) === JSON.stringify(baseline?.stack);
      return { result, baseline: sameRules ? result : baseline };
    }
    const calculable = result.header.game === "civ4" || result.curves.size > 0;
    const fitting = page === "Calculate" && !calculable ? "Match" : page;
    return { result, baseline: result, stack: result.stack, civ4: null, page: fitting };
  }

  private update(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
