// What the page says when files come and go.
import { NOT_UNICODE } from "../formats/text.js";
import { type Diagnostic, warning } from "../model/diagnostics.js";
import { mergeSettings } from "../pipeline/layering.js";
import { canonicalPath, differingPaths, leavesOf } from "../formats/rules/paths.js";
import { BUILT_IN } from "../rules/rules.js";
import { titleOfSetting } from "./words.js";
import { namesIn, type RuleStack, rulesIn, stackOf } from "./work/rule-stack.js";
import { NO_TUNING, type Tuning } from "./work/work.js";
import type { WorkStore } from "./work/work-store.js";

export interface Notice {
  readonly tone: "error" | "info";
  readonly title: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Opens the refused files again, in an encoding. */
  readonly reopenIn?: (encoding: string) => void;
}

export function layersNotice(added: RuleStack, { edits }: Tuning, matchIsOpen: boolean): Notice {
  const merged = rulesIn(added).reduce<unknown>((under, over) => mergeSettings(BUILT_IN, under, over), {});
  const edited = new Set([...leavesOf(edits).keys()].map(canonicalPath));
  const overridden = differingPaths(merged, edits)
    .filter((path) => edited.has(canonicalPath(path)))
    .map((path) =>
      warning("overridden", `${titleOfSetting(path)} keeps the value that you gave it in Tune.`),
    );
  return {
    tone: "info",
    title: `The rules of ${namesIn(added)} ${matchIsOpen ? "are in force" : "will apply to the match you open"}`,
    diagnostics: [...overridden, ...added.flatMap(({ file }) => file?.notes ?? [])],
  };
}

export function growthNotice(showPlan: () => void): Notice {
  const title = "The later save is open, and the calculator has the growth between the two";
  return { tone: "info", title, diagnostics: [], action: { label: "See the plan", run: showPlan } };
}

/** Says that the user's rules apply, where they may not expect it. */
export function tuningNotice(work: WorkStore, opening: string): Notice | null {
  const stack = stackOf(work.now.tuning);
  if (stack.length === 0) return null;
  const action = { label: "Go without them", run: () => work.change({ tuning: NO_TUNING, drafts: [] }) };
  return { tone: "info", title: `${opening}: ${namesIn(stack)}`, diagnostics: [], action };
}

/** The command line asks for `--encoding`, and the page offers a list. */
export function refusalNotice(
  title: string,
  diagnostics: readonly Diagnostic[],
  reopenIn: (encoding: string) => void,
): Notice {
  const found = diagnostics.find(
    ({ code, message }) => code === NOT_UNICODE && message.includes("--encoding"),
  );
  if (!found) return { tone: "error", title, diagnostics };
  const message = found.message.replace(/\. .*/, ". Choose the encoding that it was saved in.");
  return { tone: "error", title, diagnostics: [{ ...found, message }], reopenIn };
}
