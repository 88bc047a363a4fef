import type { ComponentChildren } from "preact";
import { errorsOf, inPageWords } from "../refusals.js";
import { titleOfSetting, wordsOf } from "../words.js";

interface NumberInputProps {
  readonly label: string;
  /** The text as typed, so that a field can be empty or half-written. */
  readonly value: string;
  /** Whether it stands in place of a file's value. */
  readonly marked?: boolean;
  readonly onChange: (text: string) => void;
}

export function NumberInput({ label, value, marked, onChange }: NumberInputProps) {
  return (
    <input
      type="number"
      step="any"
      class={marked ? "typed-over" : undefined}
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export function NumberField(props: NumberInputProps) {
  return (
    <label class="field">
      {props.label} <NumberInput {...props} />
    </label>
  );
}

interface ChoiceFieldProps<Choice extends string> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly value: Choice | undefined;
  readonly nameOf?: (choice: Choice) => string;
  readonly onChange: (choice: Choice) => void;
}

export function ChoiceField<Choice extends string>({
  label,
  choices,
  value,
  nameOf = wordsOf,
  onChange,
}: ChoiceFieldProps<Choice>) {
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Choice)}
      >
        {value === undefined && (
          <option value="" disabled>
            Not known
          </option>
        )}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** One large figure. */
export function Stat({
  label,
  figure,
  children,
}: {
  label: string;
  figure: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd class="stat-figure">{figure}</dd>
      <dd class="subtitle">{children}</dd>
    </div>
  );
}

/** A table whose first row and first column are headings. */
export function Figures({ rows: [head = [], ...body] }: { rows: readonly (readonly string[])[] }) {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={head[0]}>
      <table class="figures">
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th scope="col" key={cell} class={column > 0 ? "figure" : undefined}>
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td class="figure" key={column}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** An answer, or the reason why the inputs give none. */
export function attempt<Answer extends object>(
  work: () => Answer | string,
  labelOf = titleOfSetting,
): Answer | string {
  try {
    return work();
  } catch (thrown) {
    return errorsOf(thrown)
      .map((found) => inPageWords(found, labelOf))
      .join(" ");
  }
}

/** In place of an answer. */
export function NoAnswer({ children }: { children: string }) {
  return (
    <p class="empty" role="status">
      {children}
    </p>
  );
}
