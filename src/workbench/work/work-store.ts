// Holds the user's work: for undo, and in the browser's storage, from which a reload brings it back.
import { stored } from "../storage.js";
import { same } from "./paths.js";
import { type TabCopy, TabStore } from "./tab-store.js";
import { joinWork, NO_WORK, parseWork, type Work, withoutSaves } from "./work.js";

const MOST_STEPS = 200;

export class WorkStore {
  now: Work;
  /** Whether the storage refused the work, which then will not outlast the page. */
  unkept = false;
  /** Stored work that cannot be read, a line for each time. It stays until the user discards it. */
  unreadable = "";
  /** What other tabs have for themselves, or had when they were closed. */
  otherTabs: readonly TabCopy[] = [];
  /** Of the part that all tabs share. */
  private readonly key: string;
  private readonly tab: TabStore;
  private readonly asideKey: string;
  private readonly listeners = new Set<() => void>();
  /** Unreadable work that is still under `key`, where the next change would overwrite it. */
  private inTheWay: string | null = null;
  private past: Work[] = [];
  private future: Work[] = [];
  private lastField: string | undefined;

  /** All files on a disk may share one storage, and one report's tuning must not turn up in another. */
  constructor(page: string) {
    this.key = `warscore.work.1:${page}`;
    this.asideKey = `warscore.unreadable:${page}`;
    this.tab = new TabStore(page);
    const shared = this.read() ?? NO_WORK;
    // Earlier releases stored all of the work under the one key.
    const isAllInOne = !same(joinWork(NO_WORK, shared), NO_WORK);
    this.now = isAllInOne ? shared : joinWork(shared, this.tab.open());
    this.keep(this.now, isAllInOne);
    // The same page in another tab, whose work this one would otherwise write over.
    addEventListener("storage", ({ key }) => {
      if (key === this.key) {
        this.remember(undefined);
        this.now = joinWork(this.read() ?? this.now, this.now);
        this.tell();
      } else if (key === this.asideKey) {
        this.read();
        this.tell();
      } else if (key !== null && this.tab.holds(key)) this.keep(this.now, false);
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
    if (this.inTheWay !== null) localStorage.removeItem(this.key);
    for (const { key, work } of this.tab.others()) if (!work) localStorage.removeItem(key);
    this.read();
    this.keep(this.now);
  }

  /** This tab's present inputs stay among the others. An undo would write over the new ones, so its steps go. */
  openTab(copy: TabCopy): void {
    if (!copy.work) return;
    if (this.unkept && !confirm("This tab’s inputs could not be kept, and will be lost. Go on?")) return;
    this.tab.adopt(copy);
    [this.past, this.future, this.lastField] = [[], [], undefined];
    this.keep(joinWork(this.now, copy.work));
  }

  discardTab({ key }: TabCopy): void {
    localStorage.removeItem(key);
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

  /** The shared work, if it can be read. It takes note of any that cannot. */
  private read(): Work | undefined {
    const text = stored("localStorage", this.key);
    const work = text === null ? NO_WORK : parseWork(text);
    this.inTheWay = work ? null : text;
    return work;
  }

  /** Only what was done in this tab is written for all of them, since another's latest change may be on its way here. */
  private keep(work: Work, forAll = true): void {
    this.now = work;
    try {
      this.tab.keep(joinWork(NO_WORK, withoutSaves(work)));
      if (forAll) {
        this.keepShared(joinWork(work, NO_WORK));
        this.unkept = false;
      }
    } catch {
      // A browser without storage is worth a word only when there is something to keep.
      this.unkept = !same(work, NO_WORK);
    }
    this.tell();
  }

  private keepShared(work: Work): void {
    // Without room for this copy nothing is written, so that the old work is not lost to the new.
    if (this.inTheWay !== null) {
      localStorage.setItem(this.asideKey, this.unreadableShared());
      localStorage.removeItem(this.key);
      this.inTheWay = null;
    }
    if (same(work, NO_WORK)) localStorage.removeItem(this.key);
    else localStorage.setItem(this.key, JSON.stringify(work));
  }

  private unreadableShared(): string {
    return linesOf([stored("localStorage", this.asideKey), this.inTheWay]);
  }

  private tell(): void {
    const others = this.tab.others();
    this.otherTabs = others.filter(({ work }) => work);
    this.unreadable = linesOf([
      this.unreadableShared(),
      ...others.map(({ work, text }) => (work ? null : text)),
    ]);
    for (const listener of this.listeners) listener();
  }
}

const linesOf = (texts: readonly (string | null)[]) => texts.filter(Boolean).join("\n");
