// What the forms do to the user's tuning. A change that the open match could not run under is not made.
import type { Diagnostic } from "../../model/diagnostics.js";
import { mergeSettings } from "../../pipeline/layering.js";
import { checkLayers } from "../../rules/check-layers.js";
import { BUILT_IN, type ResolvedRules, type RuleContext, resolveRules } from "../../rules/rules.js";
import { inPageWords, refusalOf } from "../refusals.js";
import { titleOfSetting, wordsOf } from "../words.js";
import { isSamePath, isWithin, type Path, same, valueAt, withValue } from "../work/paths.js";
import { hasEdits, merged, type RuleStack, rulesIn, stackOf } from "../work/rule-stack.js";
import type { Draft, Tuning, Work } from "../work/work.js";

/** What a field makes of its text. It may give both, if part of the text can be used. */
export interface Reading {
  readonly value?: unknown;
  readonly mistake?: string | undefined;
  /** For a setting that may be left out. */
  readonly unset?: boolean;
}

export type Tuned = Pick<Work, "tuning" | "drafts">;

export class Tuner {
  /** What the forms show: the rules in force, or if there are `problems`, the edits over the match's own. */
  readonly rules: ResolvedRules;
  readonly problems: readonly Diagnostic[];
  /** The systems' warnings, which a match repeats. */
  readonly advice: readonly Diagnostic[];
  /** What the layers leave unset between them, which a match does not tell. */
  readonly gaps: readonly Diagnostic[];
  private readonly tuning: Tuning;
  private readonly drafts: readonly Draft[];
  private readonly given: RuleStack;
  private readonly header: RuleContext;
  /** What the presets and the match's header say, which no change can take away. */
  private readonly fixed: unknown;

  constructor({ tuning, drafts }: Tuned, given: RuleStack, header: RuleContext) {
    this.tuning = tuning;
    this.drafts = drafts;
    this.given = given;
    this.header = header;
    this.problems = this.problemsWith(tuning);
    const sound = this.problems.length === 0;
    const layers = rulesIn(sound ? stackOf(tuning, given) : given);
    const { rules, diagnostics } = resolveRules(layers, header);
    this.rules = sound ? rules : (mergeSettings(BUILT_IN, rules, tuning.edits) as ResolvedRules);
    this.advice = diagnostics;
    const written = layers.map((settings) => ({
      name: "",
      settings: { ...settings },
      places: new Map(),
      diagnostics: [],
    }));
    this.gaps = checkLayers(written, header).diagnostics;
    this.fixed = merged(
      layers.map((layer) => ({ extends: layer.extends })),
      header,
    );
  }

  draftAt(path: Path): Draft | undefined {
    return this.drafts.find((draft) => isSamePath(draft.path, path));
  }

  /** Whether the forms have touched it, or anything in it. */
  isEdited(path: Path): boolean {
    const touched = [...this.tuning.removed, ...this.drafts.map((draft) => draft.path)];
    return valueAt(this.tuning.edits, path) !== undefined || touched.some((inner) => isWithin(inner, path));
  }

  canRemove(path: Path): boolean {
    return valueAt(this.fixed, path) === undefined;
  }

  /** As much of it as can be used takes effect, and the rest is kept as a draft. */
  type(path: Path, typed: Draft["typed"], { value, mistake, unset }: Reading): Tuned {
    const { tuning } = this;
    const next = unset
      ? this.without(tuning, path)
      : value === undefined
        ? tuning
        : this.with(tuning, path, value);
    const refusal = this.newProblem(next, path);
    const problem = mistake || (refusal ?? mistake);
    const drafts = this.drafts.filter((draft) => !isSamePath(draft.path, path));
    if (problem !== undefined)
      drafts.push({ path, typed, problem, waiting: mistake === undefined ? value : undefined });
    return this.settled({ tuning: refusal === undefined ? next : tuning, drafts });
  }

  /** Each of these gives the changed work, or why it cannot be changed so. */
  add(path: Path, value: unknown): Tuned | string {
    return this.checked(this.with(this.tuning, path, value), path);
  }

