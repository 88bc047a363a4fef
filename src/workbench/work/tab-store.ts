// The part of the work that each tab has for itself. The tab's own storage brings it back after a reload. A copy in the
// local storage outlasts the browser.
//
// A copy is never changed: a tab writes a new one, and removes the one that it went on from. If another tab still
// shows that one, it writes it again. So no tab needs to know which others are open, and a crash loses nothing.
import { store, stored, storedJson, storedKeys } from "../storage.js";
import { NO_WORK, parseWork, type Work } from "./work.js";

export interface TabCopy {
  readonly key: string;
  readonly text: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly time: number;
  /** `undefined` if it cannot be read. */
  readonly work: Work | undefined;
}

const NOTHING = JSON.stringify(NO_WORK);

export class TabStore {
  private readonly prefix: string;
  private own: Pick<TabCopy, "key" | "text"> = { key: "", text: NOTHING };
  /** By text. The others' copies are listed at each keystroke, and need be read only once. */
  private parsed = new Map<string, Work | undefined>();

  constructor(page: string) {
    // No path has a space in it, so no page's prefix opens another's.
    this.prefix = `warscore.tab.1:${page} `;
  }

  /** What this tab had before a reload. A new tab goes on from whichever was changed last. */
  open(): Work {
    const { key, text } = (storedJson("sessionStorage", this.prefix) ?? {}) as Partial<TabCopy>;
    const before = key !== undefined && text !== undefined && { key, text, work: parseWork(text) };
    const copy = before && before.work ? before : this.others().find(({ work }) => work);
    if (copy) this.adopt(copy);
    return copy?.work ?? NO_WORK;
  }

  /** The copies of other tabs, open or closed, the latest first. */
  others(): TabCopy[] {
    const copies = storedKeys("localStorage")
      .filter((key) => this.holds(key))
      .map((key) => ({ key, text: stored("localStorage", key) ?? this.own.text }))
      .filter(({ text }) => text !== this.own.text)
      .map(({ key, text }) => ({
        key,
        text,
        time: parseInt(key.slice(this.prefix.length)),
        work: this.parsed.get(text) ?? parseWork(text),
      }));
    this.parsed = new Map(copies.map(({ text, work }) => [text, work]));
    return copies.sort((a, b) => b.time - a.time || Number(a.key > b.key) - Number(a.key < b.key));
  }

  holds(key: string): boolean {
    return key.startsWith(this.prefix);
  }

  /** Goes on from another copy, and leaves the present one among the others. */
  adopt({ key, text }: Pick<TabCopy, "key" | "text">): void {
    this.own = { key, text };
  }

  /** Throws if the storage refuses. */
  keep(work: Work): void {
    const text = JSON.stringify(work);
    const old = this.own;
    const key = text === old.text ? old.key : `${this.prefix}${Date.now()} ${Math.random()}`;
    if (text !== NOTHING && localStorage.getItem(key) === null) localStorage.setItem(key, text);
    if (key !== old.key) localStorage.removeItem(old.key);
    this.own = { key, text };
    // Where there is no room for this, a reload must find the copy, and not something older.
    store("sessionStorage", this.prefix, "null");
    store("sessionStorage", this.prefix, JSON.stringify(this.own));
  }
}
