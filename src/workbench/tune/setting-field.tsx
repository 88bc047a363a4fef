import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { wordsOf } from "../words.js";
import { valueAt } from "../work/paths.js";
import type { Setting } from "./form-schema.js";
import { Problems, SettingName, useSetting, useTuning } from "./setting.js";
import { formatSetting, parseSetting } from "./setting-text.js";

interface FieldProps {
  readonly setting: Setting;
  /** For a name that the user chose, which is shown as it is. */
  readonly label?: string;
  /** What counts while it is left out. */
  readonly fallback?: string | undefined;
  /** More buttons, beside its name. */
  readonly children?: ComponentChildren;
}

export function SettingField({
  setting,
  label = wordsOf(setting.path.at(-1) ?? ""),
  fallback,
  children,
}: FieldProps) {
  const { path, description, unit, nullable, optional } = setting;
  const { players, tuner } = useTuning();
  const isOverridden =
    path[0] === "victoryCells" &&
    path.length === 2 &&
    Object.values(tuner.rules.victoryCells.factions).some((own) => valueAt(own, path.slice(1)) !== undefined);
  const ofPlayers = path.join(".") === "director.viewer" && players.size > 0;
  const input = ofPlayers ? "choice" : setting.input;
  const id = useId();
  const {
    typed: draft,
    inForce,
    problem,
    edited,
    type,
  } = useSetting(
    path,
    (value) => formatSetting(setting, value),
    (text, canRemove) => parseSetting(setting, text, canRemove),
  );
  // Tuning outlasts a match, so it may name a player of another.
  const choices = ofPlayers ? [...new Set([...players.keys(), draft])].filter(Boolean) : setting.choices;
  const boxed = input === "json" || input === "lines";
  // A caption needs the whole width.
  const wide = boxed || input === "numbers" || (input === "text" && optional);
  const shared = {
    id,
    name: path.join("."),
    "aria-describedby": `${id}-about`,
    "aria-invalid": problem !== undefined,
  };
  const typed = {
    ...shared,
    value: draft,
    placeholder: nullable ? "null" : fallback,
    spellcheck: false,
    autocomplete: "off",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value),
  };
  return (
    <div class={`setting ${wide ? "wide" : `is-${input}`}${edited ? " edited" : ""}`}>
      <SettingName path={path} label={label} field={id}>
        {children}
      </SettingName>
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
            {(optional || nullable) && <option value="">Not given</option>}
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {(ofPlayers && players.get(choice)) || choice}
              </option>
            ))}
          </select>
        )}
        {boxed && <textarea {...typed} rows={Math.min(12, draft.split("\n").length)} />}
        {(input === "number" || input === "numbers" || input === "text") && (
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
        {description} {boxed && unit && `In ${unit}.`} {input === "lines" && "One to a line."}
        {isOverridden && "This is the Default faction’s. The others have their own, under Factions."}
      </p>
      <Problems
        path={path}
        problem={problem && (inForce && !boxed ? `${problem} ${inForce} is in force.` : problem)}
      />
    </div>
  );
}
