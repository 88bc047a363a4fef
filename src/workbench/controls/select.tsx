import { wordsOf } from "../words.js";

export interface SelectProps<Choice> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly value: Choice | undefined;
  readonly nameOf?: (choice: Choice) => string;
  readonly onChange: (choice: Choice) => void;
}

export function Select<Choice extends string | number>(props: SelectProps<Choice>) {
  const { label, choices, value, nameOf = (choice) => wordsOf(String(choice)), onChange } = props;
  const choose = (text: string) => onChange(choices.find((choice) => String(choice) === text) as Choice);
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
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
  );
}
