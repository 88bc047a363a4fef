// Holds the user's work: for undo, and in the browser's storage, from which a reload brings it back.
import { stored } from "../storage.js";
import { same } from "./paths.js";
import { NO_WORK, parseWork, type Work } from "./work.js";

const MOST_STEPS = 200;

export class WorkStore {
  now: Work;
  /** Whether the storage refused the work, which then will not outlast the page. */
  unkept = false;
  /** Stored work that cannot be read, a line for each time. It stays until the user discards it. */
  unreadable = "";
  private readonly key: string;
  private readonly asideKey: string;
  private readonly listeners = new Set<() => void>();
  /** Whether unreadable work is still under `key`, where the next change would overwrite it. */
  private inTheWay = false;
  private past: Work[] = [];
  private future: Work[] = [];
  private lastField: string | undefined;

  /** All files on a disk may share one storage, and one report's tuning must not turn up in another. */
  constructor(page: string) {
    this.key = `warscore.work.1:${page}`;
    this.asideKey = `warscore.unreadable:${page}`;
    this.now = this.read() ?? NO_WORK;
    // The same page in another tab, whose work this one would otherwise write over.
    addEventListener("storage", ({ key }) => {
      if (key === this.key) {
        this.remember(undefined);
        this.now = this.read() ?? this.now;
      } else if (key === this.asideKey) this.read();
      else return;
      this.tell();
    });
    addEventListener("beforeunload", (event) => {
      if (this.unkept) event.preventDefault();
    });
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A run of keystrokes in one `field` is undone as one step. */
  change(changes: Partial<Work>, field?: string): void {
    const next = { ...this.now, ...changes };
    if (same(next, this.now)) return;
    this.remember(field);
    this.keep(next);
  }

  /** Sets one field of a calculator. */
  type(field: string, text: string): void {
    this.change({ typed: { ...this.now.typed, [field]: text } }, field);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  discardUnreadable(): void {
    localStorage.removeItem(this.asideKey);
    if (this.inTheWay) localStorage.removeItem(this.key);
    this.read();
    this.keep(this.now);
  }

  private step(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.now);
    this.lastField = undefined;
    this.keep(work);
  }

  private remember(field: string | undefined): void {
    if (field === undefined || field !== this.lastField)
      this.past = [...this.past, this.now].slice(-MOST_STEPS);
    [this.future, this.lastField] = [[], field];
  }

  /** The stored work, if it can be read. It takes note of any that cannot. */
  private read(): Work | undefined {
    const text = stored("localStorage", this.key);
    const work = text === null ? NO_WORK : parseWork(text);
    this.inTheWay = !work;
    this.unreadable = [stored("localStorage", this.asideKey), this.inTheWay && text]
      .filter(Boolean)
      .join("\n");
    return work;
  }

  private keep(work: Work): void {
    this.now = work;
    const empty = same(work, NO_WORK);
    // A save has passwords in it, so only what it gave the calculator is kept.
    const civ4 = work.civ4?.file.kind === "save" ? { ...work.civ4, packed: undefined } : work.civ4;
    try {
      // Without room for this copy nothing is written, so that the old work is not lost to the new.
      if (this.inTheWay) {
        localStorage.setItem(this.asideKey, this.unreadable);
        localStorage.removeItem(this.key);
        this.inTheWay = false;
      }
      if (empty) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify({ ...work, civ4 }));
      this.unkept = false;
    } catch {
      // A browser without storage is worth a word only when there is something to keep.
      this.unkept = !empty;
    }
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
