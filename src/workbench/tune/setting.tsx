// What every field of the rule form shares.
import { type ComponentChildren, createContext } from "preact";
import { useRef } from "preact/hooks";
import { modNameOf } from "../../games/mod-names.js";
import type { Diagnostic } from "../../model/diagnostics.js";
import { IconButton } from "../controls/icon.js";
import { useProvided } from "../hooks.js";
import { inPageWords } from "../refusals.js";
import { type Path, same, valueAt } from "../work/paths.js";
import type { Draft } from "../work/work.js";
import type { Reading, Tuned, Tuner } from "./tuner.js";

export interface TuningForm {
  readonly tuner: Tuner;
  /** Of the match under these rules. */
  readonly warnings: readonly Diagnostic[];
  /** The open match's, by id. */
  readonly players: ReadonlyMap<string, string>;
  /** Makes a change to the work as it is by then, or shows why it cannot be made. */
  readonly apply: (change: (tuner: Tuner) => Tuned | string, field?: string) => void;
}

export const TuningContext = createContext<TuningForm | null>(null);
export const useTuning = () => useProvided(TuningContext);

/** A setting as its field shows it: its draft if it has one, and otherwise its value. */
export function useSetting<Typed extends Draft["typed"]>(
  path: Path,
  write: (value: unknown) => Typed,
  read: (typed: Typed, canRemove: boolean, inForce: Typed) => Reading,
) {
  const { tuner, apply } = useTuning();
  const value = valueAt(tuner.rules, path);
  const inForce = write(value);
  const readingOf = (typed: Typed) => read(typed, tuner.canRemove(path), inForce);
  const draft = tuner.draftAt(path);
  // "1.50" must not turn into "1.5" under the typist's fingers.
  const last = useRef(inForce);
  const { value: meant, mistake } = readingOf(last.current);
  const spelt = mistake === undefined && same(meant, value) ? last.current : inForce;
  return {
    typed: draft ? (draft.typed as Typed) : spelt,
    inForce,
    problem: draft?.problem,
    edited: tuner.isEdited(path),
    type: (typed: Typed) => {
      last.current = typed;
      apply((latest) => latest.type(path, typed, readingOf(typed)), path.join("."));
    },
  };
}

interface SettingNameProps {
  readonly path: Path;
  readonly label: string;
  readonly undoLabel?: string;
  /** The id of its input, if it has just one. */
  readonly field?: string;
  readonly children?: ComponentChildren;
}

export function SettingName({ path, label, undoLabel = `Undo ${label}`, field, children }: SettingNameProps) {
  const { tuner, apply } = useTuning();
  const title = path.join(".");
  const modName = modNameOf(path);
  return (
    <div class="setting-name">
      {field === undefined ? (
        <span title={title}>{label}</span>
      ) : (
        <label for={field} title={title}>
          {label}
        </label>
      )}
      {modName && <code class="mod-name">{modName}</code>}
      {tuner.isEdited(path) && (
        <IconButton icon="undo" label={undoLabel} onClick={() => apply((latest) => latest.revert(path))} />
      )}
      {children}
    </div>
  );
}

/** Why what was typed is not in force, and what the match had to say about what is. */
export function Problems({ path, problem }: { path: Path; problem?: string | undefined }) {
  const about = useTuning().warnings.filter(({ at }) =>
    `${at?.path ?? ""}.`.startsWith(`${path.join(".")}.`),
  );
  return (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {about.map((found) => (
        <p class="problem doubt" role="status" key={found.message}>
          {inPageWords(found)}
        </p>
      ))}
    </>
  );
}
