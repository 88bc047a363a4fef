// The page's side of the worker: what is open, what is under way, and what went wrong.
import type { Analysis } from "../analysis/analysis.js";
import { type Diagnostic, error, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { canBeKept, curveTableOf } from "./calculate/curve-table.js";
import { growthNotice, layersNotice, type Notice, refusalNotice, tuningNotice } from "./notices.js";
import { errorsOf } from "./refusals.js";
import { modsIn } from "./try/mods.js";
import { keepBaseline, keptBaseline } from "./work/baselines.js";
import { same } from "./work/paths.js";
import { type RuleStack, withLayers } from "./work/rule-stack.js";
import type { Civ4Source, Tuning, Work } from "./work/work.js";
import type { WorkStore } from "./work/work-store.js";
import { type Dropped, REFUSALS, type Reply, type Request, type Result } from "./worker/protocol.js";

export const PAGES = ["Match", "Tune", "Calculate"] as const;
export type Page = (typeof PAGES)[number];
export type Calculator = "civ4" | "galciv2";

export interface SessionState {
  readonly page: Page;
  readonly calculator: Calculator;
  /** The save that the report was made of. A dropped one is part of the user's work. */
  readonly reportedCiv4: Civ4Source | null;
  readonly result: Result | null;
  /** The run that later ones are compared with: under the rules that the match first opened with, or those that the user chose. */
  readonly baseline: { readonly stack: RuleStack; readonly analysis: Analysis } | null;
  readonly progress: { readonly label: string; readonly share: number | null } | null;
  readonly notice: Notice | null;
}

/** The match runs again when typing has paused for this long. */
const PAUSE_MILLISECONDS = 200;

export class Session {
  state: SessionState = {
    page: "Match",
    calculator: "civ4",
    reportedCiv4: null,
    result: null,
    baseline: null,
    progress: null,
    notice: null,
  };
  readonly work: WorkStore;
  private readonly worker: Worker;
  private readonly listeners = new Set<() => void>();
  /** The last that the worker was told, or is about to be. */
  private tuning: Tuning;
  private followed: Work;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** The last that were dropped or picked. */
  private files: readonly File[] = [];
  /** The rules of the baseline, or of the one that the worker is about to give. */
  private compared: RuleStack = [];
  /** Whether a mod's file has opened its bench, which gives way to the first match. */
  private wasLedToTune = false;
  private reading = 0;
  private sent = 0;
  /** The number of the last request whose answer is worth waiting for. */
  private awaited = 0;

  constructor(worker: Worker, work: WorkStore) {
    this.worker = worker;
    this.work = work;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.update(this.hear(data));
    worker.onerror = ({ message }) => {
      const diagnostics = [error("internal", message || "The browser would not start the page's worker.")];
      this.update({ progress: null, notice: { tone: "error", title: "warscore has stopped", diagnostics } });
    };
    work.subscribe(() => this.followWork());
    this.followed = work.now;
    this.tuning = work.now.tuning;
    if (work.now.table && !work.now.civ4) this.update({ calculator: "galciv2" });
    this.post({ type: "rules", tuning: this.tuning });
    this.tell(tuningNotice(work, "Your rules from last time still apply"));
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(request: Request): void {
    this.sendTuning();
    this.post(request);
    if (request.type !== "events" && request.type !== "end") this.waitFor("Reading the match");
  }

  pin(ids: readonly string[]): void {
    this.post({ type: "pins", ids });
    this.waitFor("Directing the match");
  }

  async openFiles(files: readonly File[], encoding?: string): Promise<void> {
    this.files = files;
    this.reading++;
    this.tell(null);
    this.waitFor(`Reading ${files.map(({ name }) => name).join(", ")}`);
    try {
      const read = await Promise.all(files.map(readBytes));
      this.send({ type: "files", files: read.map((file) => ({ ...file, encoding })) });
    } catch (thrown) {
      this.refuse(REFUSALS.files, errorsOf(thrown));
      // Its answer ends the wait.
      this.send({ type: "rules", tuning: this.tuning });
    } finally {
      this.reading--;
    }
  }

  /** The open match, once it has caught up with everything asked so far. */
  async latestResult(): Promise<Result | null> {
    while (this.state.progress)
      await new Promise<void>((resume) => {
        const stop = this.subscribe(() => {
          stop();
          resume();
        });
      });
    return this.state.result;
  }

  tell(notice: Notice | null): void {
    this.update({ notice });
  }

  refuse(title: string, diagnostics: readonly Diagnostic[]): void {
    this.tell({ tone: "error", title, diagnostics });
  }

  /** With no match to show, a mod's file opens its bench. */
  leadToBench(layers: RuleStack): void {
    if (this.state.result || this.state.page !== "Match" || !modsIn(layers).last) return;
    this.wasLedToTune = true;
    this.update({ page: "Tune" });
  }

  compareFromHere(): void {
    const { result } = this.state;
    if (result) this.compare(result, result.stack);
    this.update({ baseline: result });
  }

  private compare(result: Result, stack: RuleStack): void {
    this.compared = stack;
    keepBaseline(result, stack);
    this.post({ type: "compare", stack });
    if (!same(stack, result.stack)) this.waitFor("Scoring the match under the earlier rules");
  }

  private post(request: Request): void {
    this.worker.postMessage(request);
    this.sent++;
  }

  private waitFor(label: string): void {
    this.awaited = this.sent;
    this.update({ progress: { label, share: null } });
  }

  private followWork(): void {
    const { tuning } = this.work.now;
    // What another tab does for itself changes nothing here, and a question that was asked still stands.
    this.tell(this.work.now === this.followed ? this.state.notice : null);
    this.followed = this.work.now;
    if (same(tuning, this.tuning)) return;
    this.tuning = tuning;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.sendTuning(), PAUSE_MILLISECONDS);
    this.waitFor("Scoring the match");
  }

  private sendTuning(): void {
    if (this.pause === undefined) return;
    clearTimeout(this.pause);
    this.pause = undefined;
    this.post({ type: "rules", tuning: this.tuning });
    this.awaited = this.sent;
  }

  /** Adds what was dropped to the user's work, and returns what else changes. */
  private hear(reply: Reply): Partial<SessionState> {
    const { work, state } = this;
    switch (reply.type) {
      case "progress":
        return { progress: reply };
      case "idle": {
        const busy = reply.served < this.awaited || this.reading > 0 || this.pause !== undefined;
        return busy ? {} : { progress: null };
      }
      case "result":
        return this.changesFor(reply.result, reply.before);
      case "baseline": {
        const { result } = state;
        const isWanted = reply.matchId === result?.matchId && same(reply.stack, this.compared);
        return isWanted ? { baseline: same(reply.stack, result.stack) ? result : reply } : {};
      }
      case "civ4":
        if (reply.from === "report") return { reportedCiv4: reply.source };
        work.change({ civ4: reply.source });
        return {
          calculator: "civ4",
          page: reply.from === "map" ? "Calculate" : state.page,
          notice:
            state.notice ??
            (reply.source.earlier && state.page !== "Calculate"
              ? growthNotice(() => this.update({ page: "Calculate" }))
              : null),
        };
      case "layers":
        work.change({ tuning: withLayers(work.now.tuning, reply.layers) });
        this.leadToBench(reply.layers);
        return { notice: layersNotice(reply.layers, this.tuning, state.result !== null) };
      case "damaged": {
        const run = () => this.send({ type: "files", files: reply.files, anyway: true });
        const title = "That file cannot all be read, so the open match stays";
        const action = { label: "Open what can be read", run };
        return { notice: { tone: "error", title, diagnostics: reply.diagnostics, action } };
      }
      case "refused": {
        const reopenIn = (encoding: string) => void this.openFiles(this.files, encoding);
        return { notice: refusalNotice(reply.title, reply.diagnostics, reopenIn) };
      }
    }
  }

  private changesFor(result: Result, before: Analysis | undefined): Partial<SessionState> {
    const { result: earlier, baseline, page, calculator, notice } = this.state;
    // After a step back, the baseline would hold what is yet to come.
    if (baseline && result.matchId === earlier?.matchId && result.rewinds === earlier.rewinds) {
      const { stack, analysis } = baseline;
      return {
        result,
        baseline: same(result.stack, stack) ? result : { stack, analysis: before ?? analysis },
      };
    }
    const table = result.dropped && curveTableOf(result);
    if (table) this.work.change({ table: canBeKept(table) ? table : null });
    // A report is older than any tuning of its page.
    const opening = result.dropped || result.followed ? result.stack : result.given;
    this.compare(result, keptBaseline(result) ?? opening);
    const fitting = result.header.game === "civ4" ? "civ4" : result.curves.size > 0 ? "galciv2" : null;
    const givesWay = this.wasLedToTune && page === "Tune";
    this.wasLedToTune = false;
    const otherGame = earlier && earlier.header.game !== result.header.game && result.refusal.length === 0;
    return {
      result,
      baseline: result,
      calculator: fitting ?? calculator,
      page: givesWay || (page === "Calculate" && !fitting && !result.followed) ? "Match" : page,
      notice: otherGame
        ? tuningNotice(this.work, "This is another game, and your rules still apply")
        : notice,
    };
  }

  update(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}

/** The page does this and not its worker, which WebKit lets read no `File` when the page is opened from disk. */
async function readBytes(file: File): Promise<Dropped> {
  const at = { file: file.name };
  if (file.size > LIMITS.fileBytes)
    refuse("too-large", `The file has ${file.size} bytes; the limit is ${LIMITS.fileBytes}.`, at);
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuse("cannot-read", "Cannot read it: it is a folder, or it has moved.", at));
  return { name: file.name, bytes: new Uint8Array(buffer) };
}
