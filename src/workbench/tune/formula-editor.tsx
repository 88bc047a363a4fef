import { useId } from "preact/hooks";
import { quote } from "../../model/diagnostics.js";
import { didYouMean } from "../../model/spelling.js";
import { checkFormula } from "../../systems/standings/formula/check.js";
import { KEPT_STATISTICS } from "../../systems/standings/standings.js";
import { Icon, IconButton } from "../controls/icon.js";
import type { Path } from "../work/paths.js";
import { Problems, SettingName, useSetting } from "./setting.js";
import type { Reading } from "./tuner.js";

type Part = readonly [name: string, formula: string];

interface FormulaEditorProps {
  readonly path: Path;
  /** Those that the open match gives, if one is open. */
  readonly statistics: readonly string[] | undefined;
}

const FUNCTIONS = "min max floor ceil round abs sqrt log2 if share integral decay optional time team";

export function FormulaEditor({ path, statistics }: FormulaEditorProps) {
  const {
    typed: draft,
    problem,
    edited,
    type,
  } = useSetting<readonly Part[]>(
    path,
    (value) => Object.entries(value as Record<string, string>),
    (parts, _canRemove, inForce) => soundParts(parts, inForce),
  );
  const known = [...new Set([...(statistics ?? []), ...KEPT_STATISTICS])];
  const replace = (index: number, ...parts: Part[]) =>
    type([...draft.slice(0, index), ...parts, ...draft.slice(index + 1)]);
  function add() {
    let number = draft.length + 1;
    while (draft.some(([name]) => name === `part${number}`)) number++;
    replace(draft.length, [`part${number}`, "0"]);
  }
  return (
    <div class={edited ? "setting formulas edited" : "setting formulas"}>
      <SettingName path={path} label="The parts of the score" undoLabel="Undo the formulas" />
      <p class="subtitle">
        Each is a formula over a player’s statistics, and together they add up to the score. With none, the
        score is the game’s own, or else a player’s share of what the match reports.
      </p>
      {draft.map((part, index) => (
        <PartRow
          key={index}
          part={part}
          mistake={mistakeIn(part, draft) ?? (statistics && doubtAbout(part, known))}
          onChange={(changed) => replace(index, changed)}
          onRemove={() => replace(index)}
        />
      ))}
      <Problems path={path} problem={problem} />
      <button type="button" onClick={add}>
        <Icon name="plus" /> Add a part
      </button>
      <details class="subtitle">
        <summary>What a formula can use</summary>
        <p>
          Statistics: <code>{known.join(" ")}</code>
        </p>
        <p>
          Functions: <code>{FUNCTIONS}</code>
        </p>
      </details>
    </div>
  );
}

interface Mistake {
  readonly message: string;
  /** In the formula, from 1. */
  readonly column?: number;
}

/** While a formula is unfinished, its part keeps the last that was sound, and the parts beside it count. */
function soundParts(parts: readonly Part[], inForce: readonly Part[]): Reading {
  const mistakes = parts.map((part) => mistakeIn(part, parts));
  // Each part shows its own mistake, so there is nothing to add.
  const mistake = mistakes.some(Boolean) ? "" : undefined;
  if (mistakes.some((found) => found && found.column === undefined)) return { mistake };
  const sound = parts.flatMap((part, index) =>
    mistakes[index] ? inForce.filter(([name]) => name === part[0]) : [part],
  );
  return { value: Object.fromEntries(sound), mistake };
}

function mistakeIn(part: Part, all: readonly Part[]): Mistake | undefined {
  const [name, formula] = part;
  if (name.trim() === "") return { message: "The part needs a name." };
  if (all.find(([other]) => other === name) !== part)
    return { message: `There is already a part ${quote(name)}.` };
  const [found] = checkFormula(formula).diagnostics;
  return found && { message: found.message, column: found.at?.column ?? 1 };
}

/** A formula may read a statistic that the match lacks, but that is usually a slip. */
function doubtAbout([, formula]: Part, known: readonly string[]): Mistake | undefined {
  const lacking = checkFormula(formula).statistics.find(
    (name) => !known.includes(name) && !formula.replaceAll(" ", "").includes(`optional(${name}`),
  );
  if (lacking === undefined) return undefined;
  return { message: `This match has no ${quote(lacking)}, so it counts as 0.${didYouMean(lacking, known)}` };
}

interface PartRowProps {
  readonly part: Part;
  readonly mistake: Mistake | undefined;
  readonly onChange: (part: Part) => void;
  readonly onRemove: () => void;
}

function PartRow({ part: [name, formula], mistake, onChange, onRemove }: PartRowProps) {
  const id = useId();
  const at = (mistake?.column ?? 0) - 1;
  return (
    <div class="part">
      <input
        aria-label="The part’s name"
        value={name}
        spellcheck={false}
        onInput={({ currentTarget }) => onChange([currentTarget.value, formula])}
      />
      <div class="formula">
        {/* This copy of the text gives the box its height, and shows through it to mark a mistake. */}
        <pre aria-hidden="true">
          {at < 0 ? formula : formula.slice(0, at)}
          {at >= 0 && <mark>{formula.charAt(at) || " "}</mark>}
          {at >= 0 && formula.slice(at + 1)}{" "}
        </pre>
        <textarea
          aria-label={`Formula of ${name}`}
          aria-invalid={at >= 0}
          aria-describedby={mistake && id}
          value={formula}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => onChange([name, currentTarget.value])}
        />
      </div>
      <IconButton icon="close" label={`Remove ${name}`} onClick={onRemove} />
      {mistake && (
        <p class="problem" role="alert" id={id}>
          {at >= 0 && `Column ${at + 1}: `}
          {mistake.message}
        </p>
      )}
    </div>
  );
}
