import { type Diagnostic, error, info, locate, type Place, warning } from "../../model/diagnostics.js";
import { isSettings, type Settings } from "../../model/shape.js";
import { problemsIn } from "../problems.js";
import { canonicalKey, canonicalPath } from "./paths.js";

export const RULE_FORMATS = ["json", "ini", "xml"] as const;
export type RuleFormat = (typeof RULE_FORMATS)[number];

/** Where a setting stands in a file. */
export interface Written {
  readonly key: Place;
  readonly value?: Place;
  /** What the file calls it, if that is not its path. */
  readonly name?: string;
  /** What the file calls the keys of this group. */
  readonly keyNames?: ReadonlyMap<string, string>;
}

/** A layer as it was read, before its values are checked. */
export interface WrittenLayer {
  readonly name: string;
  readonly settings: Settings;
  /** Only a file has one. */
  readonly format?: RuleFormat | undefined;
  /** By canonical path. */
  readonly places: ReadonlyMap<string, Written>;
  /** What its reader had to say. */
  readonly diagnostics: readonly Diagnostic[];
}

/** A rule file with all that it includes. Civilization IV's GlobalDefines.xml is a fortieth of this. */
export const MOST_RULE_BYTES = 2 * 1024 * 1024;
const MOST_OF_A_SEVERITY = 100;

type Tree = Map<string, unknown>;

/** A layer while its file is being read. */
export class LayerBuilder {
  readonly name: string | undefined;
  format: RuleFormat | undefined;
  readonly places = new Map<string, Written>();
  private readonly tree: Tree = new Map();
  private readonly spellings = new Map<string, string>();
  private readonly diagnostics: Diagnostic[] = [];
  private readonly counts = { error: 0, warning: 0, info: 0 };

  constructor(name: string | undefined) {
    this.name = name;
  }

  get failed(): boolean {
    return this.counts.error > 0;
  }

  /** A place in the file itself, rather than in one that it includes. */
  at(place: Place = {}): Place {
    return this.name === undefined ? place : { file: this.name, ...place };
  }

  error(code: string, message: string, at: Place): void {
    this.report(error(code, message, at));
  }

  warn(code: string, message: string, at: Place): void {
    this.report(warning(code, message, at));
  }

  report(diagnostic: Diagnostic): void {
    if (++this.counts[diagnostic.severity] <= MOST_OF_A_SEVERITY) this.diagnostics.push(diagnostic);
  }

  /** What `read` gives. If it refuses, its problems are reported, `at` a place if one is given, and reading goes on. */
  attempt<T>(read: () => T, at?: Place): T | undefined {
    try {
      return read();
    } catch (thrown) {
      for (const found of at ? locate(problemsIn(thrown), at) : problemsIn(thrown)) this.report(found);
      return undefined;
    }
  }

  /** Makes sure that there is a group of settings at `keys`. */
  group(keys: readonly string[]): Tree {
    return this.spelt(keys).reduce((outer, key) => {
      const inner = outer.get(key);
      if (!(inner instanceof Map)) outer.set(key, new Map(isSettings(inner) ? Object.entries(inner) : []));
      return outer.get(key) as Tree;
    }, this.tree);
  }

  set(keys: readonly string[], value: unknown, written: Written): void {
    this.group(keys.slice(0, -1)).set(this.spelt(keys).at(-1) ?? "", value);
    this.places.set(canonicalPath(keys.join(".")), written);
  }

  finish(): WrittenLayer {
    const unlisted = this.counts.error + this.counts.warning + this.counts.info - this.diagnostics.length;
    const more =
      unlisted > 0 ? [info("more-problems", `${unlisted} more problems are not listed.`, this.at())] : [];
    const { name = "rules", format } = this;
    const places = new Map([...this.places].map(([path, written]) => [canonicalPath(path), written]));
    return { name, format, settings: plain(this.tree), places, diagnostics: [...this.diagnostics, ...more] };
  }

  /** A name in any case, as the file first spelt it. */
  private spelt(keys: readonly string[]): string[] {
    return keys.map((key, depth) => {
      const parent = keys.slice(0, depth);
      const id = JSON.stringify([parent, canonicalKey(parent, key)]);
      const first = this.spellings.get(id) ?? key;
      this.spellings.set(id, first);
      return first;
    });
  }
}

function plain(tree: Tree): Settings {
  return Object.fromEntries(
    [...tree].map(([key, value]) => [key, value instanceof Map ? plain(value as Tree) : value]),
  );
}