  remove(path: Path): Tuned | string {
    return this.checked(this.without(this.tuning, path), path);
  }

  rename(from: Path, to: Path): Tuned | string {
    const first = this.tuning.renamed.find((earlier) => isSamePath(earlier.to, from))?.from ?? from;
    const rest = this.without(this.tuning, from);
    const value = valueAt(this.rules, from);
    if (same(first, to)) return this.checked(this.with(rest, to, value), from);
    const renamed = [...rest.renamed, { from: first, to }];
    return this.checked({ ...rest, edits: withValue(rest.edits, to, value), renamed }, from);
  }

  revert(path: Path): Tuned | string {
    return this.checked(reverted(this.tuning, path), path);
  }

  replace(tuning: Tuning): Tuned | string {
    return this.newProblem(tuning) ?? this.settled({ tuning, drafts: this.drafts });
  }

  private checked(tuning: Tuning, path: Path): Tuned | string {
    const drafts = this.drafts.filter((draft) => !isWithin(draft.path, path));
    return this.newProblem(tuning) ?? this.settled({ tuning, drafts });
  }

  /** Gives effect to the drafts that were only waiting for another setting. */
  private settled({ tuning, drafts }: Tuned): Tuned {
    for (const draft of drafts) {
      const next = draft.waiting !== undefined && this.with(tuning, draft.path, draft.waiting);
      if (next && this.newProblem(next) === undefined)
        return this.settled({ tuning: next, drafts: drafts.filter((other) => other !== draft) });
    }
    return { tuning, drafts };
  }

  private with(tuning: Tuning, path: Path, value: unknown): Tuning {
    // A value is no change only if each layer gives it anyway, since each file can be downloaded alone.
    const plain = reverted(tuning, path);
    const layers = rulesIn(stackOf(plain, this.given));
    const alone = layers.slice(0, hasEdits(plain) ? -1 : undefined).map((layer) => [layer]);
    if ([layers, ...alone].every((under) => same(value, valueAt(merged(under, this.header), path))))
      return plain;
    return { ...tuning, edits: withValue(tuning.edits, path, value) };
  }

  private without(tuning: Tuning, path: Path): Tuning {
    const plain = reverted(tuning, path);
    const next =
      this.valueUnder(plain, path) === undefined ? plain : { ...plain, removed: [...plain.removed, path] };
    // A faction stays when its last value goes.
    const group = path.slice(0, -1);
    return this.valueUnder(next, group) === undefined
      ? { ...next, edits: withValue(next.edits, group, {}) }
      : next;
  }

  private valueUnder(tuning: Tuning, path: Path): unknown {
    return valueAt(merged(rulesIn(stackOf(tuning, this.given)), this.header), path);
  }

  private problemsWith(tuning: Tuning): Diagnostic[] {
    return refusalOf(() => resolveRules(rulesIn(stackOf(tuning, this.given)), this.header));
  }

  /** Old problems do not count, or several could never be mended one at a time. */
  private newProblem(tuning: Tuning, field: Path = []): string | undefined {
    const found = this.problemsWith(tuning).find(
      ({ message }) => !this.problems.some((old) => old.message === message),
    );
    function labelOf(path: string): string {
      if (path === field.join(".")) return wordsOf(field.at(-1) ?? "");
      const [, list, index] = /^(.*)\.(\d+)$/.exec(path) ?? [];
      return list === field.join(".") ? `Entry ${Number(index) + 1}` : titleOfSetting(path);
    }
    return found && inPageWords(found, labelOf);
  }
}

function reverted(tuning: Tuning, path: Path): Tuning {
  return {
    ...tuning,
    edits: path.length > 0 ? withValue(tuning.edits, path, undefined) : {},
    removed: tuning.removed.filter((inner) => !isWithin(inner, path)),
    renamed: tuning.renamed.filter(({ to }) => !isWithin(to, path)),
  };
}
