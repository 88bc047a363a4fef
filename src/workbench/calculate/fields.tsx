import type { RenderableProps } from "preact";
import { IconButton } from "../controls/icon.js";
import { Select, type SelectProps } from "../controls/select.js";
import { baseNameOf } from "../file-names.js";
import { errorsOf, inPageWords } from "../refusals.js";
import { titleOfSetting } from "../words.js";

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

export function ChoiceField<Choice extends string>(props: SelectProps<Choice>) {
  return (
    <label class="field">
      {props.label}
      <Select {...props} />
    </label>
  );
}

export function FilledFrom({ name, onPutAway }: { name: string; onPutAway: (() => void) | undefined }) {
  return (
    <div class="origin">
      <span>
        Filled from <bdi>{baseNameOf(name)}</bdi>
      </span>
      {onPutAway && <IconButton icon="close" label="Put the file away" onClick={onPutAway} />}
    </div>
  );
}

/** One large figure. */
export function Stat({ label, figure, children }: RenderableProps<{ label: string; figure: string }>) {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd class="stat-figure">{figure}</dd>
      <dd class="subtitle">{children}</dd>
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
