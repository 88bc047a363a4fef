// The page's side of the worker: what is open, what is under way, and what went wrong.
import type { Analysis } from "../engine/analysis.js";
import { type Diagnostic, error } from "../model/diagnostics.js";
import { NO_RULES, type Reply, type Request, type Result, type RuleStack } from "./worker/protocol.js";

export interface Notice {
  readonly tone: "error" | "info";
  readonly title: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface SessionState {
  readonly result: Result | null;
  /** The run that later ones are compared with: the first of this match, unless the user has chosen another. */
  readonly baseline: { readonly stack: RuleStack; readonly analysis: Analysis } | null;
  /** The rules last asked for. The result catches up with them. */
  readonly stack: RuleStack;
  readonly progress: { readonly label: string; readonly share: number | null } | null;
  readonly notice: Notice | null;
}

export class Session {
  state: SessionState = { result: null, baseline: null, stack: NO_RULES, progress: null, notice: null };
  private readonly worker: Worker;
  private readonly listeners = new Set<() => void>();

  constructor(worker: Worker) {
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    worker.onerror = ({ message }) => {
      const diagnostics = [error("internal", message || "The browser would not start the page's worker.")];
      this.update({ progress: null, notice: { tone: "error", title: "warscore has stopped", diagnostics } });
    };
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(request: Request): void {
    this.worker.postMessage(request);
    if (request.type === "rules") this.update({ stack: request.stack });
    if (request.type === "events" || request.type === "end") return;
    const label = request.type === "rules" ? "Scoring the match" : "Reading the match";
    this.update({ progress: { label, share: null }, notice: null });
  }

  dismissNotice(): void {
    this.update({ notice: null });
  }

  compareFromHere(): void {
    this.update({ baseline: this.state.result });
  }

  private hear(reply: Reply): void {
    const { state } = this;
    if (reply.type === "progress") this.update({ progress: reply });
    else if (reply.type === "idle") this.update({ progress: null });
    else if (reply.type === "refused") {
      const stack = state.result?.stack ?? state.stack;
      this.update({ stack, notice: { tone: "error", title: reply.title, diagnostics: reply.diagnostics } });
    } else if (reply.type === "rules") {
      const title = `The rules of ${reply.added} ${state.result ? "are in force" : "will apply to the match you open"}`;
      this.update({ stack: reply.stack, notice: { tone: "info", title, diagnostics: reply.notes } });
    } else {
      const { result } = reply;
      if (result.matchId !== state.result?.matchId)
        this.update({ result, baseline: result, stack: result.stack });
      else {
        const sameRules = JSON.stringify(result.stack) === JSON.stringify(state.baseline?.stack);
        this.update({ result, baseline: sameRules ? result : state.baseline });
      }
    }
  }

  private update(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
