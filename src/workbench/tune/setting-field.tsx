import { useId } from "preact/hooks";
import { IconButton } from "../controls/icon.js";
import { wordsOf } from "../words.js";
import type { Setting } from "./form-schema.js";
import { useDraft } from "./use-draft.js";

export interface FieldProps {
  readonly setting: Setting;
  readonly value: unknown;
  /** Whether the forms have changed it. */
  readonly edited: boolean;
  /** `undefined` undoes the change. Returns why the value cannot be used, if it cannot. */
  readonly onChange: (value: unknown) => string | undefined;
}

/** Longer JSON than this gets a box of its own. */
const LONGEST_LINE = 48;

export function SettingField({ setting, value, edited, onChange }: FieldProps) {
  const { path, input, description, unit, choices, nullable } = setting;
  const id = useId();
  const { draft, problem, type } = useDraft(textOf(setting, value), (text) => {
    const parsed = parse(setting, text);
    return typeof parsed === "string" ? parsed : onChange(parsed.value);
  });
  const label = wordsOf(path.at(-1) ?? "");
  const shared = {
    id,
    name: path.join("."),
    "aria-describedby": `${id}-about`,
    "aria-invalid": problem !== undefined,
  };
  const typed = {
    ...shared,
    value: draft,
    placeholder: nullable ? "null" : undefined,
    spellcheck: false,
    autocomplete: "off",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value),
  };
  return (
    <div class={`setting is-${input}${edited ? " edited" : ""}`}>
      <div class="setting-name">
        <label for={id} title={path.join(".")}>
          {label}
        </label>
        {edited && <IconButton icon="undo" label={`Undo ${label}`} onClick={() => onChange(undefined)} />}
      </div>
      <div class="setting-input">
        {input === "flag" && (
          <input
            {...shared}
            type="checkbox"
            role="switch"
            checked={draft === "true"}
            onChange={({ currentTarget }) => type(String(currentTarget.checked))}
          />
        )}
        {input === "choice" && (
          <select {...typed}>
            {choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        )}
        {input === "json" && <textarea {...typed} rows={Math.min(12, draft.split("\n").length)} />}
        {(input === "number" || input === "text") && (
          <span class="entry">
            {input === "number" ? (
              <input {...typed} type="number" step="any" />
            ) : (
              <input {...typed} type="text" />
            )}
            {unit && <span class="unit">{unit}</span>}
          </span>
        )}
      </div>
      <p class="subtitle" id={`${id}-about`}>
        {description} {input === "json" && unit && `In ${unit}.`}
      </p>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function textOf({ input }: Setting, value: unknown): string {
  if (input !== "json")
    return value === null ? "" : typeof value === "string" ? value : JSON.stringify(value);
  const line = JSON.stringify(value).replaceAll('","', '", "');
  return line.length > LONGEST_LINE ? JSON.stringify(value, null, 2) : line;
}

/** The value, or what is wrong with the text. */
function parse({ input, nullable }: Setting, text: string): { value: unknown } | string {
  if (text.trim() === "") return nullable ? { value: null } : "It needs a value.";
  if (input === "text" || input === "choice") return { value: text };
  if (input === "number") return { value: Number(text) };
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    return `This is not JSON. ${(thrown as Error).message}`;
  }
}
